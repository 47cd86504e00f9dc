"""The Learn page: it keeps the deck, the person and the lesson current, for what loads later."""

from typing import TYPE_CHECKING

from games.decks.deck import Deck
from games.decks.ready import PREFIX, READY
from games.decks.ui.entry import Decks
from games.decks.ui.host import DeckPage
from games.decks.ui.words import DECK_WORDS
from games.learn.editions import CLASSES, note_edition
from games.learn.keys import Words
from games.learn.ui.homework import Homework
from games.learn.ui.pupil import draw_pupil, keep_pupil
from games.learn.words import WORDS
from games.panels.backups import Backups
from games.panels.opening import open_frame
from games.panels.screens import current_screen, on_watching, show_screen, start_frame
from games.panels.whose import draw_whose
from games.people import Household
from games.web.address import arrival, fragment_parameter, parameter
from games.web.browser import Event, document
from games.web.dom import clone, find, on_click, on_each, set_each, set_text
from games.web.language import is_revealed, reveal, say
from games.web.later import after_first_game, load_part
from games.web.share import share, withdraw_share
from games.web.storage import local_store, on_other_tab

if TYPE_CHECKING:
    from games.learn.ui import practice, teacher
    from games.learn.ui.practice import Practice
    from games.learn.ui.teacher import Teacher
    from games.panels.progress import household
    from games.panels.progress.household import PeoplePanel


async def start() -> None:
    open_frame(WORDS, DECK_WORDS)
    start_frame()
    page = Page()
    if fragment_parameter("deck") != "":
        _ = load_part(practice.start)  # Beside the code that reads the link, and not after it.
    await page.homework.open()
    await page.begin()
    page.listen()
    reveal()
    if page.practice is not None:
        page.practice.view.present()
    await after_first_game()
    _ = page.load_people()
    if page.homework.deck is None:
        await page.load_practice()


class Page:
    def __init__(self) -> None:
        self.store = local_store()
        self.people = Household(self.store)
        named = parameter("person")  # After an @, since the first person's id is empty.
        is_followed = arrival() == "navigate"  # After that, someone else may have been chosen.
        if is_followed and named.startswith("@") and self.people.get(named[1:]) is not None:
            self.people.choose(named[1:])
        host = DeckPage(
            own_name="learn",
            other_name="memory",
            current=lambda: self.homework.current(),
            on_play=self.take,
            on_change=self.on_deck_changed,
            parameters=self.parameters_for,
            show_screen=show_screen,
            restore=Backups(self.after_restore).restore,
            keeps_given=True,
        )
        self.decks = Decks(host)
        self.homework: Homework = Homework(self.decks)
        self.panel: PeoplePanel | None = None
        self.practice: Practice | None = None
        self.teacher: Teacher | None = None
        self.words = Words([], "")
        self.photos: dict[str, str] = {}

    def listen(self) -> None:
        for named in READY:
            button = clone("#ready-deck")
            button.textContent = say(f"ready-{named}")
            button.value = PREFIX + named
            find("#ready").appendChild(button)
        on_each("#ready button", "click", self.on_deck)
        on_each("#deck", "change", self.on_deck)
        on_each("#side, #ask, #by", "change", self.on_lesson)
        on_each("#speech", "change", self.on_speech)
        on_each("#pupil", "input", lambda event: keep_pupil(self.people))
        on_each("#class-text", "input", self.on_codes)
        on_click("#hand-in", self.hand_in)
        on_click("#share", self.share)
        on_click("#print-test", self.print_test)
        on_watching(self.on_watching)
        on_other_tab(self.follow)

    async def begin(self) -> None:
        """After any change of the deck, the lesson or the person."""
        deck = self.homework.current()
        withdraw_share()
        is_wanted = self.homework.deck is not None or is_revealed()
        kind = await load_part(practice.start) if is_wanted else None
        photos = await self.decks.photos(deck) or {}
        if deck.id != self.homework.current().id:
            return
        if len(photos) < len(deck.photo_keys()):
            set_text(find("#notice"), say("photos-unread"))
        document.body.classList.toggle("no-deck", self.homework.deck is None or kind is None)
        set_each(".deck-title", deck.title)
        self.words = Words(deck.pairs, deck.id)
        self.photos = photos
        self.draw_people()
        if kind is not None:
            self.practice = self.practice or kind(self.people, self.homework)
            self.practice.begin(self.words, photos)
        elif self.homework.deck is not None:
            set_text(find("#notice"), say("panel-missing"))
        if self.teacher is not None or len(self.store.keys_under(CLASSES)) > 0:
            _ = self.load_teacher()

    async def load_practice(self) -> "Practice | None":
        if self.practice is None:
            await self.begin()
        return self.practice

    async def take(self, deck: Deck | None) -> None:
        self.draw_summary()  # Of the deck that is left.
        set_text(find("#notice"), "")
        set_each("#class-notice, #hardest-notice", "")
        find("#class-text").value = ""
        self.homework.take(deck)
        await self.begin()

    async def on_deck(self, event: Event) -> None:
        await self.take(self.decks.find(event.target.value))

    async def on_deck_changed(self, id: str) -> None:
        if self.homework.deck is not None and self.homework.deck.id == id:
            await self.take(self.decks.find(id))

    async def on_lesson(self, event: Event) -> None:
        self.homework.read_controls()
        await self.begin()

    def on_speech(self, event: Event) -> None:
        self.homework.remember("speech", "on" if event.target.checked else "off")

    def on_watching(self) -> None:
        self.draw_summary()
        if current_screen() == "class":
            _ = self.load_teacher()

    async def after_restore(self) -> None:
        await self.decks.follow()
        if self.homework.deck is None:
            await self.homework.open()
        self.homework.follow()
        await self.begin()

    async def follow(self, key: str) -> None:
        """Another tab may have changed the lesson, the people, the sitting or the class."""
        if self.homework.follow() or (self.practice is not None and self.practice.is_stale()):
            await self.begin()
        elif key.startswith(CLASSES):
            await self.load_teacher()
        else:
            self.draw_people()

    def draw_summary(self) -> None:
        if self.practice is not None:
            self.practice.draw_summary()

    def draw_people(self) -> None:
        draw_whose(self.people, [self.people.current()])
        draw_pupil(self.people)
        if self.panel is not None:
            self.panel.draw()

    async def load_people(self) -> None:
        kind = await load_part(household.start)
        if kind is None:
            set_text(find("#person-notice"), say("panel-missing"))
        else:
            self.panel = kind(self.people, self.begin)
            self.panel.draw()

    async def hand_in(self) -> None:
        loaded = await self.load_practice()
        if loaded is None:
            set_text(find("#hand-in-notice"), say("panel-missing"))
        else:
            await loaded.hand_in()

    def parameters_for(self, deck: Deck) -> dict[str, str]:
        """The deck is on its way to pupils, whose codes must be read even after it is edited."""
        note_edition(self.store, Words(deck.pairs, deck.id))
        return self.homework.parameters_for(deck)

    async def share(self) -> None:
        deck = self.homework.current()
        link = await self.decks.link(deck)
        if link is None:
            set_text(find("#share-notice"), say("no-link"))
        else:
            await share({**link.query, **self.parameters_for(deck)}, link.fragment, "")

    async def load_teacher(self) -> "Teacher | None":
        kind = await load_part(teacher.start)
        if kind is None:
            set_text(find("#class-notice"), say("panel-missing"))
            return None
        shown = self.teacher or kind(self.decks)
        self.teacher = shown
        shown.show(self.homework.current(), self.words, self.photos)
        return shown

    async def on_codes(self, event: Event) -> None:
        loaded = await self.load_teacher()
        if loaded is not None:
            loaded.take()

    async def print_test(self) -> None:
        loaded = await self.load_teacher()
        if loaded is not None:
            await loaded.print_test(self.homework.lesson.side)
