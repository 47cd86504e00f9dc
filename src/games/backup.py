"""A backup file: every record in a store, whichever game wrote it."""

from collections.abc import Callable

from games.fields import field, has_list, list_in, text_in, texts_under
from games.merge import fields
from games.people import CHOSEN, Household, Person, person_key
from games.records import DAMAGED, FIRST, Disk, Kind, Pending, Store
from games.results import unpack_lists
from games.unfinished import SLOTS, is_unfinished, slot_of

MARK = "parlour-backup"


def from_one_game(file: object) -> dict[str, object]:
    """Format 1 holds one game, with a field for each kind of record, and people by name."""
    game = text_in(file, "game")
    if game == "" or not has_list(file, "results"):
        return {}
    records = fields(field(file, "notes"))
    records[f"{game}.settings"] = field(file, "settings")
    for play in list_in(file, "plays"):
        record = fields(play)
        records[f"{game}.{record.pop('slot', '')}"] = record
    for name in texts_under(file, "people"):
        records[person_key(name)] = FIRST.stamp(Person(name, name).record())
    for result in list_in(file, "results"):
        records[f"{game}.result.{text_in(result, 'id')}"] = result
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
    """With those that storage refused. One that is not JSON goes as the copy of a damaged one."""
    disk = Pending(store.disk)
    disk.texts.update(store.refused)
    whole = Store(disk)
    unpack_lists(whole)
    records: dict[str, object] = {}
    for key in sorted(disk.listing()):
        record = disk.parse(disk.read(key))
        if not isinstance(record, dict):
            records[key + DAMAGED] = FIRST.stamp({"text": disk.read(key)})
        elif slot_of(key) not in SLOTS or is_unfinished(whole, key, record):
            records[key] = record
    return records


def backup_text(disk: Disk, records: dict[str, object], decks: object) -> str:
    """The mark is first, so that a file that was cut short is still known as ours."""
    return disk.dump(FILE.stamp({"file": MARK, "records": records, "decks": decks}))


def is_backup(text: str) -> bool:
    return MARK in text[:40]


class BackupFile:
    """Its `problem` is "", "foreign", "cut", "newer" or "bad"."""

    def __init__(self, disk: Disk, text: str) -> None:
        file = disk.parse(text)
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
