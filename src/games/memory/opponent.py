"""The computer's choice of card. It is told only what everyone at the table has seen."""

from games.chance import Chance
from games.memory.odds import Duel
from games.memory.rules import MOST_PAIRS

LEVELS = ["easy", "medium", "hard", "perfect"]
SPANS = [2, 6, 12, 2 * MOST_PAIRS]


def choose(level: str, shown: list[tuple[int, int]], states: list[str], chance: Chance) -> int:
    """The place to turn next. `shown` is (place, pair) for every flip so far."""
    holding = len(shown) % 2 == 1
    # The card in hand lies face up, so it takes no room in memory.
    known = recall(shown[:-1] if holding else shown, SPANS[LEVELS.index(level)])
    places = [place for place, _ in known]
    down = [(place, pair) for place, pair in known if states[place] == "down"]
    unseen = [
        place for place, state in enumerate(states) if state == "down" and place not in places
    ]
    if not holding:
        for place, pair in down:
            if len([other for other, same in known if same == pair]) == 2:
                return place
        return chance.choice(unseen)
    wanted = shown[len(shown) - 1][1]
    for place, pair in down:
        if pair == wanted:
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
    for place, pair in shown[::-1]:
        if len(places) < span and place not in places:
            places.append(place)
            known.append((place, pair))
    return known
