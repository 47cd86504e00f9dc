"""A sitting as it is put to the pupil: the question that is up, and the verdict on its answer."""

from games.chance import Chance
from games.decks.card.letters import Normalize
from games.decks.card.parts import Side
from games.decks.deck import Face
from games.learn.marks import pile, piles
from games.learn.pupil.course import Course, Moment
from games.learn.pupil.judge import RIGHT, WRONG
from games.learn.pupil.plan import weakest
from games.learn.pupil.questions import Questions
from games.learn.pupil.round import Round
from games.learn.pupil.sitting import CHOOSE, MEET, Step
from games.pace import AS_NEEDED, portions


class Study:
    """An answer is stored at once, and its `step` stays up with the `verdict` until `go_on`."""

    def __init__(self, course: Course, seed: str, normalize: Normalize) -> None:
        self.course = course
        self.round = Round(course)
        self.seed = seed
        self.normalize = normalize
        self.sides: dict[int, Questions] = {}
        self.step: Step | None = None  # None once the sitting is done.
        self.verdict = ""
        self.choices: list[int] = []  # the words whose answers are offered
        self.piles = piles(course.marks())

    def open(self, now: Moment, is_reload: bool) -> None:
        """After a reload, a verdict that can be overruled is still up."""
        if not self.round.resume(now.day, ""):
            self.plan(now, False)
        self.put_question()
        if is_reload and self.round.can_overrule():
            self.step, self.verdict = self.round.before.steps[0], self.round.verdict
            self.choices = []

    def plan(self, now: Moment, is_extra: bool) -> None:
        course = self.course
        load = course.load(now.day)
        load.met = 0 if is_extra else load.met
        places = self.round.wanted(portions([load], now.day, AS_NEEDED)[0], now.day, set())
        if is_extra and len(places) == 0:
            places = weakest(course.standings(), course.marks())
        self.round.begin(places, Chance(f"{self.seed}/{self.round.sitting.done}"))

    def sit_again(self, now: Moment) -> None:
        """Another sitting, even if nothing is due."""
        self.plan(now, True)
        self.round.save(now)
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
        sitting = self.round.sitting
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
            self.answer(self.questions(self.step.side).verdict(self.step.word, text), text, now)

    def answer_chosen(self, word: int, now: Moment) -> None:
        if self.step is not None:
            self.answer(RIGHT if word == self.step.word else WRONG, "", now)

    def answer(self, verdict: str, typed: str, now: Moment) -> None:
        if self.verdict == "":
            self.verdict = verdict
            self.count(-1)
            self.round.answer(verdict, typed, len(self.choices), now)
            self.count(1)

    def overrule(self, now: Moment) -> None:
        if self.verdict != "" and self.round.can_overrule():
            self.verdict = RIGHT
            self.count(-1)
            self.round.overrule(now)
            self.count(1)

    def count(self, change: int) -> None:
        """Word by word, so that an answer takes no longer in a long deck."""
        if self.step is not None:
            self.piles[pile(self.course.mark(self.step.word))] += change

    def go_on(self, now: Moment) -> bool:
        """From a word that is met, or from a verdict. False if an answer is still owed."""
        if self.step is not None and self.step.kind == MEET:
            self.answer(RIGHT, "", now)
        if self.verdict == "":
            return False
        self.round.go_on(now)
        self.put_question()
        return True
