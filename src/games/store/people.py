"""The people who use this device, shared by all games. Records hold their ids, not names."""

from games.fields import text_in
from games.records import DAMAGED, FIRST, Store
from games.store.keys import CHOSEN, PEOPLE, keys_of, person_key
from games.store.person import FACES, Person, read_person

GUEST = " guest"  # The id of nobody: no name starts with a space.


class Household:
    """It follows the store, since another tab may add, rename or remove someone."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.read_from: list[str] = []  # The texts that `people` were read from.
        self.people: list[Person] = []
        self.chosen = self.last_chosen()  # Each tab keeps its own.
        self.follow()

    def last_chosen(self) -> str:
        return self.store.load(CHOSEN, FIRST, lambda record: text_in(record, "name")) or ""

    def follow(self) -> None:
        """If the chosen person is gone, someone else is chosen."""
        if self.get(self.chosen) is None:
            self.chosen = (self.get(self.last_chosen()) or self.everyone()[0]).id

    def current(self) -> Person:
        self.follow()
        return self.get(self.chosen) or self.everyone()[0]

    def get(self, id: str) -> Person | None:
        found = [person for person in self.everyone() if person.id == id]
        return found[0] if len(found) > 0 else None

    def everyone(self) -> list[Person]:
        """By name. Whoever was chosen last needs no record: a first visit stores nothing."""
        keys = keys_of(self.store, PEOPLE)
        texts = [self.store.text(CHOSEN), *[key.text + self.store.text(key.text) for key in keys]]
        if texts != self.read_from:
            self.read_from = texts
            found = {key.name(): self.load(key.name()) for key in keys}
            last = self.last_chosen()
            found[last] = found.get(last) or Person(last, last)
            self.people = numbered([person for person in found.values() if person is not None])
        return self.people

    def load(self, id: str) -> Person | None:
        return self.store.load(person_key(id), FIRST, lambda record: read_person(id, record))

    def is_stored(self, id: str) -> bool:
        return self.store.has(person_key(id))

    def named(self, name: str, unnamed: str = "") -> Person | None:
        """In any letter case. `unnamed` is what someone with no name is called."""
        found = [it for it in self.everyone() if it.called(unnamed).lower() == name.lower()]
        return found[-1] if len(found) > 0 else None

    def add(self, name: str) -> Person | None:
        """A new person, with an animal that is still free. None if storage refuses them."""
        person = Person(self.free_id(name), name)
        taken = [other.face for other in self.everyone()]
        person.face = min(FACES, key=lambda face: taken.count(face))
        return person if self.save(person) else None

    def free_id(self, id: str) -> str:
        while self.get(id) is not None or self.is_stored(id) or id.endswith(DAMAGED):
            id += "+"
        return id

    def save(self, person: Person) -> bool:
        key = person_key(person.id)
        return self.store.whole(lambda: self.store.save(key, FIRST, person.record()))

    def choose(self, id: str) -> bool:
        """It holds in this tab even if it can't be stored."""
        self.chosen = id
        last = self.get(self.last_chosen())
        is_safe = last is None or self.is_stored(last.id) or self.save(last)
        return is_safe and self.store.save(CHOSEN, FIRST, {"name": id})

    def choose_among(self, ids: list[str]) -> None:
        """The first of them, unless one of them is chosen already."""
        known = [id for id in ids if self.get(id) is not None]
        if len(known) > 0 and self.current().id not in known:
            self.choose(known[0])

    def rename(self, id: str, name: str, now: int) -> bool:
        person = self.copy_of(id)
        if person is not None:
            person.rename(name, now)
        return person is not None and self.save(person)

    def set_face(self, id: str, face: str, now: int) -> bool:
        person = self.copy_of(id)
        if person is not None:
            person.face, person.refaced = face, max(now, person.refaced + 1)
        return person is not None and self.save(person)

    def copy_of(self, id: str) -> Person | None:
        """To be changed and saved."""
        person = self.get(id)
        return None if person is None else person.under(id)


def numbered(people: list[Person]) -> list[Person]:
    """Namesakes go by their marks, so that they have the same numbers on every device."""
    ordered = sorted(people, key=lambda it: (it.name.lower(), "".join(it.marks[:1]), it.id))
    for before, person in zip(ordered, ordered[1:]):
        if person.name.lower() == before.name.lower():
            person.number = before.number + 1
    return ordered
