"""A device under CPython, with its decks, and backups between two of them."""

import json

from games.backup import decks
from games.backup.file import BackupFile, backup_text, mark_people, records_of
from games.backup.restore import LEFT_OUT, Restore
from games.decks.deck import Deck, photo, word
from games.decks.file import Bundle, photo_key
from games.decks.library import Library
from games.decks.placing import Saving
from games.records import Store
from games.store.keys import read_key
from games.store.people import Household
from support.midend import NUMBERS, Disk, opened, random_text


def run(coroutine):
    """Nothing in these ever waits."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("it waited")


class Albums(dict):
    async def load(self, albums):
        return {key: text for key, text in self.items() if key.split("/")[0] in albums}

    async def save(self, photos):
        self.update(photos)
        return True

    async def erase(self, albums):
        for key in await self.load(albums):
            del self[key]


def words_of(title, cards):
    """Each letter of `cards` is a pair."""
    return Bundle(Deck("", title, [(word(card, ""), word(card * 2, "")) for card in cards]), {})


def photos_of(title, names):
    photos = {photo_key(text := f"data:image/png;base64,{name}"): text for name in names}
    return Bundle(Deck("", title, [(photo(key), photo(key)) for key in photos]), photos)


class Device:
    def __init__(self, disk=None):
        self.disk = Disk() if disk is None else disk
        self.store = Store(self.disk)
        self.albums = Albums()
        self.library = Library(self.store, self.albums, lambda: next(NUMBERS), random_text)

    @property
    def people(self):
        return Household(self.store)

    def page(self):
        midend = opened(self.disk)
        midend.store.refused = self.store.refused  # As all the stores of one page share it.
        return midend

    def become(self, name):
        person = self.people.named(name) or self.people.add(name)
        return person is not None and self.people.choose(person.id)

    def win(self, points, deck=""):
        midend = self.page()
        midend.new_game({})
        midend.save([1])
        return midend.finish({"size": "m", "deck-id": deck}, [{"points": points}])

    def save_deck(self, bundle, editing=""):
        saving = Saving(self.library, bundle, self.library.find(editing), "Words")
        return bundle.deck.id if run(saving.carry_out("")) else None

    def titles(self):
        self.library.refresh()
        return [label.shown for label in self.library.labels]

    def points(self):
        """Each person's, by name."""
        found = {shown(person): [] for person in self.people.everyone()}
        for result in self.page().ledger.results():
            found[shown(self.people.get(result.person))].append(result.counts["points"])
        return {name: sorted(points) for name, points in found.items()}

    def backup(self):
        mark_people(self.people, random_text)
        self.report = decks.DeckOutcomes()
        packed = run(decks.pack(self.library, self.report))
        return backup_text(self.store, plain(records_of(self.store)), packed)

    def restore(self, text, agrees=True):
        """Gives whether anything was said to be left out."""
        file = BackupFile(self.store, text)
        assert file.problem == decks.check(file.decks) == ""
        restore = Restore(self.store, plain(file.records), "Me")
        self.asked = [theirs.name for theirs, _ in restore.matching.doubts]
        for theirs, ours in restore.matching.doubts if agrees else []:
            restore.matching.agree(theirs, ours)
        self.report = run(decks.restore(self.library, file.decks, file.records))
        self.summary = restore.run(self.report.ids)
        told = {*self.summary.counts, *self.summary.people}
        return bool(told & set(LEFT_OUT) or self.report.left_out)


def shown(person):
    return person.called("Me") if person.number > 1 else person.name


def plain(records):
    return {key: record for key, record in records.items() if not read_key(key).is_deck()}


def changed(text, **fields):
    return json.dumps(json.loads(text) | fields)
