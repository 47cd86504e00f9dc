"""What perfect memory is worth, alone and against an equal.

A position is (n, k): n pairs are left, and k of them have one card known. So 2n - k cards are
unseen. Both tables are filled from fewer pairs to more, and from more known cards to fewer.
"""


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
