"""A pupil's sittings and a teacher's tables, on one store."""

from drivers.disk import Disk
from games.chance import Chance
from games.decks.card.sides import read_cards
from games.decks.deck import Deck, photo, word
from games.decks.earlier import put_away
from games.decks.labels import label_for, label_key
from games.home.due import todays
from games.learn import lessons
from games.learn.keys import Words
from games.learn.marks import TYPED
from games.learn.pupil.agenda import Agenda, decks_of
from games.learn.pupil.course import Course, Moment
from games.learn.pupil.day import Day
from games.learn.pupil.plan import hardest
from games.learn.pupil.progress import Progress
from games.learn.pupil.sender import Sender, bearer, to_hand_in
from games.learn.pupil.spelling import differences
from games.learn.pupil.study import Study
from games.learn.pupil.trial import Trial
from games.learn.teacher.book import book
from games.learn.teacher.code import NOBODY, write_code
from games.learn.teacher.exam import exam, writable
from games.learn.teacher.intake import Intake
from games.learn.teacher.names import read_names
from games.learn.teacher.roster import APART, Roster
from games.learn.teacher.sheet import Sheet
from games.learn.teacher.shelf import Shelf
from games.learn.teacher.table import ClassTable
from games.learn.upgrade import upgrade
from games.pace import minutes
from games.records import FIRST, Store
from games.store.people import Household


def normalize(form, text):
    """Enough of it for one letter. The whole is the platform's own."""
    return text.replace("č", "c\u030c") if form == "NFD" else text.replace("c\u030c", "č")


def face(text):
    return photo(text) if text.endswith("/0") else word(text, "")


class Driver:
    def __init__(self):
        self.store = Store(Disk())
        self.decks = {}
        self.count = 0
        self.now = Moment(0, 0)

    def step(self, kind, values):
        if kind in ("store", "deck", "day"):
            return self.prepare(kind, values)
        if kind in ("class", "set", "paste", "table"):
            return self.teach(kind, values)
        outcome = self.open(values) if kind == "open" else self.act(kind, values)
        study = self.study
        return [outcome, study.piles, list(study.steps())]

    def random(self):
        self.count += 1
        return str(self.count)

    def prepare(self, kind, values):
        if kind == "store":
            for key in values[0]:
                self.store.put_raw(key, values[0][key])
            upgrade(self.store, {id: id for id in self.decks})
            return self.store.keys_under("learn.")
        if kind == "day":
            self.now = Moment(values[0] * 86400000, values[0])
            return values[0]
        id, texts, link = values
        if id in self.decks:
            put_away(self.store, self.decks[id], self.now.time)
        self.decks[id] = Deck(id, id, [(face(left), face(right)) for left, right in texts])
        kept, sent = lessons.stored_lesson(self.store, id), lessons.read_lesson(link)
        lesson = lessons.changed_to(kept, sent, self.now.time)
        lesson = lessons.received(kept, sent, False) if "set" in link else lesson
        lessons.keep_lesson(self.store, id, lesson, self.now.time)
        label = label_for(self.decks[id], 1).record()
        self.store.save(label_key(id), FIRST, label)
        return [lessons.values_of(lesson), Words(self.decks[id].pairs).edition]

    def course(self, id, progress):
        course = Course(self.decks[id], lessons.stored_lesson(self.store, id), progress, normalize)
        course.inherit(self.now)
        course.keep_to(["kept/0"])
        return course

    def open(self, values):
        id, is_reload, is_today, daily = values
        now, progress = self.now, Progress(self.store, "")
        courses = {each: self.course(each, progress) for each in self.decks}
        course = courses[id]
        course.put_in_today(is_today or daily == "", now)
        Agenda(progress, []).set_daily(daily, now)
        self.agenda = agenda = Agenda(progress, list(courses.values()))
        if course.lesson.ask == "test" and not is_today:
            self.study = Trial(course, course.lesson, "seed")
        else:
            day = Day(agenda.current(now.day) if is_today else [course], agenda.daily)
            self.study = Study(day, course.words.edition)
        self.study.can_hear = lambda face: face.kind == "word"
        self.study.open(now, is_reload)
        if self.study.step is None:
            self.study.sit_again(now)
        if course.is_at_stake(0, now.day):
            course.peek(0, now)
        cards = read_cards(course.words.pairs, normalize)
        paper = exam(cards, writable(course.words.pairs), course.lesson, Chance(id))[1]
        return [
            self.study.questions(0).letters(),
            [standing.record() for standing in course.standings()],
            hardest(course.marks(), 3),
            [task.answer.text for task in paper],
            [list(agenda.today(now).gains(now.day)), agenda.days(), decks_of(self.store, "")],
            [minutes(today.steps) for today in todays(self.store, now.day + int(is_reload))],
            [each.deck.id for each in to_hand_in(agenda.courses, now.day)],
        ]

    def act(self, kind, values):
        study = self.study
        if kind == "type":
            study.answer_typed(values[0], self.now)
            answer = study.face(study.step.word, 1 - study.step.side).text
            return [study.verdict, differences(answer, values[0])]
        if kind == "choose":
            study.answer_chosen(values[0], self.now)
            return study.verdict
        if kind == "overrule":
            study.overrule(self.now)
            return study.verdict
        if kind == "next":
            is_on = study.go_on(self.now)
            return [is_on, [face.text for face in study.question.offers] if study.question else []]
        if kind == "claim":
            study.claim(self.now)
            return study.verdict
        whose = bearer(Household(self.store), values[0], normalize)
        sender = Sender(self.store, values[1])
        sender.sign(values[0], values[1], self.now.time)
        return [write_code(sender.report(study.course, self.now)), whose]

    def teach(self, kind, values):
        ids = {id: id for id in self.decks}
        shelf = Shelf(self.store, ids, lambda id: self.decks.get(id), normalize)
        if kind == "paste":
            intake = Intake(shelf)
            intake.take(values[0])
            return [intake.read, intake.left_out]
        roster = Roster(self.store, values[0], normalize)
        if kind == "class":
            roster.edit(values[0], read_names(values[1], normalize), self.random, self.now.time)
            if values[1] == "":
                roster.erase()
            return roster.pupils
        sheet = Sheet(self.store, roster.id, values[1])
        if kind == "set":
            lesson = sheet.set_as(lessons.stored_lesson(self.store, values[1]), self.now.time)
            sheet.save()
            Intake(shelf).adopt(roster.id, values[1])
            return [lessons.values_of(lesson), sheet.is_set()]
        table = ClassTable(sheet, roster, shelf.versions(values[1]))
        for rows in table.namesakes():
            roster.assign(rows[1].reports, rows[0].id, self.now.time)
        for row in [] if roster.id == NOBODY else table.strays[:1]:
            roster.assign(row.reports, (roster.likely(row.name) + [APART])[0], self.now.time)
        for row in table.rows[: values[2]]:
            sheet.remove(row.reports[0].sender)
        rows = [
            [row.marks, row.overruled(), row.count(TYPED), table.why_behind(row, self.now.day)]
            for row in table.rows
        ]
        missing = [each.missing() for each in book(shelf, roster)]
        return [rows, table.hardest_first(), len(table.failing(0)), missing, sheet.save()]
