"""The computer's choice of card. It is told only what everyone at the table has seen."""

from collections.abc import Callable

from games.chance import Chance
from games.memory.odds import Duel
from games.memory.rules import MOST_PAIRS

LEVELS = ["easy", "medium", "hard", "perfect"]
SPANS = [2, 6, 12, 2 * MOST_PAIRS]

Fits = Callable[[int, int], bool]


def choose_card(
    level: str, shown: list[tuple[int, int]], states: list[str], fits: Fits, chance: Chance
) -> int:
    """The place to turn next. `shown` is (place, look) for every flip so far.

    `fits` says whether two looks make a pair, and is asked only about cards that were shown.
    """
    holding = len(shown) % 2 == 1
    # The card in hand lies face up, so it takes no room in memory.
    known = recall(shown[:-1] if holding else shown, SPANS[LEVELS.index(level)])
    places = [place for place, _ in known]
    down = [(place, look) for place, look in known if states[place] == "down"]
    unseen = [
        place for place, state in enumerate(states) if state == "down" and place not in places
    ]
    if not holding:
        free = [(place, look) for place, look in known if states[place] != "matched"]
        for place, look in down:
            if any([at != place and fits(look, other) for at, other in free]):
                return place
        return chance.choice(unseen)
    wanted = shown[-1][1]
    for place, look in down:
        if fits(wanted, look):
            return place
    if level == "perfect":
        left = len([state for state in states if state != "matched"]) // 2
        if len(down) < left and Duel(left).cautious[left][len(down)]:
            return down[0][0]
    return chance.choice(unseen)


def recall(shown: list[tuple[int, int]], span: int) -> list[tuple[int, int]]:
    """The last `span` different cards that were shown, the latest first."""
    known = []
    places: list[int] = []
    for place, look in shown[::-1]:
        if len(places) < span and place not in places:
            places.append(place)
            known.append((place, look))
    return known
