"""A course as it is put to the pupil: the question that is up, and the verdict on its answer."""

from games.chance import Chance
from games.decks.card.letters import Normalize
from games.decks.card.parts import Side
from games.decks.deck import Face
from games.learn.pupil.course import Course, Moment
from games.learn.pupil.judge import RIGHT, WRONG
from games.learn.pupil.questions import Questions
from games.learn.pupil.sitting import CHOOSE, MEET, Step


class Study:
    """An answer is stored at once, and its `step` stays up with the `verdict` until `go_on`."""

    def __init__(self, course: Course, seed: str, normalize: Normalize) -> None:
        self.course = course
        self.seed = seed
        self.normalize = normalize
        self.sides: dict[int, Questions] = {}
        self.step: Step | None = None  # None once the sitting is done.
        self.verdict = ""
        self.choices: list[int] = []  # the words whose answers are offered

    def open(self, now: Moment) -> None:
        self.course.resume(now, Chance(self.seed))
        self.put_question()

    def sit_again(self, now: Moment) -> None:
        self.course.go_on(now, Chance(f"{self.seed}/{self.course.known}"))
        self.put_question()

    def questions(self, side: int) -> Questions:
        if side not in self.sides:
            self.sides[side] = Questions(self.course.words.pairs, side, self.normalize)
        return self.sides[side]

    def face(self, word: int, side: int) -> Face:
        return self.course.words.pairs[word][side]

    def parts(self, word: int, side: int) -> Side:
        shown = 0 if self.step is None else self.step.side
        questions = self.questions(shown)
        return (questions.prompt_sides if side == shown else questions.answer_sides)[word]

    def put_question(self) -> None:
        sitting = self.course.sitting
        step = sitting.steps[0] if len(sitting.steps) > 0 else None
        self.step = step
        self.verdict = ""
        self.choices = []
        if step is not None and step.kind == CHOOSE:
            company = list({other.word: True for other in sitting.steps})
            chance = Chance(f"{self.seed}/{sitting.done}/{step.word}")
            self.choices = self.questions(step.side).choices(step.word, company, chance)

    def answer_typed(self, text: str, now: Moment) -> None:
        if self.step is not None:
            self.answer(self.questions(self.step.side).verdict(self.step.word, text), now)

    def answer_chosen(self, word: int, now: Moment) -> None:
        if self.step is not None:
            self.answer(RIGHT if word == self.step.word else WRONG, now)

    def answer(self, verdict: str, now: Moment) -> None:
        if self.verdict == "":
            self.verdict = verdict
            self.course.answer(verdict, now)

    def overrule(self, now: Moment) -> None:
        if self.verdict not in ("", RIGHT):
            self.verdict = RIGHT
            self.course.overrule(now)

    def go_on(self, now: Moment) -> bool:
        """From a word that is met, or from a verdict. False if an answer is still owed."""
        if self.step is not None and self.step.kind == MEET:
            self.answer(RIGHT, now)
        if self.verdict == "":
            return False
        self.put_question()
        return True
