"""A pupil's sittings and a teacher's tables, on one store."""

from drivers.disk import Disk
from games.decks.deck import Deck, photo, word
from games.decks.earlier import put_away
from games.learn import lessons
from games.learn.keys import Words
from games.learn.marks import TYPED
from games.learn.pupil.course import Course, Moment
from games.learn.pupil.plan import hardest
from games.learn.pupil.progress import Progress
from games.learn.pupil.sender import Sender, bearer
from games.learn.pupil.spelling import differences
from games.learn.pupil.study import Study
from games.learn.teacher.code import NOBODY, write_code
from games.learn.teacher.exam import exam
from games.learn.teacher.intake import Intake, Shelf
from games.learn.teacher.roster import Roster
from games.learn.teacher.sheet import Sheet
from games.learn.teacher.table import Table
from games.learn.upgrade import upgrade
from games.records import Store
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
        self.now = Moment(0, 0)

    def step(self, kind, values):
        if kind in ("store", "deck", "day"):
            return self.prepare(kind, values)
        if kind in ("paste", "table"):
            return self.teach(kind, values)
        outcome = self.open(values) if kind == "open" else self.act(kind, values)
        study = self.study
        return [outcome, study.piles, study.round.sitting.record(study.course.words.keys)]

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
        return [lessons.values_of(lesson), Words(self.decks[id].pairs).edition]

    def course(self, id, progress):
        course = Course(self.decks[id], lessons.stored_lesson(self.store, id), progress, normalize)
        course.inherit(self.now)
        course.keep_to(["kept/0"])
        return course

    def open(self, values):
        course = self.course(values[0], Progress(self.store, ""))
        self.study = Study(course, course.words.edition, normalize)
        self.study.open(self.now, values[1])
        if self.study.step is None:
            self.study.sit_again(self.now)
        due = [[day, count] for day, count in course.due_by_day(self.now.day).items()]
        records = [standing.record() for standing in course.standings()]
        paper = [prompt.text for prompt, _ in exam(course.words, course.lesson.side)[1]]
        letters = self.study.questions(0).letters()
        return [letters, records, hardest(course.marks(), 3), due, paper, course.is_homework()]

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
            return [study.go_on(self.now), study.choices]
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
        sheet, roster = Sheet(self.store, NOBODY, values[0]), Roster(self.store, NOBODY)
        table = Table(sheet, roster, shelf.versions(values[0]))
        for rows in table.namesakes():
            roster.assign(rows[1].senders, rows[0].id, self.now.time)
        for row in table.rows[: values[1]]:
            sheet.remove(row.senders[0])
        counts = [[r.known(), r.failing(), r.overruled(), r.count(TYPED)] for r in table.rows]
        return [[row.marks for row in table.rows], counts, table.hardest_first(), sheet.save()]
