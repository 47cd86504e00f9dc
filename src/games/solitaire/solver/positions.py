"""A position in three whole numbers.

The numbers are the position itself and no hash of it, so two positions never share them.

    piles   3 bits a pile: how many of its cards have not moved since the search began. The top
            one of these is its *base*, and lies face up. A king with nothing under it is no base.
    homes   4 bits a suit: the height of its foundation.
    stock   a bit for each card that is still in the stock or waste, and above those 24 bits
            the size of the waste.

Every other card is *loose*: face up, on a card that it fits or in a space. Where is left out.
A card fits just two others, which are *twins*, and can cross from one to the other and back at
will. So all that counts is the *room* of each *kind* of card, a rank in a colour: how many of the
two twins are face up and uncovered.

The fair player's tables have UNSEEN in place of each hidden card. Such a pile ends with its base,
and never becomes a space.
"""

from collections.abc import Callable

from games.solitaire.rules import RANKS, UNSEEN, Klondike

Reach = Callable[[int, int, int, int, int], None]  # move, piles, homes, stock, cost

WASTE_SHIFT = 24
STOCK_BITS = (1 << WASTE_SHIFT) - 1
NEVER_A_BASE = 8
NEVER_FACE_UP = -1

# Tables, since division is slow in the browser. A card fits on the kind after its own,
# and the kind after a king's stands for the spaces.
RANK = [card % RANKS for card in range(52)]
SUIT = [card // RANKS for card in range(52)]
LADDER = RANKS + 1
KIND = [LADDER * ((SUIT[card] // 2 + RANK[card]) % 2) + RANK[card] for card in range(52)]


class Positions:
    """What the numbers refer to, and the first position. `reach` is told of each successor."""

    def __init__(self, table: Klondike, draw: int, reach: Reach) -> None:
        self.draw = draw
        self.king = table.king
        self.reach = reach
        self.columns = [
            [card for card in pile[: table.hidden[n] + 1] if card != UNSEEN]
            for n, pile in enumerate(table.piles)
        ]
        self.clearable = [n for n, pile in enumerate(table.piles) if UNSEEN not in pile]
        self.talon = table.stock[:]
        self.room = [0] * (2 * LADDER)

        self.piles = 0
        self.shift = [0] * 52  # Where in `piles` a card's pile is counted,
        self.height = [NEVER_A_BASE] * 52  # and the count at which it is the base.
        for card in unseen_cards(table):
            self.height[card] = NEVER_FACE_UP
        for n, column in enumerate(self.columns):
            if len(column) != 1 or RANK[column[0]] != table.king or n not in self.clearable:
                self.piles += len(column) << 3 * n
                for depth, card in enumerate(column):
                    self.shift[card] = 3 * n
                    self.height[card] = depth + 1

        self.homes = sum([height << 4 * suit for suit, height in enumerate(table.homes)])

        self.bit = [0] * 52
        self.bits_of_kind: list[list[int]] = [[] for _ in range(2 * LADDER)]
        for n, card in enumerate(self.talon):
            self.bit[card] = 1 << n
            self.bits_of_kind[KIND[card]].append(1 << n)
        self.stock = (1 << len(self.talon)) - 1
        if draw == 3:
            self.stock += waste_bits(table.drawn, table.drawn == len(self.talon))


def unseen_cards(table: Klondike) -> list[int]:
    seen = table.stock + [card for pile in table.piles for card in pile]
    return [
        card for card in range(52) if RANK[card] >= table.homes[SUIT[card]] and card not in seen
    ]


def waste_bits(drawn: int, is_all: bool) -> int:
    """A waste of whole threes, or of every card, offers the same cards as a fresh pass."""
    return 0 if is_all or drawn % 3 == 0 else drawn << WASTE_SHIFT


def stock_cards(game: Positions, stock: int) -> list[int]:
    return [card for card in game.talon if stock & game.bit[card] != 0]


def count_room(game: Positions, piles: int, homes: int, stock: int) -> None:
    room = game.room
    for kind in range(2 * LADDER):
        room[kind] = 0
    spaces = 0
    for n in game.clearable:
        if piles >> 3 * n & 7 == 0:
            spaces += 1
    for suit in range(4):
        end = RANKS * suit + game.king + 1
        for card in range(RANKS * suit + (homes >> 4 * suit & 15), end):
            if stock & game.bit[card] == 0:
                buried = (piles >> game.shift[card] & 7) - game.height[card]
                if buried <= 0:
                    room[KIND[card]] += 1
                if buried < 0:
                    room[KIND[card] + 1] -= 1
    # Kings of both colours share the spaces.
    spaces += room[game.king + 1] + room[LADDER + game.king + 1]
    room[game.king + 1] = spaces
    room[LADDER + game.king + 1] = spaces


def is_face_up(game: Positions, piles: int, stock: int, card: int) -> bool:
    """For a card that is not home."""
    return stock & game.bit[card] == 0 and piles >> game.shift[card] & 7 <= game.height[card]


def without(game: Positions, piles: int, card: int) -> int:
    """The piles once a face-up card has moved."""
    shift = game.shift[card]
    if piles >> shift & 7 != game.height[card]:
        return piles
    frees_king = game.height[card] == 2 and RANK[game.columns[shift // 3][0]] == game.king
    return piles - ((2 if frees_king else 1) << shift)
