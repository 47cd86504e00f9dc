"""The signs that a position can show, each numbered by its place in the list of weights.

A sign is a small fact, such as "a seven lies on hidden cards". After a change here or in
outlook.py, run `python3 build.py fit`.
"""

from games.solitaire.rules import RANKS

# A card's state. One in the stock is AT_HAND if draws bring it up, or else first or second of
# its three.
AT_HOME, LOOSE, ON_FELT, ON_HIDDEN, HIDDEN, AT_HAND, FIRST, SECOND = 0, 1, 2, 3, 4, 5, 6, 7
STATES = 8

# A card's way home, by the worst that lies below it in its suit.
NEXT, CLEAR, OUT_OF_REACH, ONE_HIDDEN, MORE_HIDDEN = 0, 1, 2, 3, 4
WAYS = 5

# A card's footing is what it could be put on. Up to 14, it tells where the two twins are that it
# fits, each at home, covered, hidden, at hand or out of reach.
HAS_ROOM, HAS_SPACE, NO_SPACE = 15, 16, 17
FOOTINGS = 18

# How a card could leave the stock: home, to a pile, or once a card that it fits has come from
# somewhere.
TO_HOME, TO_PILE, AFTER_HIDDEN, AFTER_AT_HAND, AFTER_OUT_OF_REACH, NO_EXIT = 0, 1, 2, 3, 4, 5
EXITS = 6

# What a chain of the stock's cards leads up to. Of twins outside the stock, 0 to 2 are hidden.
ENDS_WITH_ROOM, ENDS_WITH_KING, ENDS_WITH_TWINS = 0, 1, 2
ENDS = 5


class Numbering:
    def __init__(self) -> None:
        self.count = 0

    def row(self, length: int) -> list[int]:
        self.count += length
        return list(range(self.count - length, self.count))

    def grid(self, rows: int, length: int) -> list[list[int]]:
        return [self.row(length) for _ in range(rows)]

    def grids(self, count: int, rows: int, length: int) -> list[list[list[int]]]:
        return [self.grid(rows, length) for _ in range(count)]


SIGNS = Numbering()

HIDDEN_LEFT = SIGNS.row(22)
PROGRESS = SIGNS.grids(4, 8, 9)  # The uncovered piles, and the threes of hidden and stock cards.
KINGS = SIGNS.grid(5, 5)  # Those that need a space, and the spaces.

PILE = SIGNS.grid(7, 2)  # Its hidden cards, and whether one is uncovered.
LID = SIGNS.grid(7, FOOTINGS)  # Its hidden cards, and the footing of the card on them.
LID_RANK = SIGNS.grid(7, RANKS)

CARD = SIGNS.grid(STATES, RANKS)
IN_SUIT = SIGNS.grid(STATES, STATES)  # A card's state, and that of the one below it in its suit.
TWINS = SIGNS.grid(STATES, STATES)
FOOTING = SIGNS.grids(5, WAYS, FOOTINGS)  # For the states from ON_FELT to FIRST, or SECOND.
CHAIN = SIGNS.grids(3, 7, ENDS)  # For those to HIDDEN. Its length, and 3 more if draws skip a card.

# A stock card's state and exit, and where it lies.
THREES_BEFORE = SIGNS.grids(3, EXITS, 8)
THREES_AFTER = SIGNS.grids(3, EXITS, 8)
PLAYABLE_BEFORE = SIGNS.grids(3, 2, 4)
