"""Which of a deck's words come first. games/pace.py says how many."""

from games.learn.marks import is_known, trouble
from games.learn.pupil.standing import Standing
from games.pace import STEPS


def most_due(standings: list[Standing], dues: dict[int, int], today: int, test: int) -> list[int]:
    """The longest overdue first, but before a test those that were asked on the fewest days."""
    due = [place for place in dues if dues[place] <= today]
    return sorted(due, key=lambda place: (standings[place].days * int(test > today), dues[place]))


def weakest(standings: list[Standing], marks: list[int]) -> list[int]:
    """For someone who wants to practise when nothing is due."""
    places = [place for place, standing in enumerate(standings) if standing.days > 0]
    places.sort(key=lambda at: (is_known(marks[at]), standings[at].last, -trouble(marks[at])))
    return places[: STEPS // 2]


def hardest(marks: list[int], count: int) -> list[int]:
    places = [place for place, mark in enumerate(marks) if trouble(mark) > 0]
    return sorted(places, key=lambda place: -trouble(marks[place]))[:count]
