"""Removing a person with all that is theirs, or joining them to someone else."""

from games.fields import text_in, texts_under
from games.midend.unfinished import is_slot, is_unfinished
from games.records import FIRST, Store
from games.results.ledger import unpack_lists
from games.store.ids import NewIds
from games.store.keys import CHOSEN, PEOPLE, RESULT, Key, every_key, person_key
from games.store.merge import merge
from games.store.people import GUEST, Household, Person


def whose(store: Store, key: Key) -> str | None:
    return text_in(store.raw(key.text), "person") if key.kind == RESULT else key.owner


def owners_in(store: Store) -> set[str]:
    """The ids of those who have something to lose."""
    found: set[str] = set()
    for key in every_key(store):
        record = store.raw(key.text) if is_slot(key) else None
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
        for key in every_key(store):
            if whose(store, key) == person.id:
                store.erase(key.text)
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
    for key in every_key(store):
        if key.area != PEOPLE:
            hand_over(store, key.text, ids)
    if people.last_chosen() == person.id:
        store.save(CHOSEN, FIRST, {"name": chosen})
    return store.remove(person_key(person.id), FIRST)


def hand_over(store: Store, key: str, ids: NewIds) -> None:
    old = store.raw(key)
    new = ids.record(old)
    if ids.key(key) != key and old is not None:
        store.put_raw(ids.key(key), merge(key, store.raw(ids.key(key)), new).record)
        store.erase(key)
    elif new != old:
        store.put_raw(key, new)
