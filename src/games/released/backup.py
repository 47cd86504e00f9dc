"""A backup file: all that a game keeps, and how it is merged into what is there."""

from games.backup import MARK
from games.fields import count_in, field, has_list, keys_in, list_in, text_in
from games.play import Play
from games.records import FIRST, Kind
from games.released.midend import Midend
from games.results import RESULT, Result
from games.unfinished import SLOTS

LARGEST_MB = 200


def pack(midend: Midend, own: object) -> str:
    """`own` is whatever the game keeps by itself, such as decks. Each record has its format."""
    name = midend.game.name
    plays = []
    for slot in SLOTS:
        play = midend.store.load(f"{name}.{slot}", midend.kind, midend.read)
        if play is not None and play.is_under_way():
            record = midend.kind.stamp(play.record())
            record["slot"] = slot
            plays.append(record)
    made = midend.choices.made()
    disk = midend.store.disk
    notes = [key for start in midend.game.notes for key in midend.store.keys_under(start)]
    file: dict[str, object] = {
        "file": MARK,  # First, so that a file that was cut short is still known as ours.
        "game": name,
        "settings": midend.choices.kind.stamp({key: made[key] for key in made}),
        "plays": plays,
        "people": midend.people.names(),
        "results": [RESULT.stamp(result.record()) for result in midend.ledger.results()],
        "notes": {key: disk.parse(disk.read(key)) for key in notes},
        "own": own,
    }
    return disk.dump(FIRST.stamp(file))


class Backup:
    """A checked file. Its `problem` is "", "foreign", "cut", "other", "newer" or "bad"."""

    def __init__(self, midend: Midend, text: str) -> None:
        self.midend = midend
        self.problem = ""
        file = midend.store.disk.parse(text)
        self.game = text_in(file, "game")
        self.own = field(file, "own")
        self.notes = field(file, "notes")
        self.settings: dict[str, str] = {}
        self.plays: dict[str, Play] = {}
        self.results: list[Result] = []
        self.people = [name for name in list_in(file, "people") if isinstance(name, str)]
        if text_in(file, "file") != MARK:
            self.problem = "cut" if file is None and MARK in text[:40] else "foreign"
        elif FIRST.is_newer(file):
            self.problem = "newer"
        elif self.game != midend.game.name:
            self.problem = "other"
        elif count_in(file, "format") < 1 or not has_list(file, "results"):
            self.problem = "bad"
        else:
            self.read(file)

    def read(self, file: object) -> None:
        midend = self.midend
        settings = midend.choices.kind.read(field(file, "settings"), midend.choices.read)
        if settings is None:
            self.refuse(midend.choices.kind, field(file, "settings"))
        else:
            self.settings = settings
        for record in list_in(file, "plays"):
            play = midend.kind.read(record, midend.read)
            if play is None or text_in(record, "slot") not in SLOTS:
                self.refuse(midend.kind, record)
            else:
                self.plays[text_in(record, "slot")] = play
        for record in list_in(file, "results"):
            result = RESULT.read(record, midend.ledger.read)
            if result is None or result.id == "":
                self.refuse(RESULT, record)
            else:
                self.results.append(result)

    def refuse(self, kind: Kind, record: object) -> None:
        self.problem = "newer" if kind.is_newer(record) or self.problem == "newer" else "bad"

    def merge(self) -> int:
        """Add what is missing. Returns how many games that was, or -1 if storage is full."""
        midend = self.midend
        midend.ledger.unpack_list()
        new = [result for result in self.results if not midend.ledger.has(result.id)]
        self.add_people(new)
        added = 0
        for result in new:
            if not midend.ledger.has(result.id):
                if not midend.ledger.write(result):
                    return -1
                added += 1
        self.add_notes()
        made = midend.choices.made()
        missing = [key for key in self.settings if key not in made]
        midend.choices.remember({key: self.settings[key] for key in missing})
        return added + sum([self.add_play(slot, self.plays[slot]) for slot in self.plays])

    def add_people(self, results: list[Result]) -> None:
        """A name in other letter case is the same person. One that was renamed stays gone."""
        people = self.midend.people
        known = {name.lower(): name for name in people.names()}
        is_new_device = len(known) == 0 and len(self.midend.ledger.results()) == 0
        for result in results:
            result.person = known.get(result.person.lower(), result.person)
        for name in self.people if is_new_device else {result.person for result in results}:
            people.add(name)
        if is_new_device and len(results) > 0:
            people.chosen = results[-1].person  # First, or an empty "Me" would be listed too.
            people.choose(people.chosen)

    def add_notes(self) -> None:
        """As they are: each has its format, and is checked when its game reads it."""
        store = self.midend.store
        for key in keys_in(self.notes):
            if key.startswith(tuple(self.midend.game.notes)) and not store.has(key):
                store.disk.write(key, store.disk.dump(field(self.notes, key)))

    def add_play(self, slot: str, play: Play) -> int:
        """Where a game is under way already, the restored one waits behind it."""
        midend = self.midend
        head = midend.game.name + "." + slot.split(".")[0]
        keys = [head, f"{head}.before"]
        there = [midend.store.load(key, midend.kind, midend.read) for key in keys]
        if not midend.is_open(play) or play.id in [old.id for old in there if old is not None]:
            return 0
        for key, old in zip(keys, there):
            if old is None or not old.is_under_way():
                return int(midend.store.save(key, midend.kind, play.record()))
        return 0
