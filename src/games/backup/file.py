"""A backup file: every record in a store, whichever game wrote it."""

from collections.abc import Callable

from games.fields import field, has_list, list_in, text_in, texts_under
from games.midend.unfinished import is_slot, is_unfinished
from games.records import FIRST, Kind, Store
from games.results.ledger import unpack_lists
from games.store.keys import CHOSEN, RESULT, SETTINGS, key_of, person_key, read_key
from games.store.merge import fields
from games.store.people import Household, Person

MARK = "parlour-backup"


def from_one_game(file: object) -> dict[str, object]:
    """Format 1 holds one game, with a field for each kind of record, and people by name."""
    game = text_in(file, "game")
    if game == "" or not has_list(file, "results"):
        return {}
    records = fields(field(file, "notes"))
    records[key_of(game, SETTINGS)] = field(file, "settings")
    for play in list_in(file, "plays"):
        record = fields(play)
        records[key_of(game, str(record.pop("slot", "")))] = record
    for name in texts_under(file, "people"):
        records[person_key(name)] = FIRST.stamp(Person(name, name).record())
    for result in list_in(file, "results"):
        records[key_of(game, RESULT, text_in(result, "id"))] = result
        records[CHOSEN] = FIRST.stamp({"name": text_in(result, "person")})
    return {"records": records, "decks": field(file, "own")}


FILE = Kind([from_one_game])


def mark_people(people: Household, random: Callable[[], str]) -> None:
    """A mark that storage refuses still reaches this backup, as all refused records do."""
    for person in people.everyone():
        if len(person.marks) == 0:
            person.marks = [random()]
            people.store.save(person_key(person.id), FIRST, person.record())


def records_of(store: Store) -> dict[str, object]:
    """With those that storage refused, and without finished games."""
    whole = store.with_refused()
    unpack_lists(whole)
    return {
        key: record
        for key, record in whole.records().items()
        if not is_slot(read_key(key)) or is_unfinished(whole, read_key(key), record)
    }


def backup_text(store: Store, records: dict[str, object], decks: object) -> str:
    """The mark is first, so that a file that was cut short is still known as ours."""
    return store.dump(FILE.stamp({"file": MARK, "records": records, "decks": decks}))


def is_backup(text: str) -> bool:
    return MARK in text[:40]


class BackupFile:
    """Its `problem` is "", "foreign", "cut", "newer" or "bad"."""

    def __init__(self, store: Store, text: str) -> None:
        file = store.parse(text)
        read = FILE.read(file, lambda record: record)
        self.records = fields(field(read, "records"))
        self.decks = field(read, "decks")
        self.problem = ""
        if text_in(file, "file") != MARK:
            self.problem = "cut" if file is None and is_backup(text) else "foreign"
        elif FILE.is_newer(file):
            self.problem = "newer"
        elif not isinstance(field(read, "records"), dict):
            self.problem = "bad"
