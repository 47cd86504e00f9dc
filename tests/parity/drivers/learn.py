from games.decks.deck import word
from games.learn.keys import Words
from games.learn.pupil.course import Course, Moment
from games.learn.pupil.lesson import Lesson
from games.learn.pupil.plan import hardest
from games.learn.pupil.progress import Progress
from games.learn.pupil.spelling import differences
from games.learn.pupil.study import Study
from games.learn.teacher.classroom import Classroom
from games.learn.teacher.code import write_code
from games.learn.teacher.editions import note_edition
from games.learn.teacher.exam import exam
from games.records import Store


def normalize(form, text):
    """Enough of it for one letter. The whole is the platform's own."""
    return text.replace("č", "c\u030c") if form == "NFD" else text.replace("c\u030c", "č")


class Disk:
    """Learn never changes a record that it has saved, so a record can be its own text."""

    def __init__(self):
        self.records = {}

    def read(self, key):
        return self.records.get(key, "")

    def write(self, key, text):
        self.records[key] = text
        return True

    def erase(self, key):
        self.records.pop(key, "")

    def listing(self):
        return list(self.records)

    def parse(self, text):
        return text

    def dump(self, record):
        return record


class Driver:
    def __init__(self):
        self.store = Store(Disk())

    def step(self, kind, values):
        outcome = self.act(kind, values)
        course = self.course
        return [outcome, course.known, course.days(), course.sitting.record(course.words.keys)]

    def open(self, texts, lesson, now):
        words = Words([(word(left, ""), word(right, "")) for left, right in texts], "deck")
        self.now = Moment(now[0], now[1])
        self.course = Course(words, Progress(self.store, ""), Lesson(*lesson), self.now)
        self.study = Study(self.course, words.edition, normalize)
        self.study.open(self.now)
        if self.study.step is None:
            self.study.sit_again(self.now)
        standings = self.course.standings()
        due = [[day, count] for day, count in self.course.due_by_day(now[1]).items()]
        records = [standing.record() for standing in standings]
        paper = [prompt.text for prompt, _ in exam(words, lesson[0])[1]]
        return [self.study.questions(0).letters(), records, hardest(standings, 3), due, paper]

    def act(self, kind, values):
        if kind == "open":
            return self.open(values[0], values[1], values[2])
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
        if kind == "hand-in":
            return write_code(self.course.report(values[0], self.now))
        room = Classroom(self.store, self.course.words)
        got = room.take(values[0])
        marks = [room.marks(report) for report in room.reports.values()]
        is_noted = note_edition(self.store, room.words) and room.remove(values[1])
        return [got.taken, got.same, got.cut, got.foreign, marks, room.hardest_first(), is_noted]
