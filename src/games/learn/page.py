"""The Learn page: it joins a deck, a person and a lesson into a course, and keeps that current."""

from games.decks.deck import Deck
from games.decks.ui.decks import Decks
from games.decks.ui.host import DeckPage
from games.decks.words import DECK_WORDS
from games.learn.pupil.course import Course
from games.learn.pupil.progress import Progress
from games.learn.pupil.round import STEPS
from games.learn.pupil.study import Study
from games.learn.teacher.roster import ROSTER
from games.learn.teacher.sheet import MARKS
from games.learn.ui import summary
from games.learn.ui.clock import now
from games.learn.ui.hand_in import HandIn
from games.learn.ui.homework import Homework
from games.learn.ui.notes import remember, remembered
from games.learn.ui.photos import readable_photos
from games.learn.ui.sending import Sending
from games.learn.ui.sitting_view import SittingView
from games.learn.ui.teacher import Teacher, known_ids
from games.learn.ui.voice import draw_voices
from games.learn.upgrade import upgrade
from games.learn.words import WORDS
from games.panels.frame import Frame
from games.panels.screens import current_screen, is_watched, on_watching, show_screen, start_frame
from games.panels.share import Link
from games.panels.words import FRAME, PANELS
from games.store.keys import read_key
from games.store.people import Household
from games.web.address import arrival, first_seed, parameter
from games.web.browser import Event, document, window
from games.web.dom import clone, find, on_click, on_each, set_each, set_text
from games.web.language import reveal, say, speak
from games.web.life import is_ready
from games.web.speech import on_voices
from games.web.storage import local_store
from games.web.unicode import normalize
from games.words import COMMON, RECORDS


async def start() -> None:
    speak(WORDS, DECK_WORDS, COMMON, RECORDS, PANELS, FRAME)
    start_frame()
    page = Page()
    await page.homework.open()
    upgrade(page.store, known_ids(page.decks))
    await page.begin()
    page.listen()
    reveal()
    page.view.present()


class Page:
    def __init__(self) -> None:
        self.store = local_store()
        self.people = Household(self.store)
        named = parameter("person")  # After an @, since the first person's id is empty.
        is_followed = arrival() == "navigate"  # After that, someone else may have been chosen.
        if is_followed and named.startswith("@") and self.people.get(named[1:]) is not None:
            self.people.choose(named[1:])
        self.view = SittingView(self.note_sitting, self.draw_summary)
        self.frame = Frame(self.people, self.link, self.begin, self.follow, self.after_restore)
        host = DeckPage(
            own_name="learn",
            other_name="memory",
            current=lambda: self.homework.current(),
            on_play=self.take,
            on_change=self.on_deck_changed,
            parameters=lambda deck: self.sending.parameters_for(deck),
            show_screen=show_screen,
            restore=self.frame.backups.restore,
            keeps_given=True,
        )
        self.decks = Decks(host)
        self.homework: Homework = Homework(self.decks)
        self.teacher = Teacher(self.decks)
        self.sending: Sending = Sending(self.homework)
        self.hand_in = HandIn(self.people, lambda: [self.view.study.course], self.begin)
        self.day = 0  # for which the sitting was planned
        self.sitting = ""  # As this tab last read or stored it.

    def listen(self) -> None:
        for deck in self.decks.ready.values():
            button = clone("#ready-deck")
            button.textContent = deck.title
            button.value = deck.id
            find("#ready").appendChild(button)
        on_each("#ready button", "click", self.on_deck)
        on_each("#deck", "change", self.on_deck)
        on_each("[data-choice]", "change", self.on_lesson)
        on_each("#speech", "change", self.on_speech)
        on_each("#class-text", "input", lambda event: self.teacher.take())
        on_click("#print-test", lambda: self.teacher.print_test(self.homework.lesson.side))
        on_watching(self.on_watching)
        self.frame.follow_other_tabs()
        on_voices(lambda: draw_voices(self.view.study))
        window.addEventListener("pagehide", lambda event: self.draw_summary())

    async def begin(self) -> None:
        """After any change of the deck, the lesson or the person."""
        deck = self.homework.current()
        photos = await readable_photos(self.decks.library, deck)
        if deck.id != self.homework.current().id:
            return
        if len(photos) < len(deck.photo_keys()):
            set_text(find("#notice"), say("photos-unread"))
        document.body.classList.toggle("no-deck", self.homework.deck is None)
        set_each(".deck-title", deck.title)
        self.frame.share.withdraw()
        progress = Progress(self.store, self.people.current().id)
        course = Course(deck, self.homework.lesson, progress, normalize)
        course.inherit(now())
        course.keep_to(list(photos))
        study = Study(course, first_seed(), normalize)
        if self.homework.deck is not None:
            study.open(now(), not is_ready() and arrival() != "navigate")
        self.day = now().day
        self.view.photos = photos
        self.view.show(study)
        self.note_sitting()
        self.draw_people()
        self.draw_summary()
        find("#speech").checked = remembered("speech") != "off"
        draw_voices(study)
        self.sending.draw()
        self.draw_class()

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
        self.homework.read_control(event.target)
        await self.begin()

    def on_speech(self, event: Event) -> None:
        remember("speech", "on" if event.target.checked else "off")

    async def on_watching(self) -> None:
        self.draw_summary()
        if self.day != now().day and is_watched():  # The tab was left open overnight.
            await self.begin()
        if current_screen() == "class":
            self.draw_class()

    async def after_restore(self) -> None:
        self.decks.follow()
        upgrade(self.store, known_ids(self.decks))
        if self.homework.deck is None:
            await self.homework.open()
        self.homework.follow()
        await self.begin()

    async def follow(self, key: str) -> None:
        """Another tab may have gone on with this sitting, or changed the lesson or the people."""
        is_other = self.view.study.course.progress.person != self.people.current().id
        if self.homework.follow() or is_other or self.stored_sitting() != self.sitting:
            await self.begin()
        elif read_key(key).kind in (MARKS, ROSTER):
            self.draw_class()
        else:
            self.draw_people()

    def stored_sitting(self) -> str:
        return self.store.text(self.view.study.course.key(STEPS))

    def note_sitting(self) -> None:
        self.sitting = self.stored_sitting()

    def draw_summary(self) -> None:
        course = self.view.study.course
        deck = self.homework.deck
        summary.draw_summary(course, self.view.photos)
        if deck is not None and self.people.get(course.progress.person) is not None:
            summary.note_due(course, deck)

    def draw_people(self) -> None:
        self.frame.draw_people([self.people.current()])
        self.hand_in.draw()

    async def link(self) -> Link | None:
        return await self.sending.link()

    def draw_class(self) -> None:
        self.teacher.show(self.homework.current(), self.view.photos)
