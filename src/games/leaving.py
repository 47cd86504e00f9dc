"""A person leaves the household: removed with all that is theirs, or joined to someone else."""

from games.fields import text_in, texts_under
from games.merge import merge
from games.owners import NewIds, owner_of
from games.people import CHOSEN, GUEST, PREFIX, Household, Person, person_key
from games.records import FIRST, Store
from games.results import unpack_lists
from games.tally import kind_of
from games.unfinished import is_unfinished


def whose(store: Store, key: str) -> str | None:
    if ".result." in key:
        return text_in(store.disk.parse(store.disk.read(key)), "person")
    return None if key.startswith(PREFIX) else owner_of(key)


def owners_in(store: Store) -> set[str]:
    """The ids of those who have something to lose."""
    found: set[str] = set()
    for key in store.keys_under(""):
        record = store.disk.parse(store.disk.read(key)) if kind_of(key) == "plays" else None
        owner = whose(store, key)
        if is_unfinished(store, key, record):
            found.update(texts_under(record, "people"))
        elif owner is not None:
            found.add(owner)
    return found - {GUEST}


def remove_person(people: Household, person: Person) -> bool:
    """Their unfinished games become a guest's."""
    store = people.store
    others = [other.id for other in people.everyone() if other.id != person.id]

    def change() -> bool:
        unpack_lists(store)
        for key in store.keys_under(""):
            if whose(store, key) == person.id:
                store.disk.erase(key)
        return leave(people, person, GUEST, others[0] if len(others) > 0 else "")

    return store.whole(change)


def join_people(people: Household, person: Person, heir: Person) -> bool:
    """From now on a backup of either is the heir's."""
    heir.marks = sorted({*heir.marks, *person.marks})
    heir.changed = max(heir.changed, person.changed)  # So that it doesn't rename the heir.
    return people.store.whole(lambda: people.save(heir) and leave(people, person, heir.id, heir.id))


def leave(people: Household, person: Person, heir: str, chosen: str) -> bool:
    store = people.store
    ids = NewIds({person.id: heir}, {})
    unpack_lists(store)
    for key in store.keys_under(""):
        if not key.startswith(PREFIX):
            hand_over(store, key, ids)
    if people.last_chosen() == person.id:
        store.save(CHOSEN, FIRST, {"name": chosen})
    return store.remove(person_key(person.id), FIRST)


def hand_over(store: Store, key: str, ids: NewIds) -> None:
    disk = store.disk
    old = disk.parse(disk.read(key))
    new = ids.record(old)
    if ids.key(key) != key and old is not None:
        there = disk.parse(disk.read(ids.key(key)))
        disk.write(ids.key(key), disk.dump(merge(key, there, new).record))
        disk.erase(key)
    elif new != old:
        disk.write(key, disk.dump(new))
