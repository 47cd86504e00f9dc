"""How one person stands with one word: whether it is known, and when it is due."""

from dataclasses import dataclass

from games.learn import marks
from games.learn.items import numbers_in
from games.learn.pupil.fsrs import AGAIN, HARD, Trace, bounded, first_trace, interval, reviewed

DAYS_BEFORE_TEST = 3  # A word is asked on so many days, and once in so many last days.
LONGEST_WAIT = 2  # days, for a word that is not known yet
LONGEST_DELAY = 300  # days. A longer one is more likely a wrong clock than a feat of memory.
PRECISION = 1000
# Choosing proves a word once luck would do as well only one time in so many, by the word's misses.
ODDS = [64, 256, 1024]

# How its last day went.
FAILED = 0
PASSED = 1
NEARLY = 2


@dataclass
class Answer:
    is_right: bool
    is_recall: bool = False  # It was a word's first try in a sitting, with nothing given away.
    choices: int = 0  # 0 if it was typed
    is_overruled: bool = False


class Standing:
    """Days are counted from 1970."""

    def __init__(self) -> None:
        self.trace = Trace(0.0, 0.0)
        self.last = 0  # the day on which it was last rated
        self.days = 0  # on how many days it was rated
        self.misses = 0  # in how many sittings
        self.outcome = FAILED
        self.shown = 0  # the day on which its answer was last shown
        self.proof = marks.NEW  # or the stage at which it is known
        self.proved = 0  # the day since which it has been known
        self.odds = 1  # against its run of right choices being luck
        self.is_overruled = False  # since it was last recalled unaided

    def copy(self) -> "Standing":
        new = Standing()
        new.trace, new.last, new.days, new.misses = self.trace, self.last, self.days, self.misses
        new.outcome, new.shown, new.odds = self.outcome, self.shown, self.odds
        new.proof, new.proved, new.is_overruled = self.proof, self.proved, self.is_overruled
        return new

    def is_known(self, must_type: bool) -> bool:
        return self.proof != marks.NEW and not (must_type and self.proof == marks.CHOSEN)

    def is_met_on(self, day: int) -> bool:
        return self.days == 1 and self.last == day

    def can_prove(self, today: int) -> bool:
        """A day that is still to come means a wrong clock. A journey west explains one day."""
        return self.days > 0 and (self.shown < today or self.shown > today + 1)

    def answered(self, answer: Answer, today: int) -> "Standing":
        """The one definition of "known": recalled at the first try, on a later day than its answer
        was last shown. Every answer shows it."""
        new = self.copy()
        new.shown = today
        new.is_overruled = self.is_overruled or answer.is_overruled
        if not answer.is_right:
            new.proof, new.odds = marks.NEW, 1
        elif answer.is_recall and self.can_prove(today):
            new.is_overruled = answer.is_overruled
            new.odds = min(self.odds * max(answer.choices, 1), ODDS[-1])
            if answer.choices == 0:
                new.proof = marks.TYPED
            elif self.proof == marks.NEW and new.odds >= ODDS[min(self.misses, len(ODDS) - 1)]:
                new.proof = marks.CHOSEN
        if new.proof != self.proof and self.proof != marks.KNOWN_EARLIER:
            new.proved = today
        return new

    def rated(self, rating: int, today: int) -> "Standing":
        """After its one rating of a sitting. More practice doesn't undo that day's miss."""
        new = self.copy()
        if self.days == 0:
            new.trace = first_trace(rating)
        else:
            planned, gap = interval(self.trace), today - self.last
            gap = planned if gap > planned + LONGEST_DELAY else gap
            new.trace = reviewed(self.trace, gap, rating)
        if rating == AGAIN or today != self.last or self.outcome == PASSED:
            new.outcome = FAILED if rating == AGAIN else NEARLY if rating == HARD else PASSED
        new.last = today
        new.days = self.days + int(today != self.last)
        new.misses = self.misses + int(rating == AGAIN)
        return new

    def due(self, today: int, test: int, must_type: bool) -> int:
        """The day that FSRS names, or an earlier one if a proof or the test needs that."""
        if self.last > today + 1:  # The clock was changed.
            return today
        gap = interval(self.trace)
        if not self.is_known(must_type):
            gap = min(gap, LONGEST_WAIT) if self.outcome == PASSED and self.odds == 1 else 1
        if test > today:
            left = test - self.last
            if self.days < DAYS_BEFORE_TEST:
                gap = min(gap, left // (DAYS_BEFORE_TEST + 1 - self.days))
            if left > DAYS_BEFORE_TEST:
                gap = min(gap, left - DAYS_BEFORE_TEST)
        return self.last + max(gap, 1)

    def mark(self, must_type: bool) -> int:
        if self.is_known(must_type):
            stage = self.proof
        elif self.days == 0 or self.outcome == PASSED:
            stage = marks.ON_ITS_WAY if self.shown > 0 else marks.NEW
        elif self.outcome == NEARLY or self.misses == 0:
            stage = marks.ALMOST
        else:
            stage = marks.MISSED if self.misses == 1 else marks.MISSED_OFTEN
        missed = marks.ONCE_MISSED if self.misses > 0 else 0
        return stage + missed + (marks.OVERRULED if self.is_overruled else 0)

    def record(self) -> str:
        trace = [round(PRECISION * part) for part in [self.trace.stability, self.trace.difficulty]]
        schedule = [self.last, self.days, self.misses, self.outcome]
        proof = [self.shown, self.proof, self.proved, self.odds, int(self.is_overruled)]
        return " ".join([str(number) for number in trace + schedule + proof])


def read_standing(record: str) -> Standing:
    """A damaged record is a new word's. Format 3's ends with the outcome, which was its "known"."""
    standing = Standing()
    numbers = numbers_in(record)
    if len(numbers) == 6:
        was_known = numbers[5] == PASSED and numbers[3] >= 2
        numbers.extend([numbers[2], marks.KNOWN_EARLIER if was_known else marks.NEW, 0, 1, 0])
    if len(numbers) == 11:
        standing.trace = bounded(numbers[0] / PRECISION, numbers[1] / PRECISION)
        standing.last, standing.days, standing.misses, standing.outcome = numbers[2:6]
        standing.shown, proof, standing.proved, standing.odds, overruled = numbers[6:]
        standing.proof = proof if marks.TYPED <= proof < marks.STAGES else marks.NEW
        standing.is_overruled = overruled == 1
    return standing
