"""The people in a backup, and who each of them is on this device."""

from games.backup.summary import Summary
from games.fields import field, text_in
from games.records import Store
from games.store.keys import CHOSEN, PEOPLE, RESULT, every_key, keys_of
from games.store.people import GUEST, Household, Person, read_person
from games.store.removal import owners_in


class Matching:
    """`there` holds the backup's records. `unnamed` is what a person with no name is called.

    Marks and shared results prove that two are one. A name alone proves nothing: if both have
    something to lose, the pair is in `doubts`, and they stay apart unless `agree` is called.
    """

    def __init__(self, people: Household, there: Store, unnamed: str) -> None:
        self.people = people
        self.there = there
        self.unnamed = unnamed
        self.ours = people.everyone()
        self.our_owners = owners_in(people.store)
        self.their_owners = owners_in(there)
        self.theirs = self.listed()
        self.same: dict[str, Person] = {}  # by their id
        self.doubts: list[tuple[Person, Person]] = []
        shared = self.shared_results()
        for person in self.theirs:
            marked = [ours for ours in self.ours if len(set(ours.marks) & set(person.marks)) > 0]
            known = marked or [ours for ours in self.ours if ours.id == shared.get(person.id)]
            if len(known) > 0:
                self.agree(person, (self.namesakes(person, known) or known)[0])
        for person in self.strangers():
            for ours in self.namesakes(person, self.unmatched())[:1]:
                if ours.id in self.our_owners and person.id in self.their_owners:
                    self.doubts.append((person, ours))
                else:
                    self.agree(person, ours)
        # On a new device, the first stranger takes the place of the person who isn't there yet.
        blank = [ours for ours in self.unmatched() if self.is_blank(ours, self.our_owners)]
        for person, ours in zip(self.strangers(), blank):
            if len(self.namesakes(person, self.ours)) == 0:
                self.agree(person, ours)

    def listed(self) -> list[Person]:
        """Also those who have results and no record."""
        keys = keys_of(self.there, PEOPLE)
        read = [read_person(key.name(), self.there.raw(key.text)) for key in keys]
        found = {id: Person(id, id) for id in self.their_owners}
        found.update({person.id: person for person in read if person is not None})
        return [found[id] for id in sorted(found)]

    def shared_results(self) -> dict[str, str]:
        """Our id by theirs. A result that was edited may have been moved, and tells nothing."""
        stores = [self.there, self.people.store]
        ids = {}
        for key in every_key(self.there):
            if key.kind == RESULT and self.people.store.has(key.text):
                both = [store.raw(key.text) for store in stores]
                if all([field(result, "changed") is None for result in both]):
                    ids[text_in(both[0], "person")] = text_in(both[1], "person")
        return ids

    def strangers(self) -> list[Person]:
        return [person for person in self.theirs if person.id not in self.same]

    def unmatched(self) -> list[Person]:
        return [ours for ours in self.ours if ours not in self.same.values()]

    def is_blank(self, person: Person, owners: set[str]) -> bool:
        return person.name == "" and person.id not in owners

    def called(self, person: Person) -> str:
        return person.name or self.unnamed

    def namesakes(self, person: Person, among: list[Person]) -> list[Person]:
        name = self.called(person).lower()
        return [other for other in among if self.called(other).lower() == name]

    def agree(self, theirs: Person, ours: Person) -> None:
        self.same[theirs.id] = ours

    def settle(self, summary: Summary) -> dict[str, str]:
        """Store them. Returns their ids here, without those whom storage refused."""
        ids = {}
        for person in sorted(self.theirs, key=lambda person: person.id not in self.same):
            ours = self.same.get(person.id)
            if ours is not None:
                ids[person.id] = ours.id
                self.bring_up_to_date(ours, person, summary)
            elif self.is_blank(person, self.their_owners):
                ids[person.id] = GUEST
            else:
                new = read_person(self.people.free_id(person.id), person.record()) or person
                new.name = self.free_name(person, None)
                if self.store(new, "added", summary):
                    ids[person.id] = new.id
        chosen = text_in(self.there.raw(CHOSEN), "name")
        if len(self.our_owners) == 0 and ids.get(chosen, GUEST) not in (GUEST, self.people.chosen):
            self.people.choose(ids[chosen])
        return ids

    def bring_up_to_date(self, ours: Person, theirs: Person, summary: Summary) -> None:
        """The later name and face hold. Someone with nothing to lose is no proof for next time."""
        old = (ours.name, ours.face, ours.marks)
        outcome = "added" if self.is_blank(ours, self.our_owners) else "updated"
        if theirs.id in self.their_owners or outcome == "added" and theirs.name != "":
            taken = {mark for other in self.people.everyone() for mark in other.marks}
            ours.marks = ours.marks + [mark for mark in theirs.marks if mark not in taken]
        is_named = theirs.name != "" and not theirs.name.startswith(f"{self.unnamed} (")
        if theirs.changed > ours.changed or (ours.name == "" and is_named):
            ours.name = self.free_name(theirs, ours.id) if theirs.name != "" else ours.name
            ours.face = theirs.face
            ours.changed = theirs.changed
        if (ours.name, ours.face) != old[:2]:
            self.store(ours, outcome, summary)
        elif ours.marks != old[2]:
            self.people.save(ours)

    def free_name(self, person: Person, own: str | None) -> str:
        others = [other for other in self.people.everyone() if other.id != own]
        taken = [self.called(other).lower() for other in others]
        name = person.name
        number = 1
        while (name or self.unnamed).lower() in taken:
            number += 1
            name = f"{self.called(person)} ({number})"
        return name

    def store(self, person: Person, outcome: str, summary: Summary) -> bool:
        is_stored = self.people.save(person)
        summary.add_person(outcome if is_stored else "full", self.called(person))
        return is_stored
