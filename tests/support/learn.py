"""Learn under CPython: decks, a pupil who answers, and a teacher who reads the codes."""

from random import Random
from unicodedata import normalize

from games.decks.deck import Deck, word
from games.decks.file import Bundle
from games.decks.placing import keep_given, receive
from games.learn.keys import ID, digest
from games.learn.pupil.agenda import Agenda
from games.learn.pupil.course import Course, Moment
from games.learn.pupil.day import Day
from games.learn.pupil.lesson import Lesson
from games.learn.pupil.progress import Progress
from games.learn.pupil.questions import Questions
from games.learn.pupil.sender import Sender
from games.learn.pupil.study import Study
from games.learn.pupil.trial import Trial
from games.learn.teacher.book import book
from games.learn.teacher.code import NOBODY, write_code
from games.learn.teacher.intake import Intake
from games.learn.teacher.roster import Roster
from games.learn.teacher.sheet import Sheet
from games.learn.teacher.shelf import Shelf
from games.learn.teacher.table import ClassTable
from games.learn.upgrade import upgrade
from games.pace import AS_NEEDED
from support.devices import Device, run
from support.midend import random_text

START = 20800  # a day in December 2026
DAY = 86_400_000


def pairs_of(*texts):
    return [(word(left, ""), word(right, "")) for left, right in texts]


def made_up(count, seed="words"):
    """So many pairs of texts, all different."""
    random = Random(seed)
    found = {}
    while len(found) < 2 * count:
        syllables = [random.choice("bdklmnprstvčš") + random.choice("aeiou") for _ in range(4)]
        found["".join(syllables[: random.randint(2, 4)])] = None
    texts = list(found)
    return list(zip(texts[::2], texts[1::2], strict=True))


def questions(*texts, side=0):
    return Questions(pairs_of(*texts), side, normalize)


def on(day):
    return Moment((START + day) * DAY, START + day)


def deck_of(texts, id="deck", version=1):
    deck = Deck(id, id.title(), pairs_of(*texts))
    deck.version = version
    return deck


def lesson_of(side="1", ask="mixed", test=None, **rest):
    return Lesson(side, ask, 0 if test is None else START + test, **rest)


class Pupil:
    def __init__(self, device=None, person=""):
        self.device = device or Device()
        self.store = self.device.store
        self.person = person

    def follow(self, deck):
        """A link to the teacher's deck. Gives the deck as it is then saved here."""
        sent = Deck(deck.id, deck.title, deck.pairs)
        sent.version = deck.version
        run(receive(self.device.library, Bundle(sent, {}), True))
        run(keep_given(self.device.library))
        return self.device.library.find(sent.id)

    def course(self, deck, day=0, progress=None, **lesson):
        progress = progress or Progress(self.store, self.person)
        course = Course(deck, lesson_of(**lesson), progress, normalize)
        course.inherit(on(day))
        return course

    def open(self, deck, day=0, is_reload=False, **lesson):
        study = Study(Day([self.course(deck, day, **lesson)], AS_NEEDED), str(day))
        study.open(on(day), is_reload)
        return study

    def agenda(self, tests, day=0):
        """`tests` has the day of each deck's test."""
        progress = Progress(self.store, self.person)
        courses = [self.course(deck, day, progress, test=test) for deck, test in tests.items()]
        for course in [course for course in courses if not course.is_joined()]:
            course.put_in_today(True, on(day))
        return Agenda(progress, courses)

    def today(self, tests, day=0):
        agenda = self.agenda(tests, day)
        study = Study(Day(agenda.current(START + day), agenda.daily), str(day))
        study.open(on(day), False)
        return study

    def trial(self, deck, day=0, is_reload=False, seed="seed", **lesson):
        trial = Trial(self.course(deck, day), lesson_of(ask="test", **lesson), seed)
        trial.open(on(day), is_reload)
        return trial

    def learn(self, deck, days, missed=(), **lesson):
        """A sitting on each of the days. Gives the last."""
        for day in days:
            study = self.open(deck, day, **lesson)
            sit(study, day, lambda step: "wrong" if step.word in missed else "right")
        return study

    def code(self, deck, name, day=0, **lesson):
        sender = Sender(self.store, self.person)
        sender.sign(name, random_text(), on(day).time)
        return write_code(sender.report(self.course(deck, day, **lesson), on(day)))


def due_by_day(study):
    return study.course.due_by_day(START, study.round.places)


def sit(study, day=0, verdict=lambda step: "right"):
    """To the sitting's end. Gives its steps."""
    steps = []
    while step := study.step:
        steps.append(step)
        if step.kind != "meet":
            study.answer(verdict(step), "" if study.question.offers else "text", on(day))
        study.go_on(on(day))
    return steps


class Teacher:
    def __init__(self, device=None):
        self.device = device or Device()
        self.store = self.device.store

    def save(self, texts, editing=None, title=None):
        title = title or (editing.title if editing else random_text())
        bundle = Bundle(Deck("", title, pairs_of(*texts)), {})
        return self.device.library.find(
            self.device.save_deck(bundle, editing.id if editing else "")
        )

    def shelf(self):
        library = self.device.library
        library.refresh()
        ids = {id: label.id for label in library.labels for id in [label.id, *label.aliases]}
        upgrade(self.store, ids)
        return Shelf(self.store, ids, library.find, normalize)

    def paste(self, *texts):
        intake = Intake(self.shelf())
        intake.take("\n".join(texts))
        return intake

    def table(self, deck, class_id=NOBODY):
        versions = self.shelf().versions(deck.id)
        roster = Roster(self.store, class_id, normalize)
        return ClassTable(Sheet(self.store, class_id, deck.id), roster, versions)

    def add_class(self, name, pupils):
        roster = Roster(self.store, digest(random_text(), ID), normalize)
        roster.edit(name, pupils, random_text, 1)
        return roster

    def set(self, deck, roster, day=0, **lesson):
        sheet = Sheet(self.store, roster.id, deck.id)
        sent = sheet.set_as(lesson_of(**lesson), on(day).time)
        sheet.save()
        Intake(self.shelf()).adopt(roster.id, deck.id)
        return sent

    def book(self, roster):
        return book(self.shelf(), Roster(self.store, roster.id, normalize))

    def known(self, deck, class_id=NOBODY):
        return sorted((row.name, row.known()) for row in self.table(deck, class_id).rows)


def notations(path):
    """For each deck of that file: its language, and its answers with verdicts on typed texts."""
    decks = {}
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("["):
            last = line[1:-1].split()[-1]
            cards = decks.setdefault(line[1:-1], (last if len(last) == 2 else "", []))[1]
        elif "::" in line and not line.startswith("#"):
            text, *groups = [part.strip() for part in line.split("::")]
            kinds = zip(["right", "almost", "wrong"], groups, strict=True)
            cards.append((text, {t: kind for kind, all in kinds if all for t in all.split(" ¦ ")}))
    return decks
