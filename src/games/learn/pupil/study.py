"""A sitting over one deck or several: the question that is up, and the verdict on its answer."""

from collections.abc import Callable

from games.chance import Chance
from games.decks.card.parts import Side
from games.decks.deck import WORD, Face
from games.learn.marks import pile, piles
from games.learn.pupil.asking import Question
from games.learn.pupil.course import Course, Moment
from games.learn.pupil.day import Day
from games.learn.pupil.judge import RIGHT, WRONG
from games.learn.pupil.questions import Questions
from games.learn.pupil.sitting import CHOOSE, MEET, Step


class Study:
    """An answer is stored at once, and its `step` stays up with the `verdict` until `go_on`."""

    def __init__(self, day: Day, seed: str) -> None:
        self.day = day
        self.seed = seed
        self.round = day.rounds[0]  # that of the question
        self.course: Course = self.round.course
        self.question: Question | None = None  # None once the sitting is done, as is the step.
        self.step: Step | None = None
        self.verdict = ""
        self.can_hear: Callable[[Face], bool] = lambda face: False
        self.piles = piles(day.marks())

    def open(self, now: Moment, is_reload: bool) -> None:
        """After a reload, a verdict that can be overruled is still up."""
        self.day.resume(now.day, self.seed)
        self.put_question()
        for round in [it for it in self.day.rounds if it.can_overrule()][:1] if is_reload else []:
            self.round, self.course, self.verdict = round, round.course, round.verdict
            step = round.before.steps[0]
            self.show(round.course.asking().typed(step))

    def sit_again(self, now: Moment) -> None:
        """Another sitting, even if nothing is due."""
        self.day.plan_more(now, self.seed)
        self.put_question()

    def steps(self) -> tuple[int, int]:
        """Those that are done, and those that are left."""
        sittings = [round.sitting for round in self.day.rounds]
        return sum([it.done for it in sittings]), sum([len(it.steps) for it in sittings])

    def questions(self, side: int) -> Questions:
        return self.course.asking().questions(side)

    def face(self, word: int, side: int) -> Face:
        return self.course.words.pairs[word][side]

    def parts(self, word: int, side: int) -> Side:
        return self.course.asking().column(side)[word]

    def show(self, question: Question | None) -> None:
        self.question = question
        self.step = None if question is None else question.step

    def put_question(self) -> None:
        self.verdict = ""
        waiting = [round for round in self.day.rounds if len(round.sitting.steps) > 0]
        if len(waiting) == 0:
            self.show(None)
            return
        self.round, self.course = waiting[0], waiting[0].course
        sitting = self.round.sitting
        step = sitting.steps[0]
        company = list({other.word: True for other in sitting.steps})
        chance = Chance(f"{self.seed}/{sitting.done}/{step.word}")
        may_type = self.course.lesson.ask != CHOOSE
        is_heard = may_type and self.can_hear(self.face(step.word, 1 - step.side))
        self.show(self.course.asking().put(step, company, is_heard, chance))

    def answer_typed(self, text: str, now: Moment) -> None:
        step = self.step
        if step is not None:
            self.answer(self.questions(step.side).verdict(step.word, text), text, now)

    def answer_chosen(self, offer: int, now: Moment) -> None:
        question = self.question
        if question is not None:
            self.answer(RIGHT if offer == question.right else WRONG, "", now)

    def answer(self, verdict: str, typed: str, now: Moment) -> None:
        question = self.question
        if question is not None and self.verdict == "":
            self.verdict = verdict
            self.day.save_plan(now)
            self.count(-1)
            self.round.answer(verdict, typed, len(question.offers), now)
            self.count(1)

    def can_overrule(self) -> bool:
        return self.verdict != "" and self.round.can_overrule()

    def overrule(self, now: Moment) -> None:
        if self.can_overrule():
            self.verdict = RIGHT
            self.count(-1)
            self.round.overrule(now)
            self.count(1)

    def can_claim(self) -> bool:
        """May the pupil say that they know this new word already?"""
        step = self.step
        is_new = step is not None and step.kind == MEET and self.course.lesson.ask != CHOOSE
        return is_new and step is not None and self.face(step.word, 1 - step.side).kind == WORD

    def claim(self, now: Moment) -> None:
        if self.can_claim():
            self.round.sitting = self.round.sitting.claimed()
            self.day.save_plan(now)
            self.round.save(now)
            self.put_question()

    def count(self, change: int) -> None:
        """Word by word, so that an answer takes no longer in a long deck."""
        step = self.step
        if step is not None:
            self.piles[pile(self.course.mark(step.word))] += change

    def go_on(self, now: Moment) -> bool:
        """From a word that is met, or from a verdict. False if an answer is still owed."""
        step = self.step
        if step is not None and step.kind == MEET:
            self.answer(RIGHT, "", now)
        if self.verdict == "":
            return False
        self.round.go_on(now)
        self.put_question()
        return True
