"""A backup file: every record in a store, whichever game wrote it."""

from collections.abc import Callable

from games.fields import field, fields_of, has_list, is_deeper, list_in, text_in, texts_under
from games.records import FIRST, Kind, Store
from games.store.keys import CHOSEN, PLAY, RESULT, SETTINGS, Key, key_of, person_key, read_key
from games.store.people import Household
from games.store.person import Person
from games.store.removal import owners_in, whose
from games.store.upgrade import upgrade

MARK = "parlour-backup"
DEEPEST = 30  # Far more levels than any record has.


def from_one_game(file: object) -> dict[str, object]:
    """Format 1 holds one game, with a field for each kind of record, and people by name."""
    game = text_in(file, "game")
    if game == "" or not has_list(file, "results"):
        return {}
    records = fields_of(field(file, "notes"))
    records[key_of(game, SETTINGS)] = field(file, "settings")
    for play in list_in(file, "plays"):
        record = fields_of(play)
        records[key_of(game, str(record.pop("slot", "")))] = record
    for name in texts_under(file, "people"):
        records[person_key(name)] = FIRST.stamp(Person(name, name).record())
    for result in list_in(file, "results"):
        records[key_of(game, RESULT, text_in(result, "id"))] = result
        records[CHOSEN] = FIRST.stamp({"name": text_in(result, "person")})
    return {"records": records, "decks": field(file, "own")}


# Format 2 has its plays in slots, which a restore empties as a page does.
FILE = Kind([from_one_game, fields_of])


def mark_people(people: Household, random: Callable[[], str]) -> None:
    """A mark that storage refuses still reaches this backup, as all refused records do."""
    store = people.store
    upgrade(store)
    for person in people.everyone():
        is_someone = people.is_stored(person.id) or person.id in owners_in(store.with_refused())
        if len(person.marks) == 0 and is_someone:
            marked = person.under(person.id)
            # Having no mark, they have come first among their namesakes, and should stay so.
            has_namesake = [it.name for it in people.everyone()].count(person.name) > 1
            marked.marks = [("0" if has_namesake else "") + random()]
            store.save(person_key(person.id), FIRST, marked.record())


def records_of(store: Store) -> dict[str, object]:
    """With those that storage refused. Of the plays, only the unfinished ones."""
    whole = store.with_refused()
    upgrade(whole)
    return {key: record for key, record in whole.records().items() if travels(whole, read_key(key))}


def travels(store: Store, key: Key) -> bool:
    if key.kind == PLAY and not key.is_copy:
        return len(whose(store, key)) > 0
    return key.text == CHOSEN or not key.is_local()


def backup_text(store: Store, records: dict[str, object], decks: object) -> str:
    """The mark is first, so that a file that was cut short is still known as ours."""
    return store.dump(FILE.stamp({"file": MARK, "records": records, "decks": decks}))


def is_backup(text: str) -> bool:
    return MARK in text[:40]


class BackupFile:
    """Its `problem` is "", "foreign", "cut", "newer" or "bad"."""

    def __init__(self, store: Store, text: str) -> None:
        file = store.parse(text)
        is_deep = is_deeper(file, DEEPEST)
        read = FILE.read(file, lambda record: record)
        self.records = fields_of(field(read, "records"))
        self.decks = field(read, "decks")
        self.problem = ""
        if text_in(file, "file") != MARK:
            self.problem = "cut" if file is None and is_backup(text) else "foreign"
        elif FILE.is_newer(file):
            self.problem = "newer"
        elif is_deep or not isinstance(field(read, "records"), dict):
            self.problem = "bad"
