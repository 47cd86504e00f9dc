from games.chance import Chance
from games.decks.deck import word
from games.learn.classroom import Classroom
from games.learn.code import write_code
from games.learn.course import Course, Moment
from games.learn.keys import Words
from games.learn.lesson import Lesson
from games.learn.plan import hardest
from games.learn.progress import Progress
from games.learn.questions import Questions
from games.learn.spelling import differences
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
        words = Words([(word(left, ""), word(right, "")) for left, right in texts])
        self.now = Moment(now[0], now[1])
        self.chance = Chance(words.edition)
        self.course = Course(words, Progress(self.store, ""), Lesson(*lesson), self.now)
        self.sides = [Questions(words.pairs, side, normalize) for side in [0, 1]]
        self.course.resume(self.now, self.chance)
        if self.course.sitting.kind() == "done":
            self.course.go_on(self.now, self.chance)
        standings = self.course.standings()
        due = [[day, count] for day, count in self.course.due_by_day(now[1]).items()]
        records = [standing.record() for standing in standings]
        return [self.sides[0].letters(), records, hardest(standings, 3), due]

    def act(self, kind, values):
        if kind == "open":
            return self.open(values[0], values[1], values[2])
        if kind == "type":
            step = self.course.sitting.steps[0]
            asked = self.sides[step.side]
            verdict = asked.verdict(step.word, values[0])
            self.course.answer(verdict, self.now)
            runs = differences(asked.answers[step.word].text, values[0])
            return [verdict, runs, asked.choices(step.word, [0, 1], self.chance)]
        if kind == "overrule":
            self.course.overrule(self.now)
            return None
        if kind == "hand-in":
            return write_code(self.course.report(values[0], self.now))
        room = Classroom(self.store, self.course.words)
        got = room.take(values[0])
        marks = [room.marks(report) for report in room.reports.values()]
        is_noted = room.note_edition() and room.remove(values[1])
        return [got.taken, got.same, got.cut, got.foreign, marks, room.hardest_first(), is_noted]
