"""Who sits where. A seat is a person's or a guest's, and changes only when someone takes it."""

from games.memory.rules import MOST_SEATS
from games.settings import Choices
from games.store.people import GUEST, Household
from games.store.person import FACES, LONGEST_NAME, Person
from games.store.removal import owners_in
from games.text import one_of, tidy


class TablePlan:
    def __init__(self, people: Household, choices: Choices, unnamed: str) -> None:
        self.people = people
        self.choices = choices
        self.unnamed = unnamed  # What someone with no name is called.

    def ids(self, seats: int = MOST_SEATS) -> list[str]:
        """Nobody has two seats, and the first is no guest's. Alone, it is the chosen person's."""
        made = self.choices.made()
        first = self.people.get(made.get("person-1", GUEST)) if seats > 1 else None
        ids = [(first or self.people.current()).id]
        for seat in range(1, seats):
            id = made.get(f"person-{seat + 1}", GUEST)
            ids.append(GUEST if id in ids or self.people.get(id) is None else id)
        return ids

    def welcome(self, seats: int) -> None:
        """As a visit begins, or others join: whoever is playing has a seat, and keeps it."""
        ids, chosen = self.ids(), self.people.current().id
        if seats > 1 and (chosen not in ids[:seats] or "person-1" not in self.choices.made()):
            self.seat(0, chosen)

    def seat(self, seat: int, id: str) -> None:
        """Someone who sits elsewhere changes places. Whoever takes the first seat is chosen."""
        ids = self.ids()
        if id != GUEST and id in ids:
            ids[ids.index(id)] = ids[seat]
        ids[seat] = id
        self.choices.remember({f"person-{n + 1}": ids[n] for n in range(MOST_SEATS)})
        if ids[0] not in (GUEST, self.people.chosen) and (
            seat == 0 or self.people.chosen not in ids
        ):
            self.people.choose(ids[0])

    def face(self, seat: int, sitter: Person | None) -> str:
        """A guest's animal belongs to the seat."""
        if sitter is not None:
            return sitter.face
        return one_of(self.choices.made().get(f"face-{seat + 1}", ""), FACES, FACES[-seat])

    def change_face(self, seat: int, seats: int, now: int) -> bool:
        """To the next animal that none of the `seats` has. False if storage refuses a person's."""
        ids = self.ids(seats)
        taken = [self.face(place, self.people.get(ids[place])) for place in range(seats)]
        face = taken[seat]
        while face in taken:
            face = FACES[(FACES.index(face) + 1) % len(FACES)]
        sitter = self.people.get(ids[seat])
        if sitter is not None:
            return self.people.set_face(sitter.id, face, now)
        self.choices.remember({f"face-{seat + 1}": face})
        return True

    def is_in_doubt(self, sitter: Person | None, text: str) -> bool:
        """A new name at someone's seat may be theirs, corrected, or someone else's."""
        name = tidy(text)[:LONGEST_NAME]
        if sitter is None or name == "" or self.people.named(name, self.unnamed) is not None:
            return False
        return sitter.name != "" or sitter.id in owners_in(self.people.store)

    def seat_by_name(self, seat: int, sitter: Person | None, text: str, now: int) -> bool:
        """A new name goes to the `sitter`, or with none to a new person. False if refused."""
        name = tidy(text)[:LONGEST_NAME]
        if name == "":
            if seat > 0:
                self.seat(seat, GUEST)
            return True
        person = self.people.named(name, self.unnamed)
        if sitter is not None and (person is None or person.id == sitter.id):
            return name == sitter.called(self.unnamed) or self.people.rename(sitter.id, name, now)
        person = person or self.people.add(name)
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
        sitter = self.people.get(self.ids(seat + 1)[seat])
        if key.startswith("typed"):
            return self.is_in_doubt(sitter, text) or self.seat_by_name(seat, sitter, text, now)
        if seat == 0 and self.people.current().name != "":
            return (self.people.named(tidy(text)) or self.people.add(tidy(text))) is not None
        return self.seat_by_name(seat, sitter if seat == 0 else None, text, now)

    def at_table(self, begun: list[str], seats: int) -> list[Person | None]:
        """A game stays with those who have `begun` it, but a guest's seat can still be taken."""
        planned = self.ids(seats)
        ids = list(begun)
        for seat in range(seats):
            free = GUEST if planned[seat] in ids else planned[seat]
            ids[seat : seat + 1] = [free if ids[seat : seat + 1] in ([], [GUEST]) else ids[seat]]
        return [self.people.get(id) for id in ids[:seats]]
