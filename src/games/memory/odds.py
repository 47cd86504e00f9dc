"""What perfect memory is worth, alone and against an equal.

A position is (n, k): n pairs are left, and k of them have one card known. So 2n - k cards are
unseen. Both tables are filled from fewer pairs to more, and from more known cards to fewer.
"""

from games.chance import Chance
from games.memory.rules import Unfound, shuffled

TRIALS = 400


def par(pairs: int) -> float:
    """The expected attempts to clear the board alone (Velleman and Warrington, 2013)."""
    fewer = [0.0]
    for n in range(1, pairs + 1):
        row = [float(n) for _ in range(n + 2)]
        for k in range(n - 1, -1, -1):
            unseen = 2 * n - k
            # The second card is the partner, a known card's partner, or new as well.
            second = 1 + fewer[k] + k * (2 + fewer[k]) + 2 * (n - k - 1) * (1 + row[k + 2])
            lucky = k * (1 + fewer[k - 1]) if k > 0 else 0
            row[k] = (lucky + 2 * (n - k) * second / (unseen - 1)) / unseen
        fewer = row
    return fewer[0]


def par_for(looks: list[int]) -> float:
    """Par for these cards. Equal answers make it lower, and no formula knows by how much: then it
    is the mean of seeded games.
    """
    pairs = len(looks) // 2
    if not has_stand_ins(looks):
        return par(pairs)
    chance = Chance("par")
    return sum([attempts(shuffled(chance, 2 * pairs), looks) for _ in range(TRIALS)]) / TRIALS


def has_stand_ins(looks: list[int]) -> bool:
    return any([looks.index(look) // 2 != card // 2 for card, look in enumerate(looks)])


def attempts(cards: list[int], looks: list[int]) -> int:
    """What a perfect memory needs when it turns the unseen cards in this order."""
    unfound = Unfound(cards, looks)
    known: list[int] = []
    misses = 0
    holding = False
    for card in cards:
        look = looks[card]
        fitting = [other for other in unfound.partners[look] if other in known]
        if holding and known[-1] in fitting:
            fitting = [known[-1]]
        elif holding:
            misses += 1
        if len(fitting) > 0:
            unfound.take(look, fitting[0])
            known.remove(fitting[0])
        else:
            known.append(look)
        holding = not holding and len(fitting) == 0
    return len(cards) // 2 + misses


class Duel:
    """Optimal play for two who may not pass (after Zwick and Paterson, 1993).

    A turn starts with a new card unless a whole pair is known.
    `lead[n][k]` is the mover's expected lead in pairs. `cautious[n][k]` says that, when the first
    card is new, a known second card is better than another new one.
    """

    def __init__(self, pairs: int) -> None:
        self.lead = [[0.0]]
        self.cautious = [[False]]
        for n in range(1, pairs + 1):
            fewer = self.lead[n - 1]
            row = [float(n) for _ in range(n + 2)]
            cautious = [False for _ in range(n + 1)]
            for k in range(n - 1, -1, -1):
                unseen = 2 * n - k
                # A known card's partner hands the opponent that pair, and the move after it.
                bold = ((1 - k) * (1 + fewer[k]) - 2 * (n - k - 1) * row[k + 2]) / (unseen - 1)
                cautious[k] = k > 0 and -row[k + 1] > bold + 1e-12
                second = -row[k + 1] if cautious[k] else bold
                lucky = k * (1 + fewer[k - 1]) if k > 0 else 0
                row[k] = (lucky + 2 * (n - k) * second) / unseen
            self.lead.append(row)
            self.cautious.append(cautious)
