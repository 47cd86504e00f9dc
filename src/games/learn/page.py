"""The Learn page: it joins the decks, a person and their lessons to the screens."""

from games.decks.deck import Deck
from games.decks.ui.decks import Decks
from games.decks.ui.host import DeckPage
from games.decks.words import DECK_WORDS
from games.learn.teacher.roster import ROSTER
from games.learn.teacher.sheet import MARKS
from games.learn.teacher.words import TEACHER_WORDS
from games.learn.ui.clock import now
from games.learn.ui.desk import DECK, LIST, TODAY, Desk
from games.learn.ui.hand_in import HandIn
from games.learn.ui.homework import Homework
from games.learn.ui.notes import remember, remembered
from games.learn.ui.sending import Sending
from games.learn.ui.teacher.classes import Classes
from games.learn.ui.teacher.screen import ClassScreen, known_ids
from games.learn.ui.voice import draw_voices
from games.learn.ui.welcome import draw_welcome
from games.learn.upgrade import upgrade
from games.learn.words import WORDS
from games.panels.frame import Frame
from games.panels.screens import current_screen, is_watched, on_watching, show_screen, start_frame
from games.panels.words import FRAME, PANELS
from games.store.keys import read_key
from games.store.people import Household
from games.web.address import arrival, parameter
from games.web.browser import Event, window
from games.web.dom import find, on_click, on_each, set_each, set_text
from games.web.language import reveal, speak
from games.web.speech import on_voices
from games.web.storage import local_store
from games.words import COMMON, RECORDS


async def start() -> None:
    speak(WORDS, TEACHER_WORDS, DECK_WORDS, COMMON, RECORDS, PANELS, FRAME)
    start_frame()
    page = Page()
    await page.open()
    page.listen()
    reveal()
    page.desk.view.present()


class Page:
    def __init__(self) -> None:
        self.people = Household(local_store())
        named = parameter("person")  # After an @, since the first person's id is empty.
        is_followed = arrival() == "navigate"  # After that, someone else may have been chosen.
        if is_followed and named.startswith("@") and self.people.get(named[1:]) is not None:
            self.people.choose(named[1:])
        self.frame = Frame(
            self.people, lambda: self.sending.link(), self.begin, self.follow, self.after_restore
        )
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
        self.desk = Desk(self.homework)
        self.classes = Classes(self.on_class)
        self.teacher = ClassScreen(self.homework, self.classes, self.take_id)
        self.sending: Sending = Sending(self.homework, self.classes, self.teacher.draw)
        self.hand_in = HandIn(self.people, self.desk, self.begin)

    async def open(self) -> None:
        await self.homework.open()
        upgrade(self.homework.store, known_ids(self.decks))
        self.desk.open(self.people.current().id)
        if not self.homework.is_named and not self.homework.is_reloaded:
            self.sending.follow_class()
        await self.begin(self.homework.is_named)

    def listen(self) -> None:
        draw_welcome(list(self.decks.ready.values()))
        on_each("#welcome .tile", "click", self.on_deck)
        on_each("#today ul", "click", self.on_today)
        on_each("#deck, #deck-to-set", "change", lambda event: self.take_id(event.target.value))
        on_each("[data-choice]", "change", self.on_lesson)
        on_each("#new-a-day", "change", self.on_daily)
        on_each("#speech", "change", self.on_speech)
        on_click("#today-start", lambda: self.desk.turn_to(TODAY))
        on_click("#today-more", self.desk.sit_again)
        on_click("#to-today", lambda: self.desk.turn_to(LIST))
        on_watching(self.on_watching)
        self.frame.follow_other_tabs()
        on_voices(lambda: draw_voices(self.desk.view.study))
        window.addEventListener("pagehide", lambda event: self.draw_summary())

    async def begin(self, joins: bool = False) -> None:
        """After any change of the deck, the lesson or the person."""
        is_teaching = self.classes.chosen != "" and self.homework.lesson.given == ""
        if await self.desk.lay(self.people.current().id, joins and not is_teaching):
            set_each(".deck-title", self.homework.current().title)
            find("#speech").checked = remembered("speech") != "off"
            self.frame.share.withdraw()
            self.sending.draw()
            self.draw_people()
            self.teacher.show(self.desk.photos)

    async def take(self, deck: Deck | None, joins: bool = True) -> None:
        set_text(find("#notice"), "")
        self.homework.take(deck)
        self.sending.follow_class()
        if deck is None:
            self.desk.open(self.people.current().id)
        elif joins:
            self.desk.note_mode(DECK)
        await self.begin(joins and deck is not None)

    async def take_id(self, id: str) -> None:
        await self.take(self.decks.find(id))

    async def on_deck(self, event: Event) -> None:
        button = event.target.closest("button")
        if button is not None:
            await self.take_id(button.value)

    async def on_today(self, event: Event) -> None:
        button = event.target.closest(".put")
        if button is None:
            await self.on_deck(event)
        else:
            self.desk.put_away(button.value)

    async def on_deck_changed(self, id: str) -> None:
        deck = self.homework.deck
        if deck is not None and deck.id == id:
            await self.take(self.decks.find(id), False)
        elif self.desk.has(id):
            await self.begin()

    async def on_class(self) -> None:
        self.sending.follow_class()
        await self.begin()

    async def on_lesson(self, event: Event) -> None:
        self.homework.read_control(event.target, self.classes.chosen)
        self.desk.note_mode(DECK)
        await self.begin(event.target.matches("[type=date]"))

    async def on_daily(self, event: Event) -> None:
        self.desk.agenda.set_daily(event.target.value, now())
        await self.begin()

    def on_speech(self, event: Event) -> None:
        remember("speech", "on" if event.target.checked else "off")

    async def on_watching(self) -> None:
        self.draw_summary()
        if current_screen() == "class":
            self.teacher.on_sight()
        self.sending.draw_decks()
        if self.desk.day != now().day and is_watched():  # The tab was left open overnight.
            await self.begin()

    async def after_restore(self) -> None:
        self.decks.follow()
        self.classes.follow()
        upgrade(self.homework.store, known_ids(self.decks))
        if self.homework.deck is None:
            await self.homework.open()
            self.desk.open(self.people.current().id)
        self.homework.follow()
        await self.begin()

    async def follow(self, key: str) -> None:
        """Another tab may have gone on with this sitting, or changed the lesson or the people."""
        if read_key(key).kind in (MARKS, ROSTER) or key == "":
            chosen = self.classes.chosen
            self.classes.draw_menus()
            self.teacher.draw()
            if self.classes.chosen != chosen:  # It was deleted there.
                self.frame.share.withdraw()
                self.sending.draw()
        if self.homework.follow() or self.desk.is_stale(self.people.current().id):
            await self.begin()
        else:
            self.draw_people()

    def draw_summary(self) -> None:
        if self.people.get(self.desk.agenda.progress.person) is not None:
            self.desk.draw()
            self.hand_in.draw()

    def draw_people(self) -> None:
        self.frame.draw_people([self.people.current()])
        self.hand_in.draw()
