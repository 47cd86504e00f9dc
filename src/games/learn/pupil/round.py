"""One deck's part of a day's sitting: its steps are planned and stored, and its answers rated."""

from games.chance import Chance
from games.learn.items import load_texts, put_texts
from games.learn.pupil.course import Course, Moment
from games.learn.pupil.judge import ALMOST, RIGHT, WRONG
from games.learn.pupil.plan import most_due
from games.learn.pupil.sitting import CHOOSE, TYPE, UNRATED, Sitting, read_sitting
from games.learn.pupil.standing import Answer, Standing, read_standing
from games.pace import Load, Portion

STEPS = "steps"  # the kind of its record


class Round:
    def __init__(self, course: Course, places: list[int]) -> None:
        self.course = course
        self.places = places  # of the words that no earlier deck of the day has
        self.heading = ""  # What it was planned for. It is planned anew when that changes.
        self.sitting = Sitting([], 0)
        # The last answer, which may yet be overruled, and how things stood before it.
        self.verdict = ""
        self.typed = ""
        self.before = self.sitting
        self.standing_before = Standing()

    def resume(self, today: int, setting: str) -> bool:
        """False if today has no such sitting yet. One that is over stays over."""
        course, lesson = self.course, self.course.lesson
        self.heading = (
            f"{today} {lesson.side} {lesson.ask} {lesson.test} {course.words.edition} {setting}"
        )
        parts = load_texts(course.store, course.key(STEPS)).get("steps", "").split(";")
        if parts[0] != self.heading or len(parts) < 2:
            return False
        self.sitting = read_sitting(parts[1], course.words.places)
        if len(parts) >= 6 and parts[4] in (ALMOST, WRONG):
            self.before = read_sitting(parts[2], course.words.places)
            self.standing_before = read_standing(parts[3])
            self.verdict = parts[4] if len(self.before.steps) > 0 else ""
            self.typed = ";".join(parts[5:])
        return True

    def load(self, today: int) -> Load:
        course, lesson = self.course, self.course.lesson
        standings = [course.standing(place) for place in self.places]
        unmet = len([it for it in standings if it.days == 0])
        met = len([it for it in standings if it.is_met_on(today)])
        due = course.due_by_day(today, self.places).get(today, 0)
        return Load(lesson.test, course.start(), due, unmet, met, lesson.ask == TYPE)

    def unmet(self) -> int:
        """How many new words are still among its steps."""
        return len(
            {it.word for it in self.sitting.steps if self.course.standing(it.word).days == 0}
        )

    def wanted(self, portion: Portion, today: int) -> list[int]:
        """The places of due words, and then of new ones."""
        course, standings = self.course, self.course.standings()
        due = most_due(standings, course.dues(today, self.places), today, course.lesson.test)
        new = [place for place in self.places if standings[place].days == 0]
        return due[: portion.reviews] + new[: portion.new]

    def begin(self, places: list[int], chance: Chance) -> None:
        course = self.course
        days = {place: course.standing(place).days for place in places}
        self.sitting = Sitting(course.lesson.steps(course.words.pairs, days, chance), 0)
        self.verdict = ""

    def answer(self, verdict: str, typed: str, choices: int, now: Moment) -> None:
        step = self.sitting.steps[0]
        self.before = self.sitting
        self.standing_before = self.course.standing(step.word)
        self.verdict, self.typed = verdict, typed
        self.settle(Answer(verdict == RIGHT, self.is_recall(), choices), now)

    def overrule(self, now: Moment) -> None:
        """The last answer was right after all."""
        self.verdict = RIGHT
        self.settle(Answer(True, self.is_recall(), 0, True), now)

    def is_recall(self) -> bool:
        step = self.before.steps[0]
        return step.kind in (CHOOSE, TYPE) and step.almosts + step.wrongs == 0

    def settle(self, answer: Answer, now: Moment) -> None:
        course = self.course
        standing = self.standing_before.answered(answer, now.day)
        rating = self.before.rating(self.verdict)
        if rating != UNRATED:
            standing = standing.rated(rating, now.day)
        course.progress.put(course.words.keys[self.before.steps[0].word], standing, now.time)
        course.note_practice(now)
        self.sitting = self.before.after(self.verdict)
        self.save(now)

    def can_overrule(self) -> bool:
        return self.verdict in (ALMOST, WRONG) and self.typed != ""

    def go_on(self, now: Moment) -> None:
        was_open = self.can_overrule()
        self.verdict = ""
        if was_open:
            self.save(now)

    def save(self, now: Moment) -> None:
        course, keys = self.course, self.course.words.keys
        parts = [self.heading, self.sitting.record(keys)]
        if self.can_overrule():
            before = [self.before.record(keys), self.standing_before.record()]
            parts.extend([*before, self.verdict, self.typed])
        texts = {"steps": ";".join(parts)}
        course.progress.check(put_texts(course.store, course.key(STEPS), texts, now.time))
