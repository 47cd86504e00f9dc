"""The play screen: one deck's sitting, Today's over all decks, or the list that leads to it."""

from games.decks.deck import Deck
from games.learn.lessons import stored_lesson
from games.learn.pupil.agenda import Agenda, decks_of
from games.learn.pupil.course import Course
from games.learn.pupil.day import Day
from games.learn.pupil.lesson import TEST
from games.learn.pupil.progress import Progress
from games.learn.pupil.round import STEPS
from games.learn.pupil.study import Study
from games.learn.pupil.trial import Trial
from games.learn.ui.clock import now
from games.learn.ui.homework import Homework, wants_today
from games.learn.ui.notes import address, note_values, noted_values
from games.learn.ui.photos import readable_photos
from games.learn.ui.sitting_view import SittingView
from games.learn.ui.summary import WordList, draw_finish
from games.learn.ui.today import draw_today
from games.learn.ui.voice import can_hear, draw_voices
from games.pace import AS_NEEDED
from games.web.address import arrival, first_seed
from games.web.browser import document
from games.web.dom import find, set_text
from games.web.language import say
from games.web.life import is_ready
from games.web.standalone import embedded
from games.web.unicode import normalize

DECK = "deck"
TODAY = "today"
LIST = "list"
MODE = "learn.mode"  # This tab's note of which it shows.


class Desk:
    def __init__(self, homework: Homework) -> None:
        self.homework = homework
        self.store = homework.store
        self.mode = DECK
        self.agenda: Agenda  # `lay` gives it one, and the `course` of the deck in play.
        self.course: Course
        self.photos: dict[str, str] = {}
        self.turn = 0  # Of two calls of `lay` that wait for photos, the later one holds.
        self.day = 0  # for which the sitting was planned
        self.steps = ""  # As this tab last read or stored them.
        self.view = SittingView(self.on_answer, self.draw)
        self.words = WordList()

    def decks_of(self, person: str) -> list[Deck]:
        found = [self.homework.decks.find(id) for id in decks_of(self.store, person)]
        return [deck for deck in found if deck is not None]

    def has(self, deck: str) -> bool:
        return deck in [course.deck.id for course in self.agenda.courses]

    def open(self, person: str) -> None:
        """An address with no deck leads to the list, for someone who has more than the last one."""
        homework = self.homework
        decks = [] if find("#notice").textContent != "" else self.decks_of(person)
        noted = noted_values(MODE).get(address(), "") if arrival() != "navigate" else ""
        if homework.deck is None and len(decks) > 0:
            homework.take(decks[0])
        is_many = any([deck.id != homework.current().id for deck in decks])
        usual = LIST if is_many and not homework.is_named else DECK
        self.note_mode(noted or (TODAY if wants_today() else usual))

    def note_mode(self, mode: str) -> None:
        self.mode = mode
        note_values(MODE, {address(): mode})

    def turn_to(self, mode: str) -> None:
        self.note_mode(mode)
        self.show()

    def sit_again(self) -> None:
        self.turn_to(TODAY)
        self.view.sit_again()

    def put_away(self, deck: str) -> None:
        """Out of Today, or back into it."""
        for course in [it for it in self.agenda.courses if it.deck.id == deck]:
            course.put_in_today(not course.is_in_today(), now())
        self.show()
        find("#today-title").focus()

    async def lay(self, person: str, joins: bool) -> bool:
        """If the deck in play `joins`, it is one of the person's from now on."""
        homework = self.homework
        deck = homework.current()
        decks = [deck] + [it for it in self.decks_of(person) if it.id != deck.id]
        self.turn += 1
        turn = self.turn
        photos: dict[str, str] = {}
        for each in decks:
            photos.update(await readable_photos(homework.decks.library, each))
        if turn != self.turn:
            return False
        progress = Progress(self.store, person)
        courses = []
        for each in decks:
            is_own = each is deck and homework.lesson.ask != TEST
            lesson = homework.lesson if is_own else stored_lesson(self.store, each.id)
            courses.append(Course(each, lesson, progress, normalize))
            courses[-1].inherit(now())
            courses[-1].keep_to(list(photos))
        self.course, self.agenda, self.photos = courses[0], Agenda(progress, courses), photos
        if joins and homework.deck is not None:
            self.course.put_in_today(True, now())
        find("#new-a-day").value = "" if self.agenda.daily == AS_NEEDED else str(self.agenda.daily)
        self.show()
        return True

    def show(self) -> None:
        courses = self.agenda.current(now().day)
        if len(courses) == 0 and (self.mode == TODAY or len(self.agenda.resting()) == 0):
            self.mode = DECK
        courses = [self.course] if self.mode == DECK or len(courses) == 0 else courses
        is_test = self.mode == DECK and self.homework.lesson.ask == TEST
        if is_test:
            study: Study = Trial(self.course, self.homework.lesson, first_seed())
        else:
            study = Study(Day(courses, self.agenda.daily), first_seed())
        study.can_hear = can_hear
        if self.homework.deck is not None:
            # A test's result outlasts whatever lays the desk again, such as another tab.
            study.open(now(), is_test if is_ready() else arrival() != "navigate")
        if any([len(it.words.keys) < len(it.versions.words.keys) for it in courses]):
            set_text(find("#notice"), say("photos-unread"))
        document.body.classList.toggle("no-deck", self.homework.deck is None)
        document.body.classList.toggle("testing", is_test)
        is_homework = any([course.is_homework() for course in courses])
        is_pupil = (
            self.homework.is_sent or is_homework and (wants_today() or self.homework.is_named)
        )
        document.body.classList.toggle("pupil", is_pupil)
        for query in ["#to-hand-in", "#hand-in", "#more"]:
            find(query).classList.toggle("main", is_homework != (query == "#more"))
        is_link = self.homework.is_sent and embedded() == ""
        find("#own-browser").hidden = not is_link or len(self.agenda.days()) > 0
        self.day = now().day
        self.view.show(study, self.photos, self.mode == LIST and self.homework.deck is not None)
        self.note_steps()
        self.draw()
        draw_voices(study)

    def draw(self) -> None:
        """All that reads every word, which is too much after each answer."""
        study = self.view.study
        if study.step is None and self.homework.deck is not None:
            draw_finish(study, self.agenda, self.photos)
        self.words.draw(self.course if self.mode == LIST else study.course, self.photos)
        draw_today(self.agenda, [self.course] if self.mode == DECK else [])

    def stored_steps(self) -> str:
        keys = [round.course.key(STEPS) for round in self.view.study.day.rounds]
        return "".join([self.store.text(key) for key in keys])

    def on_answer(self) -> None:
        find("#own-browser").hidden = True
        self.note_steps()

    def note_steps(self) -> None:
        self.steps = self.stored_steps()

    def is_stale(self, person: str) -> bool:
        """Has another tab gone on with this sitting, or changed the person or their decks?"""
        known = [course.deck.id for course in self.agenda.courses]
        ids = [id for id in decks_of(self.store, person) if id not in known]
        has_more = any([self.homework.decks.find(id) is not None for id in ids])
        is_other = self.agenda.progress.person != person
        return is_other or has_more or self.stored_steps() != self.steps
