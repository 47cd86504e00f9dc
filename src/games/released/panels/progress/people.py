"""Choosing, adding and renaming the person whose results they are."""

from games.people import LONGEST_NAME
from games.released.midend import Midend
from games.results import Result
from games.typed import tidy
from games.web.browser import Action, Event, window
from games.web.dom import announce, element, find, on_click
from games.web.language import say


def called(name: str) -> str:
    return name or say("first-person")


class PeopleForm:
    def __init__(self, midend: Midend, changed: Action) -> None:
        self.midend = midend
        self.people = midend.people
        self.changed = changed
        self.names: list[str] = []
        find("#person").addEventListener("change", lambda event: self.choose(event.target.value))
        find("#people").addEventListener("submit", self.add)
        on_click("#rename-person", self.rename)

    def draw(self, results: list[Result]) -> None:
        self.people.follow_rename()
        names = self.people.names()
        names.append(self.people.chosen)
        for result in results:
            if result.person not in names:
                names.append(result.person)
        self.names = sorted(list(set(names)))
        find("#person").replaceChildren()
        for name in self.names:
            option = element("option", called(name))
            option.value = name
            find("#person").appendChild(option)
        find("#person").value = self.people.chosen

    def choose(self, name: str) -> None:
        self.people.choose(name)
        self.changed()

    def add(self, event: Event) -> None:
        event.preventDefault()
        name = self.typed_name()
        if name is not None:
            self.people.choose(self.known(name))
            self.finish()

    def rename(self) -> None:
        name = self.typed_name()
        if name is None:
            return
        old = self.people.chosen
        if self.known(name) in self.names and self.known(name) != old:
            name = self.known(name)
            if not window.confirm(say("merge-sure", called(old), called(name))):
                return
        self.midend.rename(name)
        self.finish()

    def known(self, name: str) -> str:
        """A name in other letter case is the same person."""
        same = [other for other in self.names if called(other).lower() == name.lower()]
        return same[0] if len(same) > 0 else name

    def typed_name(self) -> str | None:
        text = find("#person-name").value
        name = tidy(text[: 100 * LONGEST_NAME])
        problem = "name-empty" if name == "" else "name-long" if len(name) > LONGEST_NAME else ""
        find("#person-notice").textContent = say(problem, LONGEST_NAME) if problem != "" else ""
        return name if problem == "" else None

    def finish(self) -> None:
        find("#person-name").value = ""
        self.changed()
        announce(f"{say('column-person')}: {called(self.people.chosen)}")
