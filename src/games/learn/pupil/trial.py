"""A test: one try at each word, and the answers only at the end.

Each answer is stored at once, so a reload or the link goes on with the same attempt.
"""

from dataclasses import dataclass

from games.chance import Chance
from games.learn.items import load_texts, put_texts
from games.learn.keys import digest, written
from games.learn.marks import piles
from games.learn.pupil.course import SCORE, Course, Moment
from games.learn.pupil.day import Day
from games.learn.pupil.fsrs import AGAIN, GOOD, HARD
from games.learn.pupil.judge import ALMOST, RIGHT, WRONG
from games.learn.pupil.lesson import Lesson, shuffled
from games.learn.pupil.round import STEPS
from games.learn.pupil.sitting import Step
from games.learn.pupil.standing import Answer
from games.learn.pupil.study import Study
from games.pace import AS_NEEDED

TAKEN = "taken"  # in place of a verdict
RATINGS = {RIGHT: GOOD, ALMOST: HARD, WRONG: AGAIN}


@dataclass
class Try:
    step: Step
    verdict: str = ""  # until it is answered
    typed: str = ""
    choices: int = 0


class Trial(Study):
    def __init__(self, course: Course, lesson: Lesson, seed: str) -> None:
        super().__init__(Day([course], AS_NEEDED), seed)
        self.lesson = lesson
        self.tag = digest(f"{lesson.version} {lesson.count} {lesson.side}", 3)
        self.tries: list[Try] = []
        self.attempt = 1

    def open(self, now: Moment, is_reload: bool) -> None:
        """A finished attempt stays up only after a reload."""
        texts = load_texts(self.course.store, self.course.key(STEPS))
        attempt, *lines = texts.get(f"test {self.tag}", "0").split("\n")
        self.attempt = int(attempt) if attempt.isdecimal() else 0
        places = self.course.words.places
        for key, side, verdict, choices, typed in [
            it.split("\t") for it in lines if it.count("\t") == 4
        ]:
            if key in places and verdict in ["", *RATINGS] and choices.isdecimal():
                step = self.lesson.last_step(self.course.words.pairs, places[key], int(side == "1"))
                self.tries.append(Try(step, verdict, typed, int(choices)))
        if len(self.tries) == 0 or self.steps()[1] == 0 and not is_reload:
            self.sit_again(now)
        self.put_question()

    def sit_again(self, now: Moment) -> None:
        """All who have the teacher's link get the same words, each in an order of their own."""
        pairs, lesson = self.course.words.pairs, self.lesson
        self.attempt += 1
        is_sent = lesson.version == lesson.sent > 0 and self.attempt == 1
        chance = Chance(str(lesson.version) if is_sent else f"{self.seed}/{self.attempt}")
        places = shuffled(list(range(len(pairs))), chance)[: lesson.count]
        self.tries = [
            Try(lesson.last_step(pairs, place, lesson.shown(place)))
            for place in shuffled(places, Chance(self.seed))
        ]
        self.put_question()

    def steps(self) -> tuple[int, int]:
        done = len([each for each in self.tries if each.verdict != ""])
        return done, len(self.tries) - done

    def score(self) -> int:
        return len([each for each in self.tries if each.verdict == RIGHT])

    def put_question(self) -> None:
        self.verdict = ""
        waiting = [each.step for each in self.tries if each.verdict == ""]
        if len(waiting) == 0:
            self.show(None)
        else:
            chance = Chance(f"{self.seed}/{waiting[0].word}")
            self.show(self.course.asking().put(waiting[0], [], False, chance))

    def answer(self, verdict: str, typed: str, now: Moment) -> None:
        question = self.question
        if question is not None and self.verdict == "":
            self.verdict = TAKEN
            current = [each for each in self.tries if each.verdict == ""][0]
            current.verdict, current.typed, current.choices = verdict, typed, len(question.offers)
            self.save(now)
            if self.steps()[1] == 0:
                self.finish(now)

    def save(self, now: Moment) -> None:
        course = self.course
        lines = [
            f"{course.words.keys[it.step.word]}\t{it.step.side}\t{it.verdict}\t{it.choices}\t{it.typed}"
            for it in self.tries
        ]
        texts = {f"test {self.tag}": "\n".join([str(self.attempt), *lines])}
        course.progress.check(put_texts(course.store, course.key(STEPS), texts, now.time))

    def finish(self, now: Moment) -> None:
        course = self.course
        for each in self.tries:
            answer = Answer(each.verdict == RIGHT, True, each.choices)
            standing = course.standing(each.step.word).answered(answer, now.day)
            standing = standing.rated(RATINGS[each.verdict], now.day)
            course.progress.put(course.words.keys[each.step.word], standing, now.time)
        course.note_practice(now)
        if self.is_reported() and SCORE + self.tag not in course.notes:
            score = self.tag + written(self.score(), 2) + written(len(self.tries), 2)
            course.note({SCORE + self.tag: score}, now)

    def is_reported(self) -> bool:
        """A test that pupils set themselves on their homework is their own affair."""
        return self.lesson.given == "" or self.lesson.version == self.lesson.sent

    def first_score(self) -> str:
        """As a code has it, or ""."""
        return self.course.notes.get(SCORE + self.tag, "")

    def can_overrule(self) -> bool:
        return False

    def go_on(self, now: Moment) -> bool:
        if self.verdict == "":
            return False
        self.put_question()
        if self.step is None:
            self.piles = piles(self.day.marks())
        return True
