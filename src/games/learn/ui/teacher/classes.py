"""The teacher's classes: making, choosing, changing and deleting one."""

from games.learn.keys import ID, digest
from games.learn.teacher.code import LONGEST_NAME, NOBODY
from games.learn.teacher.names import read_names
from games.learn.teacher.roster import MOST_CLASSES, Roster, classes
from games.learn.teacher.sheet import MOST_PUPILS
from games.learn.ui.notes import remember, remembered
from games.text import tidy
from games.web.address import random_text
from games.web.browser import Action, Event, document, window
from games.web.dom import find, on_click, on_each, option, set_each, set_text
from games.web.language import say
from games.web.storage import local_store
from games.web.unicode import normalize

LONGEST_ROSTER = 100000  # characters


class Classes:
    def __init__(self, on_choice: Action) -> None:
        self.store = local_store()
        self.on_choice = on_choice
        self.chosen = remembered("class")  # Each tab keeps its own. It is "" for none.
        self.in_form = ""  # The class as the form for changing it last showed it.
        on_each(".class-menu", "change", self.on_menu)
        on_each("#roster", "input", lambda event: self.preview())
        on_click("#add-class", self.add)
        on_click("#save-class", self.save)
        on_click("#delete-class", self.delete)
        self.draw_menus()

    def roster(self) -> Roster:
        return Roster(self.store, self.chosen or NOBODY, normalize)

    def follow(self) -> None:
        """After a restore."""
        self.chosen = self.chosen or remembered("class")
        self.draw_menus()

    def draw_menus(self) -> None:
        every = classes(self.store, normalize)
        self.chosen = self.chosen if self.chosen in [it.id for it in every] else ""
        document.body.classList.toggle("with-classes", len(every) > 0)
        for menu in document.querySelectorAll(".class-menu"):
            options = [option(it.id, it.name) for it in every] + [option("", say("no-class"))]
            if [it.value + it.textContent for it in menu.children] != [
                it.value + it.textContent for it in options
            ]:
                menu.replaceChildren(*options)
            menu.value = self.chosen

    def draw(self, roster: Roster) -> None:
        """What is being typed stays, as long as the class does."""
        pupils = "\n".join(roster.pupils.values())
        if self.in_form != f"{roster.id}\n{roster.name}\n{pupils}":
            self.in_form = f"{roster.id}\n{roster.name}\n{pupils}"
            find("#class-rename").value = roster.name
            find("#class-pupils").value = pupils

    def on_menu(self, event: Event) -> None:
        self.choose(event.target.value)

    def choose(self, id: str) -> None:
        self.chosen = id
        remember("class", id)
        for menu in document.querySelectorAll(".class-menu"):
            menu.value = id
        set_each("#book-notice, #edit-notice", "")
        find("#missing-names").hidden = True
        self.on_choice()

    def preview(self) -> None:
        names = read_names(find("#roster").value[:LONGEST_ROSTER], normalize)
        told = say("roster-read", len(names), ", ".join(names[:MOST_PUPILS]))
        set_text(find("#roster-notice"), told if len(names) > 0 else "")

    def add(self) -> None:
        roster = Roster(self.store, digest(random_text(), ID), normalize)
        if self.write(roster, "#class-name", "#roster", "#roster-notice"):
            find("#class-name").value = find("#roster").value = ""
            self.draw_menus()
            self.choose(roster.id)
            set_text(find("#book-notice"), say("class-made", len(roster.pupils), roster.name))
            find("#book-title").focus()

    def save(self) -> None:
        if self.write(self.roster(), "#class-rename", "#class-pupils", "#edit-notice"):
            self.draw_menus()
            self.choose(self.chosen)
            set_text(find("#edit-notice"), say("class-saved"))

    def write(self, roster: Roster, name_field: str, list_field: str, notice: str) -> bool:
        name, text = tidy(find(name_field).value), find(list_field).value
        names = read_names(text[:LONGEST_ROSTER], normalize)
        others = [it.name.lower() for it in classes(self.store, normalize) if it.id != roster.id]
        problem = name_problem(name, others)
        field = name_field if problem != "" else list_field
        problem = problem or roster_problem(name, names, len(text))
        if problem == "" and not self.store.whole(
            lambda: roster.edit(name, names, random_text, window.Date.now())
        ):
            problem = say("not-changed")
        set_text(find(notice), problem)
        if problem != "":
            find(field).focus()
        return problem == ""

    def delete(self) -> None:
        roster = self.roster()
        if window.confirm(say("delete-class-sure", roster.name)):
            roster.erase()
            find("#class-text").value = ""
            self.draw_menus()
            self.choose("")
            set_text(find("#class-notice"), say("class-deleted", roster.name))
            find("#class-text").focus()


def name_problem(name: str, others: list[str]) -> str:
    if not 0 < len(name) <= LONGEST_NAME:
        return say("class-unnamed", LONGEST_NAME)
    if name.lower() in others:
        return say("class-twice", name)
    return say("classes-surplus", name, MOST_CLASSES) if len(others) >= MOST_CLASSES else ""


def roster_problem(name: str, names: list[str], length: int) -> str:
    if len(names) > MOST_PUPILS or length > LONGEST_ROSTER:
        return say("roster-surplus", name, MOST_PUPILS)
    for pupil in [it for it in names if len(it) > LONGEST_NAME]:
        return say("roster-long", pupil[:LONGEST_NAME], LONGEST_NAME)
    return say("roster-empty") if len(names) == 0 else ""
