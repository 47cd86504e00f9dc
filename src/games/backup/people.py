"""The people in a backup, and who each of them is on this device."""

from games.backup.summary import Summary
from games.fields import text_in
from games.records import FIRST, Store
from games.results.result import RESULT_KIND, read_result
from games.store.keys import CHOSEN, PEOPLE, RESULT, every_key, keys_of
from games.store.people import Household
from games.store.person import Person, read_person
from games.store.removal import owners_in, take_over


class Matching:
    """`there` holds the backup's records. `unnamed` is what a person with no name is called.

    A mark in common proves that two are one, and so does a result that both have. A name proves
    nothing, now or formerly: the two are in `doubts`, and stay apart unless `agree` is called.
    Only someone with nothing to lose gives way to a namesake without a question.
    """

    def __init__(self, people: Household, there: Store, unnamed: str) -> None:
        self.people = people
        self.there = there
        self.unnamed = unnamed
        self.our_owners = owners_in(people.store)
        self.their_owners = owners_in(there)
        # On a new device, the first person is not there yet.
        self.ours = [
            it for it in people.everyone() if people.is_stored(it.id) or it.id in self.our_owners
        ]
        self.theirs = self.listed()
        self.same: list[tuple[Person, Person]] = []  # theirs and ours, as in `doubts`
        self.doubts: list[tuple[Person, Person]] = []
        self.stand_ins: list[tuple[Person, Person]] = []  # One of the two gives way.
        shared = self.shared_results()
        for theirs in self.theirs:
            for ours in self.ours:
                if len(set(ours.marks) & set(theirs.marks)) > 0 or (theirs.id, ours.id) in shared:
                    self.agree(theirs, ours)
        for is_former in [False, True]:
            for theirs in self.theirs:
                self.find_namesake(theirs, is_former)

    def listed(self) -> list[Person]:
        """Also those who have results and no record."""
        read = [
            read_person(key.name(), self.there.raw(key.text)) for key in keys_of(self.there, PEOPLE)
        ]
        found = {id: Person(id, id) for id in self.their_owners}
        found.update({person.id: person for person in read if person is not None})
        return [found[id] for id in sorted(found)]

    def shared_results(self) -> set[tuple[str, str]]:
        """Their id and ours, of each result that is the same finish, after the same move."""
        ids = set()
        for key in every_key(self.there):
            if key.kind == RESULT and self.people.store.has(key.text):
                records = [store.raw(key.text) for store in [self.there, self.people.store]]
                theirs, ours = [RESULT_KIND.read(record, read_result) for record in records]
                if theirs is not None and ours is not None and theirs.event() == ours.event():
                    ids.add((theirs.person, ours.person))
        return ids

    def find_namesake(self, theirs: Person, is_former: bool) -> None:
        pairs = self.same + self.doubts + self.stand_ins
        if theirs in [pair[0] for pair in pairs]:
            return
        free = [ours for ours in self.ours if ours not in [pair[1] for pair in pairs]]
        names = self.names(theirs, is_former)
        for ours in [ours for ours in free if len(self.names(ours, is_former) & names) > 0][:1]:
            is_weighty = ours.id in self.our_owners and theirs.id in self.their_owners
            (self.doubts if is_weighty or is_former else self.stand_ins).append((theirs, ours))

    def names(self, person: Person, with_former: bool) -> set[str]:
        """Whoever was first on a device once had no name, which tells nothing of them."""
        former = [name for name in person.former if name != "" and with_former]
        return {name.lower() for name in [person.name or self.unnamed, *former]}

    def agree(self, theirs: Person, ours: Person) -> None:
        self.same.append((theirs, ours))

    def groups(self) -> list[tuple[list[Person], list[Person]]]:
        """Those of theirs and of ours who are all one person."""
        groups: list[tuple[list[Person], list[Person]]] = []
        for theirs, ours in self.same:
            linked = [group for group in groups if theirs in group[0] or ours in group[1]]
            there = {it.id: it for it in [*[p for group in linked for p in group[0]], theirs]}
            here = {it.id: it for it in [*[p for group in linked for p in group[1]], ours]}
            groups = [group for group in groups if group not in linked]
            groups.append((list(there.values()), list(here.values())))
        return groups

    def settle(self, summary: Summary) -> dict[str, str]:
        """Store them. Returns their ids here, without those whom storage refused."""
        ids: dict[str, str] = {}
        for there, here in self.groups():
            heir = here[0].under(here[0].id)
            for other in there + here[1:]:
                heir.take_in(other)
            self.update(heir, here, summary)
            ids.update({theirs.id: heir.id for theirs in there})
        for theirs, ours in self.stand_ins:
            if self.rank(theirs, self.their_owners) > self.rank(ours, self.our_owners):
                self.update(theirs.under(ours.id), [ours], summary)
            ids[theirs.id] = ours.id
        for theirs in [theirs for theirs in self.theirs if theirs.id not in ids]:
            new = theirs.under(self.free_id(theirs.id))
            is_stored = self.people.save(new)
            called = (self.people.get(new.id) or new).called(self.unnamed)  # With their number.
            summary.add_person("added" if is_stored else "full", called)
            ids.update({theirs.id: new.id} if is_stored else {})
        self.choose(ids)
        return ids

    def rank(self, person: Person, owners: set[str]) -> tuple[bool, list[str]]:
        """The marks of whoever gives way are dropped, or they might link two who are not one."""
        return person.id in owners, person.marks

    def free_id(self, id: str) -> str:
        is_free = not self.people.is_stored(id) and id not in self.our_owners
        return id if is_free and self.people.get(id) is not None else self.people.free_id(id)

    def update(self, heir: Person, here: list[Person], summary: Summary) -> None:
        was = here[0]
        if len(here) > 1 or heir.record() != was.record():
            if not take_over(self.people, heir, here[1:]):
                summary.add_person("full", heir.called(self.unnamed))
            elif len(here) > 1 or (heir.name, heir.face) != (was.name, was.face):
                summary.add_person("updated", heir.called(self.unnamed))

    def choose(self, ids: dict[str, str]) -> None:
        """A device with nothing on it goes on with the person whom the backup's had chosen."""
        chosen = ids.get(text_in(self.there.raw(CHOSEN), "name"), "".join(list(ids.values())[:1]))
        if len(self.our_owners) == 0 and len(ids) > 0:
            self.people.store.save(CHOSEN, FIRST, {"name": chosen})
