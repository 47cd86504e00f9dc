"""How one person stands with one word, and when it is due. Days are counted from 1970."""

from games.learn.pupil.fsrs import AGAIN, Trace, bounded, first_trace, interval, reviewed
from games.text import is_digits

# A word's mark, as a hand-in code and the class table have it.
NEW = 0
BEGUN = 1
MISSED = 2
MISSED_OFTEN = 3
KNOWN_AT_LAST = 4  # after a miss
KNOWN = 5
TROUBLE = [0, 1, 3, 4, 1, 0]  # by mark

NO_TEST = 0
DAYS_BEFORE_TEST = 3  # A word is asked on so many days, and once in so many last days.
LONGEST_DELAY = 300  # days. A longer one is more likely a wrong clock than a feat of memory.
PRECISION = 1000


class Standing:
    def __init__(self) -> None:
        self.trace = Trace(0.0, 0.0)
        self.last = 0  # the day on which it was last asked
        self.days = 0  # on how many days it was asked
        self.misses = 0  # in how many sittings
        self.is_known = False  # right at the first try, in the last sitting that asked it

    def after(self, rating: int, is_known: bool, today: int) -> "Standing":
        """After its one rating of a sitting."""
        new = Standing()
        if self.days == 0:
            new.trace = first_trace(rating)
        else:
            planned = interval(self.trace)
            gap = today - self.last
            new.trace = reviewed(
                self.trace, planned if gap > planned + LONGEST_DELAY else gap, rating
            )
        new.last = today
        new.days = self.days + int(today != self.last)
        new.misses = self.misses + int(rating == AGAIN)
        new.is_known = is_known
        return new

    def due(self, today: int, test: int) -> int:
        """The day that FSRS names, or an earlier one if the test needs that."""
        if self.last > today + 1:  # The clock was changed. A journey west explains one day.
            return today
        gap = interval(self.trace) if self.is_known else 1
        if test > today:
            left = test - self.last
            if self.days < DAYS_BEFORE_TEST:
                gap = min(gap, left // (DAYS_BEFORE_TEST + 1 - self.days))
            if left > DAYS_BEFORE_TEST:
                gap = min(gap, left - DAYS_BEFORE_TEST)
        return self.last + max(gap, 1)

    def mark(self) -> int:
        if self.is_known:
            return KNOWN if self.misses == 0 else KNOWN_AT_LAST
        return NEW if self.days == 0 else min(BEGUN + self.misses, MISSED_OFTEN)

    def record(self) -> str:
        trace = [round(PRECISION * part) for part in [self.trace.stability, self.trace.difficulty]]
        numbers = trace + [self.last, self.days, self.misses, int(self.is_known)]
        return " ".join([str(number) for number in numbers])


def read_standing(record: str) -> Standing:
    """A damaged record is a new word's."""
    standing = Standing()
    parts = record.split(" ")
    if len(parts) == 6 and all([is_digits(part) and len(part) < 15 for part in parts]):
        stability, difficulty, last, days, misses, known = [int(part) for part in parts]
        standing.trace = bounded(stability / PRECISION, difficulty / PRECISION)
        standing.last, standing.days, standing.misses = last, days, misses
        standing.is_known = known == 1
    return standing
