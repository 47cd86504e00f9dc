"""Removing a person with all that is theirs, or joining them to someone else."""

from games.fields import text_in
from games.midend.plays import Plays
from games.records import FIRST, Store
from games.store.ids import NewIds
from games.store.keys import CHOSEN, PEOPLE, PLAY, RESULT, Key, every_key, person_key, read_key
from games.store.merge import merge
from games.store.people import GUEST, Household
from games.store.person import Person
from games.store.upgrade import upgrade


def whose(store: Store, key: Key) -> list[str]:
    """The ids of those who would miss the record."""
    if key.kind == RESULT:
        return [text_in(store.raw(key.text), "person")]
    if key.kind == PLAY:
        plays = Plays(store, key.area)
        play = plays.outline(key.name())
        people = play.people if play is not None and plays.is_unfinished(play) else []
        return [id for id in people if id != GUEST]
    owner = key.owner
    return [] if owner is None or key.is_local() else [owner]


def owners_in(store: Store) -> set[str]:
    """The ids of those who have something to lose."""
    return {id for key in every_key(store) for id in whose(store, key)}


def unfinished_of(store: Store, person: str) -> tuple[int, int]:
    """How many unfinished games are theirs alone, and how many they share."""
    upgrade(store)
    tables = [whose(store, key) for key in every_key(store) if key.kind == PLAY]
    alone = tables.count([person])
    return alone, len([people for people in tables if person in people]) - alone


def remove_person(people: Household, person: Person) -> bool:
    """A game that they share with others stays, with a guest in their seat."""
    store = people.store
    others = [other.id for other in people.everyone() if other.id != person.id]

    def change() -> bool:
        upgrade(store)
        for key in every_key(store):
            play = Plays(store, key.area).outline(key.name()) if key.kind == PLAY else None
            owners = whose(store, key) if play is None else play.people
            if key.owner == person.id or set(owners) - {GUEST} == {person.id}:
                store.erase(key.text)
        return leave(people, person, GUEST, others[0] if len(others) > 0 else "")

    return store.whole(change)


def join_people(people: Household, person: Person, heir: Person, now: int) -> bool:
    """The heir keeps their name and their face, on every device that learns of this."""
    both = heir.under(heir.id)
    both.take_in(person)
    both.rename(heir.name, now)
    both.face, both.refaced = heir.face, max(now, both.refaced + 1)
    return take_over(people, both, [person])


def take_over(people: Household, heir: Person, others: list[Person]) -> bool:
    """Store the heir, with all that was the others'."""

    def change() -> bool:
        return people.save(heir) and all([leave(people, it, heir.id, heir.id) for it in others])

    return people.store.whole(change)


def leave(people: Household, person: Person, heir: str, chosen: str) -> bool:
    store = people.store
    ids = NewIds({person.id: heir}, {})
    upgrade(store)
    for key in every_key(store):
        if key.area != PEOPLE:
            hand_over(store, key.text, ids)
    if people.last_chosen() == person.id:
        store.save(CHOSEN, FIRST, {"name": chosen})
    return store.remove(person_key(person.id), FIRST)


def hand_over(store: Store, key: str, ids: NewIds) -> None:
    old = store.raw(key)
    new = ids.record(old)
    moved = ids.key(key)
    if moved != key and old is not None:
        store.put_raw(moved, merge(read_key(moved), store.raw(moved), new))
        store.erase(key)
    elif new != old:
        store.put_raw(key, new)
