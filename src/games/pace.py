"""How much of each deck a day's sitting holds. It needs only counts, so home can tell too."""

from dataclasses import dataclass
from math import ceil

SECONDS_A_STEP = 7
STEPS = 42  # of one deck: about five minutes. A review is one step.
DAYS_STEPS = 84  # of all decks together, unless tests need more
FEWEST_STEPS = 12
NEW_STEPS = 3  # meet, choose, type
USUAL_NEW = 8
MOST_NEW = 15
FEWEST_REVIEWS = 24  # There is room for so many, however many new words a test demands.
AS_NEEDED = -1  # new words a day, where the learner has set no number


@dataclass
class Load:
    """What one deck asks of one person today."""

    test: int  # its day, which may be past
    start: int  # the day from which its words are being met for that test
    due: int
    unmet: int
    met: int  # today
    is_drill: bool  # A new word is asked as if it were a review.
    done: int = -1  # steps of the day's sitting, once that is planned
    left: int = 0

    def has_work(self) -> bool:
        return self.done >= 0 or self.due + self.unmet > 0


@dataclass
class Portion:
    reviews: int
    new: int
    steps: int


def portions(loads: list[Load], today: int, allowed: int) -> list[Portion]:
    """The first decks are served first. So many more new words are `allowed` today."""
    found = []
    room = DAYS_STEPS
    waiting = len([load for load in loads if load.has_work()])
    for load in loads:
        share = min(max(room // max(waiting, 1), FEWEST_STEPS), STEPS)
        if load.done >= 0 or room <= 0 and load.test < today:
            found.append(Portion(0, 0, load.left))
        else:
            found.append(portion(load, today, share, allowed))
        room -= found[-1].steps + max(load.done, 0)
        waiting -= int(load.has_work())
        allowed -= 0 if allowed == AS_NEEDED else found[-1].new
    return found


def portion(load: Load, today: int, room: int, allowed: int) -> Portion:
    """Reviews hold new words back, unless a test or the learner asks for them."""
    cost = 1 if load.is_drill else NEW_STEPS
    new = min((room if load.is_drill else USUAL_NEW) - load.met, (room - load.due) // cost)
    if load.test >= today:
        new = max(new, new_for_test(load, today) - load.met)
    new = min(max(new, 0) if allowed == AS_NEEDED else allowed, load.unmet)
    reviews = min(load.due, max(room - new * cost, FEWEST_REVIEWS if load.test >= today else 0))
    reviews = max(reviews, min(load.due, FEWEST_STEPS))
    return Portion(reviews, new, reviews + new * cost)


def new_for_test(load: Load, today: int) -> int:
    """A day's share, so that all are met in the first half of the time."""
    days = halfway(start_of(load.start, load.test, today), load.test) - today
    return min(ceil((load.unmet + load.met) / days), MOST_NEW)


def start_of(start: int, test: int, today: int) -> int:
    """Whoever is not through by half way starts anew, with half of what is then left."""
    return start if 0 < start <= today < halfway(start, test) else today


def halfway(start: int, test: int) -> int:
    return start + max((test - start) // 2, 1)


def minutes(steps: int) -> int:
    return ceil(steps * SECONDS_A_STEP / 60)
