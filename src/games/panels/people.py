"""Choosing, adding, renaming and removing a person."""

from games.panels.whose import called
from games.store.people import Household
from games.store.person import LONGEST_NAME
from games.store.removal import join_people, remove_person, unfinished_of
from games.text import tidy
from games.web.browser import Action, Event, window
from games.web.dom import announce, find, on_click, option, set_text
from games.web.language import say


class PeoplePanel:
    """`changed` must lead to `draw`."""

    def __init__(self, people: Household, changed: Action) -> None:
        self.people = people
        self.changed = changed
        find("#person").addEventListener("change", self.on_choice)
        find("#people").addEventListener("submit", self.add)
        on_click("#rename-person", self.rename)
        on_click("#remove-person", self.remove)

    def draw(self) -> None:
        everyone = self.people.everyone()
        find("#person").replaceChildren(*[option(each.id, called(each)) for each in everyone])
        find("#person").value = self.people.current().id
        find("#remove-person").hidden = len(everyone) == 1 and everyone[0].name == ""

    def on_choice(self, event: Event) -> None:
        self.people.choose(event.target.value)
        set_text(find("#person-notice"), "")
        self.changed()

    def add(self, event: Event) -> None:
        event.preventDefault()
        name = typed_name()
        if name != "":
            person = self.people.named(name, say("me")) or self.people.add(name)
            if person is not None:
                self.people.choose(person.id)
            self.report(person is not None)

    def rename(self) -> None:
        """Under a name that is taken, the two become one person."""
        name = typed_name()
        if name == "":
            return
        person = self.people.current()
        other = self.people.named(name, say("me"))
        if other is None or other.id == person.id:
            self.report(self.people.rename(person.id, name, window.Date.now()))
        elif window.confirm(say("merge-sure", called(person), called(other))):
            self.report(join_people(self.people, person, other, window.Date.now()))

    def remove(self) -> None:
        person = self.people.current()
        alone, shared = unfinished_of(self.people.store, person.id)
        sentences = [say("remove-sure", called(person))]
        sentences.extend([say("remove-games", alone)] if alone > 0 else [])
        sentences.extend([say("remove-seats", shared)] if shared > 0 else [])
        if window.confirm(" ".join([*sentences, say("remove-backup")])):
            self.report(remove_person(self.people, person))
            find("#person").focus()

    def report(self, is_done: bool) -> None:
        set_text(find("#person-notice"), "" if is_done else say("not-changed"))
        if is_done:
            find("#person-name").value = ""
            self.changed()
            announce(f"{say('playing')}: {called(self.people.current())}")


def typed_name() -> str:
    """Or "", and the notice says why."""
    name = tidy(find("#person-name").value[: 100 * LONGEST_NAME])
    problem = "name-empty" if name == "" else "name-long" if len(name) > LONGEST_NAME else ""
    set_text(find("#person-notice"), problem and say(problem, LONGEST_NAME))
    return "" if problem != "" else name
