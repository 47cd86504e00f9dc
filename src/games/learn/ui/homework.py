"""Which deck is learnt and how: as the address, a game file or the player's last choice says."""

from games.decks.deck import FROM_LINK, Deck
from games.decks.ready import PREFIX
from games.decks.ui.decks import Decks
from games.decks.ui.ready import usual_name
from games.fields import text_in, texts_in
from games.learn.items import LEARN
from games.learn.pupil.lesson import ASKS, MIXED, SIDES, Lesson
from games.learn.pupil.standing import NO_TEST
from games.learn.ui.clock import date_of, day_of
from games.store.keys import key_of
from games.text import one_of
from games.web.address import arrival, parameter
from games.web.browser import window
from games.web.dom import find
from games.web.storage import load, local_store, save
from games.web.tab import note_for_tab, tab_note

KEYS = ["side", "ask", "by"]  # Each is a parameter, and the id of its control.
SETTINGS = key_of(LEARN, "settings")


class Homework:
    def __init__(self, decks: Decks) -> None:
        self.decks = decks
        self.deck: Deck | None = None
        self.lesson = read_lesson({})
        self.stored = self.lesson  # The deck's, as this tab last read or wrote it.

    async def open(self) -> None:
        """A reload keeps what was chosen since the link was followed."""
        id, *choices, then = (tab_note(SETTINGS) or "\n").split("\n")
        id = id if then == address() and arrival() != "navigate" else ""
        # A link's deck that has been edited since must not arrive a second time.
        given = None if self.decks.is_saved(id) else await self.decks.open()
        if self.decks.find(id) is not None:
            self.take(self.decks.find(id))
            self.use({key: value for key, value in zip(KEYS, choices)})
        elif given is not None or parameter("seed") != "":
            self.follow_link(given or self.usual_deck())
        elif find("#notice").textContent == "":  # A broken link must not open another deck.
            self.take(self.decks.find(text_in(load(SETTINGS), "deck")))

    def follow_link(self, deck: Deck) -> None:
        """Only a link between this device's own pages builds on the choices made here."""
        self.take(deck)
        sent = self.decks.file_parameters or {key: parameter(key) for key in KEYS}
        kept = parameters(self.lesson) if parameter("deck") != "" else {}
        values = {key: sent.get(key, "") or kept.get(key, "") for key in KEYS}
        is_own = not deck.id.startswith((FROM_LINK, PREFIX))
        if is_own and local_store().has(lesson_key(deck.id)):
            self.use(values)  # A teacher's old link leaves her newer date alone.
        else:
            self.choose(values)

    def usual_deck(self) -> Deck:
        return self.decks.ready[PREFIX + usual_name()]

    def current(self) -> Deck:
        return self.deck or self.usual_deck()

    def take(self, deck: Deck | None) -> None:
        self.deck = deck
        if deck is not None:
            self.lesson = self.stored = stored_lesson(deck)
            self.decks.show(deck)
            self.remember("deck", deck.id)
        else:
            find("#deck").value = ""
        self.draw()

    def follow(self) -> bool:
        """Has another tab, or a restore, changed the deck's lesson?"""
        stored = self.stored if self.deck is None else stored_lesson(self.deck)
        if parameters(stored) == parameters(self.stored):
            return False
        self.lesson = self.stored = stored
        self.draw()
        return True

    def use(self, values: dict[str, str]) -> None:
        """In this tab only."""
        self.lesson = read_lesson(values)
        self.draw()

    def choose(self, values: dict[str, str]) -> None:
        deck = self.deck
        self.use(values)
        if deck is not None and parameters(self.lesson) != parameters(self.stored):
            save(lesson_key(deck.id), {**parameters(self.lesson), "changed": window.Date.now()})
            self.stored = stored_lesson(deck)

    def read_controls(self) -> None:
        self.choose({key: find(f"#{key}").value for key in KEYS})

    def draw(self) -> None:
        values = {"ask": MIXED, "by": "", **parameters(self.lesson)}
        if self.deck is not None:
            choices = [values[key] for key in KEYS]
            note_for_tab(SETTINGS, "\n".join([self.deck.id, *choices, address()]))
        for key in KEYS:
            # A date is typed in parts, and is no date until the last.
            if find(f"#{key}").value != values[key] and not find(f"#{key}").matches("input:focus"):
                find(f"#{key}").value = values[key]
        find("#speech").checked = text_in(load(SETTINGS), "speech") != "off"

    def remember(self, key: str, value: str) -> None:
        save(SETTINGS, {**texts_in(load(SETTINGS)), key: value})

    def parameters_for(self, deck: Deck) -> dict[str, str]:
        """The controls are those of the deck in play, and say nothing of another."""
        is_other = self.deck is not None and self.deck.id != deck.id
        return parameters(stored_lesson(deck) if is_other else self.lesson)


def parameters(lesson: Lesson) -> dict[str, str]:
    """What a link or a game file says of it."""
    values = {"side": lesson.side}
    if lesson.ask != MIXED:
        values["ask"] = lesson.ask
    if lesson.test != NO_TEST:
        values["by"] = date_of(lesson.test)
    return values


def stored_lesson(deck: Deck) -> Lesson:
    return read_lesson(texts_in(load(lesson_key(deck.id))))


def read_lesson(values: dict[str, str]) -> Lesson:
    side = one_of(values.get("side", ""), SIDES, "1")
    return Lesson(side, one_of(values.get("ask", ""), ASKS, MIXED), day_of(values.get("by", "")))


def lesson_key(deck: str) -> str:
    return key_of(LEARN, "lesson", deck)


def address() -> str:
    return window.location.search + window.location.hash[:200]
