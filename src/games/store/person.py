"""A person, and how two devices' versions of them become one."""

from games.fields import count_in, has_text, text_in, texts_under

LONGEST_NAME = 30
FACES = ["cat", "duck", "elephant", "frog", "owl", "fish", "bee", "snail", "butterfly"]


class Person:
    """The `id` is theirs on this device. Other devices know them by any of their `marks`."""

    def __init__(self, id: str, name: str) -> None:
        self.id = id
        self.name = name  # The first person starts with none.
        self.face = FACES[sum([ord(letter) for letter in id]) % len(FACES)]
        self.marks: list[str] = []  # Random texts: one from each device that has made them.
        self.former: list[str] = []  # The names that they have had.
        self.renamed = 0  # The name and the face change apart, so each has its time.
        self.refaced = 0
        self.number = 1  # Among those of their name. It is not stored.

    def called(self, unnamed: str) -> str:
        return (self.name or unnamed) + (f" ({self.number})" if self.number > 1 else "")

    def rename(self, name: str, now: int) -> None:
        self.former = sorted({*self.former, self.name} - {name})
        self.name = name
        self.renamed = max(now, self.renamed + 1)

    def take_in(self, other: "Person") -> None:
        """The outcome is the same in any order, and a second time changes nothing."""
        names = {*self.former, *other.former, self.name, other.name}
        named = max([self, other], key=name_rank)
        self.name, self.renamed = named.name, named.renamed
        self.refaced, self.face = max((self.refaced, self.face), (other.refaced, other.face))
        self.former = sorted(names - {self.name})
        self.marks = sorted({*self.marks, *other.marks})

    def under(self, id: str) -> "Person":
        """A copy with that id."""
        return read_person(id, self.record()) or self

    def record(self) -> dict[str, object]:
        return {
            "name": self.name,
            "face": self.face,
            "marks": self.marks,
            "former": self.former,
            "changed": self.renamed,
            "face-changed": self.refaced,
        }


def name_rank(person: Person) -> tuple[int, bool, str]:
    """Format 3 stored the number of a namesake in their name, and that was no rename."""
    return person.renamed, not person.name.endswith(")"), person.name


def read_person(id: str, record: object) -> Person | None:
    person = Person(id, text_in(record, "name"))
    if text_in(record, "face") in FACES:
        person.face = text_in(record, "face")
    person.marks = sorted(texts_under(record, "marks"))
    person.former = texts_under(record, "former")
    person.renamed = max(0, count_in(record, "changed"))
    person.refaced = count_in(record, "face-changed")
    if person.refaced < 0:  # Format 3 has one time for both, and the first name for an id.
        person.refaced = person.renamed
        person.former = sorted({id.rstrip("+")} - {person.name}) if person.renamed > 0 else []
    return person if has_text(record, "name") else None
