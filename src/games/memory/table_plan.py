"""Who sits where. The first seat is the chosen person's, and any other a person's or a guest's."""

from games.memory.rules import MOST_SEATS
from games.settings import Choices
from games.store.people import FACES, GUEST, LONGEST_NAME, Household, Person
from games.text import one_of, tidy


class TablePlan:
    def __init__(self, people: Household, choices: Choices, unnamed: str) -> None:
        self.people = people
        self.choices = choices
        self.unnamed = unnamed  # What someone with no name is called.
        self.added: list[str] = []  # On this page, so a new name may only mend a slip.

    def ids(self) -> list[str]:
        """For all the seats. Nobody has two."""
        made = self.choices.made()
        ids = [self.people.current().id]
        for seat in range(1, MOST_SEATS):
            id = made.get(f"person-{seat + 1}", GUEST)
            ids.append(GUEST if id in ids or self.people.get(id) is None else id)
        return ids

    def seat(self, seat: int, id: str) -> None:
        """Someone who sits elsewhere changes places."""
        ids = self.ids()
        if id != GUEST and id in ids:
            ids[ids.index(id)] = ids[seat]
        ids[seat] = id
        self.choices.remember({f"person-{n + 1}": ids[n] for n in range(1, MOST_SEATS)})
        if ids[0] not in (GUEST, self.people.chosen):
            self.people.choose(ids[0])

    def face(self, seat: int, sitter: Person | None) -> str:
        """A guest's animal belongs to the seat."""
        if sitter is not None:
            return sitter.face
        return one_of(self.choices.made().get(f"face-{seat + 1}", ""), FACES, FACES[-seat])

    def change_face(self, seat: int, seats: int, now: int) -> bool:
        """To the next animal that none of the `seats` has. False if storage refuses a person's."""
        ids = self.ids()
        taken = [self.face(place, self.people.get(ids[place])) for place in range(seats)]
        face = taken[seat]
        while face in taken:
            face = FACES[(FACES.index(face) + 1) % len(FACES)]
        sitter = self.people.get(ids[seat])
        if sitter is not None:
            return self.people.set_face(sitter.id, face, now)
        self.choices.remember({f"face-{seat + 1}": face})
        return True

    def seat_by_name(self, seat: int, text: str, may_name: bool, now: int) -> bool:
        """A new name is a new person, unless it `may_name` a sitter who is new or has none.

        False if storage refuses that.
        """
        name = tidy(text)[:LONGEST_NAME]
        sitter = self.people.get(self.ids()[seat])
        person = self.people.named(name, self.unnamed)
        if name == "" and (person is None or seat > 0):
            self.seat(seat, self.people.chosen if seat == 0 else GUEST)
            return True
        is_new = sitter is not None and (sitter.name == "" or sitter.id in self.added)
        if person is None and sitter is not None and is_new and may_name:
            return self.people.rename(sitter.id, name, now)
        if person is None:
            person = self.people.add(name)
            self.added.extend([] if person is None else [person.id])
        if person is not None:
            self.seat(seat, person.id)
        return person is not None

    def take_up_names(self, now: int) -> None:
        """Those that were typed as the page closed, and those that format 2 gave the seats."""
        made = self.choices.made()
        for seat in range(MOST_SEATS):
            for key in [f"name-{seat + 1}", f"typed-{seat + 1}"]:
                if tidy(made.get(key, "")) != "" and self.take_up(seat, key, made[key], now):
                    self.choices.remember({key: ""})

    def take_up(self, seat: int, key: str, text: str, now: int) -> bool:
        """In format 2 the first seat's results were the chosen person's, whatever its name."""
        is_old = key.startswith("name")
        if is_old and seat == 0 and self.people.current().name != "":
            return (self.people.named(tidy(text)) or self.people.add(tidy(text))) is not None
        return self.seat_by_name(seat, text, is_old, now)

    def at_table(self, begun: list[str], seats: int) -> list[Person | None]:
        """A game stays with those who have `begun` it, but a guest's seat can still be taken."""
        planned = self.ids()
        ids = list(begun)
        for seat in range(seats):
            free = GUEST if planned[seat] in ids else planned[seat]
            ids[seat : seat + 1] = [free if ids[seat : seat + 1] in ([], [GUEST]) else ids[seat]]
        return [self.people.get(id) for id in ids[:seats]]
