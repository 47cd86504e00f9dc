"""The people who use this device, shared by all games. Records hold their ids, not names."""

from games.fields import count_in, has_text, text_in, texts_under
from games.records import DAMAGED, FIRST, Store
from games.store.keys import CHOSEN, PEOPLE, keys_of, person_key

LONGEST_NAME = 30
GUEST = " guest"  # The id of nobody: no name starts with a space.
FACES = ["cat", "duck", "elephant", "frog", "owl", "fish", "bee", "snail", "butterfly"]


class Person:
    """The id is the name that they first had on this device. The first person starts with none."""

    def __init__(self, id: str, name: str) -> None:
        self.id = id
        self.name = name
        self.face = FACES[sum([ord(letter) for letter in id]) % len(FACES)]
        self.marks: list[str] = []  # Random texts, by which other devices know them in a backup.
        self.changed = 0  # When the name or the face last did.

    def record(self) -> dict[str, object]:
        return {"name": self.name, "face": self.face, "marks": self.marks, "changed": self.changed}


def read_person(id: str, record: object) -> Person | None:
    person = Person(id, text_in(record, "name"))
    if text_in(record, "face") in FACES:
        person.face = text_in(record, "face")
    person.marks = texts_under(record, "marks")
    person.changed = max(0, count_in(record, "changed"))
    return person if has_text(record, "name") else None


class Household:
    """Read anew each time, since another tab may add, rename or remove someone."""

    def __init__(self, store: Store) -> None:
        self.store = store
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
        """Whoever was chosen last needs no record: a first visit stores nothing."""
        person = self.store.load(person_key(id), FIRST, lambda record: read_person(id, record))
        return Person(id, id) if person is None and id == self.last_chosen() else person

    def everyone(self) -> list[Person]:
        """By name. There is always someone."""
        ids = {key.name() for key in keys_of(self.store, PEOPLE)}
        ids.add(self.last_chosen())
        found = [self.get(id) for id in ids]
        people = [person for person in found if person is not None]
        return sorted(people, key=lambda person: (person.name.lower(), person.id))

    def named(self, name: str, unnamed: str = "") -> Person | None:
        """In any letter case. `unnamed` is what someone with no name is called."""
        found = [person for person in self.everyone() if person.name.lower() == name.lower()]
        if len(found) > 0:
            return found[0]
        return self.named("") if name != "" and name.lower() == unnamed.lower() else None

    def add(self, name: str) -> Person | None:
        """A new person, with an animal that is still free. None if storage refuses them."""
        person = Person(self.free_id(name), name)
        taken = [other.face for other in self.everyone()]
        person.face = min(FACES, key=lambda face: taken.count(face))
        return person if self.save(person) else None

    def free_id(self, id: str) -> str:
        while self.get(id) is not None or self.store.has(person_key(id)) or id.endswith(DAMAGED):
            id += "+"
        return id

    def save(self, person: Person) -> bool:
        key = person_key(person.id)
        return self.store.whole(lambda: self.store.save(key, FIRST, person.record()))

    def choose(self, id: str) -> bool:
        """It holds in this tab even if it can't be stored."""
        self.chosen = id
        last = self.get(self.last_chosen())
        is_safe = last is None or self.store.has(person_key(last.id)) or self.save(last)
        return is_safe and self.store.save(CHOSEN, FIRST, {"name": id})

    def rename(self, id: str, name: str, now: int) -> bool:
        return self.edit(id, name, "", now)

    def set_face(self, id: str, face: str, now: int) -> bool:
        return self.edit(id, "", face, now)

    def edit(self, id: str, name: str, face: str, now: int) -> bool:
        person = self.get(id)
        if person is None:
            return False
        person.name = name or person.name
        person.face = face or person.face
        person.changed = max(now, person.changed + 1)
        return self.save(person)
