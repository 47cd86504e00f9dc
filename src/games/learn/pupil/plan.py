"""Which words a sitting holds."""

from math import ceil

from games.learn.pupil.standing import Standing

STEPS = 42  # About five minutes, at seven seconds a step. A review is one step.
NEW_STEPS = 3  # meet, choose, type
USUAL_NEW = 8
MOST_NEW = 15
FEWEST_REVIEWS = 16  # There is room for so many, however many new words a test demands.


def plan(standings: list[Standing], today: int, test: int, is_drill: bool) -> list[int]:
    """The places in the deck of the words that are due, and then of new ones.

    A drill asks a new word as if it were a review.
    """
    new = [place for place, standing in enumerate(standings) if standing.days == 0]
    due = due_words(standings, today, test)
    count = new_count(len(new), len(due), today, test)
    reviews = due[: max(STEPS - count * (1 if is_drill else NEW_STEPS), FEWEST_REVIEWS)]
    return reviews + new[: STEPS - len(reviews) if is_drill else count]


def due_words(standings: list[Standing], today: int, test: int) -> list[int]:
    """The longest overdue first, but before a test those that were asked on the fewest days."""
    days = [standing.due(today, test) for standing in standings]
    due = [place for place, day in enumerate(days) if day <= today and standings[place].days > 0]
    return sorted(due, key=lambda place: (standings[place].days * int(test > today), days[place]))


def new_count(unmet: int, due: int, today: int, test: int) -> int:
    """Reviews hold new words back. A test wants them all met in the first half of the time left."""
    count = min(USUAL_NEW, max(STEPS - due, 0) // NEW_STEPS)
    if test >= today:
        count = max(USUAL_NEW, ceil(unmet / max((test - today) // 2, 1)))
    return min(count, unmet, MOST_NEW)


def extra(standings: list[Standing]) -> list[int]:
    """For someone who wants to practise when nothing is due: the weakest words."""
    places = sorted(
        range(len(standings)),
        key=lambda place: (
            standings[place].is_known,
            standings[place].last,
            -standings[place].misses,
        ),
    )
    return places[: STEPS // 2]


def hardest(standings: list[Standing], count: int) -> list[int]:
    missed = [place for place, standing in enumerate(standings) if standing.misses > 0]
    missed.sort(key=lambda place: (standings[place].is_known, -standings[place].misses))
    return missed[:count]
