"""Which deck is learnt and how: as the address, a game file or the player's last choice says."""

from games.decks.deck import FROM_LINK, Deck
from games.decks.ready import PREFIX
from games.decks.ui.decks import Decks
from games.decks.ui.ready import usual_name
from games.fields import text_in
from games.learn.lessons import (
    CHOICES,
    STAMPS,
    as_given,
    changed_to,
    choices_of,
    has_lesson,
    keep_lesson,
    read_lesson,
    received,
    stored_lesson,
    values_of,
    with_values,
)
from games.learn.pupil.lesson import TEST, Lesson
from games.learn.ui.notes import SETTINGS, address, note_values, noted_values, remember
from games.learn.ui.unsent import Unsent
from games.text import without_ending
from games.web.address import arrival, fragment_parameter, parameter
from games.web.browser import Element, document, window
from games.web.dom import attribute, find
from games.web.standalone import embedded
from games.web.storage import load, local_store


class Homework:
    def __init__(self, decks: Decks) -> None:
        self.decks = decks
        self.store = local_store()
        self.deck: Deck | None = None
        self.lesson = read_lesson({})
        self.stored = self.lesson  # The deck's, as this tab last read or wrote it.
        self.unsent = Unsent(decks)
        self.is_named = False  # The address names the deck in play.
        self.is_sent = False  # It is a teacher's link, even if this is her own device.
        self.is_reloaded = False

    async def open(self) -> None:
        """A reload keeps what was chosen since the link was followed."""
        noted = noted_values(SETTINGS)
        is_same = noted.get("address") == address() and arrival() != "navigate"
        id = noted.get("deck", "") if is_same else ""
        # A link's deck that has been edited since must not arrive a second time.
        given = None if self.decks.is_saved(id) else await self.decks.open()
        if self.decks.find(id) is not None:
            self.take(self.decks.find(id))
            self.is_reloaded = True
            self.is_named, self.is_sent = [noted.get(it) == "True" for it in ("named", "is-sent")]
            self.use(read_lesson(noted))
        elif given is not None or parameter("seed") != "" and not wants_today():
            self.follow_link(given or self.usual_deck())
        elif find("#notice").textContent == "":  # A broken link must not open another deck.
            self.take(self.decks.find(text_in(load(SETTINGS), "deck")))
            named = named_in(values_in_address())
            if self.deck is not None and len(named) > 0:
                self.is_named = True
                self.use(with_values(self.lesson, named))

    def follow_link(self, deck: Deck) -> None:
        self.take(deck)
        kept = self.stored
        values = self.decks.file_parameters or values_in_address()
        named = named_in(values)
        sent = read_lesson({key: values.get(key, "") for key in CHOICES + STAMPS})
        is_shared = sent.version > 0 or embedded() + fragment_parameter("check") != ""
        is_near = parameter("deck") != ""  # It leads from another page of this device.
        is_list = fragment_parameter("deck") != ""
        self.is_named = True
        self.is_sent = not is_near and (is_shared or is_list or "by" in named)
        if not deck.id.startswith((FROM_LINK, PREFIX)) and has_lesson(self.store, deck.id):
            # A teacher sees what her link asks, but an old one leaves her newer date alone.
            date = {"by": choices_of(kept).get("by", "")} if sent.version < kept.version else {}
            self.use(with_values(kept, named) if is_near else with_values(sent, date))
        elif kept.sent > 0 and not is_shared:
            self.use(with_values(kept, named))
        elif is_near:
            self.choose(with_values(kept, named))
        elif self.is_sent:
            self.keep(received(kept, sent, self.decks.is_outdated))
            self.use(as_given(sent) if sent.ask == TEST else self.lesson)
        else:
            self.choose(sent)

    def usual_deck(self) -> Deck:
        return self.decks.ready[PREFIX + usual_name()]

    def current(self) -> Deck:
        return self.deck or self.usual_deck()

    def take(self, deck: Deck | None) -> None:
        if deck is None or deck.id != self.current().id:
            self.is_named = self.is_sent = False
        self.deck = deck
        if deck is None:
            find("#deck").value = ""
            self.use(with_values(read_lesson({}), self.unsent.choices))
            return
        self.stored = stored_lesson(self.store, deck.id)
        self.decks.show(deck)
        remember("deck", deck.id)
        self.choose(with_values(self.stored, self.unsent.pass_to(deck)))

    def follow(self) -> bool:
        """Has another tab, or a restore, changed the deck's lesson?"""
        stored = self.stored if self.deck is None else stored_lesson(self.store, self.deck.id)
        if stored == self.stored:
            return False
        self.stored = stored
        self.use(stored)
        return True

    def use(self, lesson: Lesson) -> None:
        """In this tab only."""
        self.lesson = lesson
        self.draw()

    def choose(self, lesson: Lesson) -> None:
        if choices_of(lesson) == choices_of(self.stored):
            self.use(self.stored)
        else:
            self.keep(changed_to(self.stored, lesson, window.Date.now()))

    def keep(self, lesson: Lesson) -> None:
        deck = self.deck
        self.use(lesson)
        if deck is not None:
            keep_lesson(self.store, deck.id, lesson, window.Date.now())
            self.stored = stored_lesson(self.store, deck.id)

    def read_control(self, control: Element, class_id: str) -> None:
        """The choice is for the chosen class, if there is one."""
        key = attribute(control, "data-choice")
        self.unsent.add(key, control.value, self.deck)
        self.choose(with_values(self.lesson, {key: control.value}))
        if self.lesson.given == "":
            self.keep(with_values(self.lesson, {"class": class_id}))

    def draw(self) -> None:
        values = {"ask": self.lesson.ask, "by": "", "count": str(self.lesson.count)}
        values.update(values_of(self.lesson))
        if self.deck is not None:
            how = {"named": str(self.is_named), "is-sent": str(self.is_sent)}
            note_values(SETTINGS, {**values, **how, "deck": self.deck.id, "address": address()})
        for choice in document.querySelectorAll(".for-test"):
            choice.hidden = self.lesson.ask != TEST
        for control in document.querySelectorAll("[data-choice]"):
            value = values[attribute(control, "data-choice")]
            # A date is typed in parts, and is no date until the last.
            if control.value != value and not control.matches("input:focus"):
                control.value = value

    def sent_with(self, deck: Deck) -> Lesson:
        """The controls are those of the deck in play, and say nothing of another saved one."""
        if deck.id == self.current().id:
            self.unsent.forget()
            self.keep(changed_to(self.stored, self.lesson, window.Date.now()))
            return self.lesson
        is_unsaved = self.decks.find(deck.id) is None
        lesson = stored_lesson(self.store, deck.id)
        return with_values(lesson, self.unsent.choices) if is_unsaved else lesson


def wants_today() -> bool:
    return without_ending(parameter("today").strip()) == "1"


def values_in_address() -> dict[str, str]:
    stamps = {key: fragment_parameter(key) for key in STAMPS}
    return {**{key: parameter(key) for key in CHOICES}, **stamps}


def named_in(values: dict[str, str]) -> dict[str, str]:
    return {key: values[key] for key in CHOICES if values.get(key, "") != ""}
