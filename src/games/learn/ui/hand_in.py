"""Handing in: a name, and a code for it. Another name is another person."""

from collections.abc import Awaitable, Callable

from games.learn.pupil.course import Course
from games.learn.pupil.sender import Sender, bearer, to_hand_in
from games.learn.teacher.code import LONGEST_NAME, write_code
from games.learn.teacher.names import folded
from games.learn.ui.clock import now
from games.learn.ui.code_field import withdraw_code
from games.learn.ui.desk import DECK, Desk
from games.store import person as store_person
from games.store.people import Household
from games.store.removal import join_people
from games.text import tidy
from games.web.address import random_text
from games.web.browser import Element, document
from games.web.dom import clone, element, find, find_in, on_click, on_each, set_text
from games.web.language import say
from games.web.share import copy_field, offer_sheet
from games.web.unicode import normalize


class HandIn:
    """`on_person` is called once another person is chosen, and lays the desk for them."""

    def __init__(
        self, people: Household, desk: Desk, on_person: Callable[[], Awaitable[None]]
    ) -> None:
        self.people = people
        self.desk = desk
        self.offered = ""  # The decks that have a tick box, and which were ticked at first.
        self.on_person = on_person
        self.first = ""  # The person who was chosen until a new name made another.
        self.drawn: Sender | None = None
        on_each("#pupil, #hand-in-decks", "input", lambda event: withdraw_code())
        on_click("#hand-in", self.hand_in)
        on_click("#same-pupil", self.correct)

    def sender(self) -> Sender:
        return Sender(self.people.store, self.people.current().id)

    def draw(self) -> None:
        """What is being typed stays, as long as the person does."""
        sender, drawn = self.sender(), self.drawn
        is_other = drawn is None or (drawn.key, drawn.name) != (sender.key, sender.name)
        if is_other and find("#pupil") is not document.activeElement or find("#pupil").value == "":
            find("#pupil").value = sender.name or self.people.current().name
        self.drawn = sender
        self.draw_decks()

    def draw_decks(self) -> None:
        """Homework is ticked, or with none the deck in play."""
        desk, today = self.desk, now().day
        courses = desk.agenda.current(today)
        is_shown = desk.course in courses or len(courses) > 0 and desk.mode != DECK
        courses = courses if is_shown else [desk.course, *courses]
        ticked = to_hand_in(courses, today)
        if desk.mode == DECK and desk.course.is_homework() and desk.course not in ticked:
            ticked.append(desk.course)
        ticked = ticked or ([desk.course] if desk.mode == DECK else courses)
        offered = [f"{it.key('')} {it.deck.title} {it in ticked}" for it in courses]
        if "\n".join(offered) != self.offered:
            self.offered = "\n".join(offered)
            find("#hand-in-decks").replaceChildren(*[tick(it, it in ticked) for it in courses])
            find("#hand-in-decks").hidden = len(courses) == 1

    def courses(self) -> list[Course]:
        ids = [box.value for box in document.querySelectorAll("#hand-in-decks :checked")]
        return [course for id in ids for course in self.desk.agenda.courses if course.deck.id == id]

    async def hand_in(self) -> None:
        name = tidy(find("#pupil").value)
        if not 0 < len(name) <= LONGEST_NAME:
            tell(say("pupil-name", LONGEST_NAME))
            find("#pupil").focus()
        elif len(self.courses()) == 0:
            tell(say("tick-a-deck"))
        elif bearer(self.people, name, normalize) == self.people.current().id:
            await self.send(name)
        else:
            await self.change_to(name)

    async def change_to(self, name: str) -> None:
        """The code is not sent by itself, since the name may only have been corrected."""
        people = self.people
        first, first_name = people.current(), self.sender().name or people.current().name
        known = bearer(people, name, normalize)
        other = people.add(short(name)) if known is None else people.get(known)
        if other is None:
            tell(say("name-taken", first_name))
            return
        if first.name == "":
            people.rename(first.id, short(first_name), now().time)
        people.choose(other.id)
        await self.on_person()
        self.write(name)
        self.first = first.id
        find("#same-pupil").hidden = known is not None
        set_text(find("#same-pupil"), say("same-pupil", first_name))
        tell(say("new-pupil" if known is None else "other-pupil", name, first_name))

    async def correct(self) -> None:
        people = self.people
        name, first = self.sender().name, people.get(self.first)
        if first is None:
            return
        kept = Sender(people.store, first.id)
        if join_people(people, people.current(), first, now().time):
            people.choose(first.id)
            if folded(first.name, normalize) == folded(short(kept.name), normalize):
                people.rename(first.id, short(name), now().time)
            kept.sign(name, random_text(), now().time)
            await self.on_person()
            find("#hand-in").focus()
            await self.send(name)

    def write(self, name: str) -> str:
        sender = self.sender()
        sender.sign(name, random_text(), now().time)
        courses = self.courses()
        codes = [write_code(sender.report(course, now())) for course in courses]
        named = [f"{course.deck.title}: {code}" for course, code in zip(courses, codes)]
        code = codes[0] if len(codes) == 1 else "\n\n".join(named)
        self.drawn = sender
        find("#pupil").value = name
        find("#hand-in-code").value = code
        find("#hand-in-code").hidden = False
        return code

    async def send(self, name: str) -> None:
        code = self.write(name)
        is_sent = await offer_sheet({"text": code})
        is_copied = not is_sent and await copy_field(code, find("#hand-in-code"))
        tell(say("code-copied" if is_copied else "code-ready"))


def tick(course: Course, is_ticked: bool) -> Element:
    row = clone("#word-tick")
    box = find_in(row, "input")
    box.value, box.checked = course.deck.id, is_ticked
    box.parentElement.appendChild(element("bdi", course.deck.title))
    return row


def short(name: str) -> str:
    return name[: store_person.LONGEST_NAME].strip()


def tell(text: str) -> None:
    set_text(find("#hand-in-notice"), text)
    for query in ["#hand-in-code", "#hand-in-notice"]:
        find(query).scrollIntoView({"block": "nearest"})
