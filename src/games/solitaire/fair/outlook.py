"""How promising a position looks: the sum of a weight for each sign that it shows.

A sign is a small fact, such as "a seven lies on hidden cards" or "two piles are empty", given as
its place in the list of weights. The sum is 100 times the logarithm of the odds of a win.
"""

from games.solitaire.fair.weights import WEIGHTS
from games.solitaire.rules import RANKS, UNSEEN, Klondike
from games.solitaire.solver.positions import (
    KIND,
    LADDER,
    NEVER_FACE_UP,
    RANK,
    STOCK_BITS,
    SUIT,
    WASTE_SHIFT,
    Positions,
    count_room,
)

# A card's state. One in the stock is AT_HAND if draws bring it up, or else one or two more, by
# its place in its three.
AT_HOME, LOOSE, ON_FELT, ON_HIDDEN, HIDDEN, AT_HAND = 0, 1, 2, 3, 4, 5
STATES = 8

# A card's footing is what it could be put on. Up to 14, it tells where the two twins are that it
# fits, each at home, covered, hidden, at hand or out of reach.
WHEREABOUTS = [0, 1, 1, 1, 2, 3, 4, 4]
HAS_ROOM, HAS_SPACE, NO_SPACE = 15, 16, 17
FOOTINGS = 18
TWIN = [RANKS * (SUIT[card] ^ 1) + RANK[card] for card in range(52)]
ABOVE = [RANKS * (SUIT[card] ^ 2) + RANK[card] + 1 for card in range(52)]  # One that it fits.

# Where each table of signs starts.
PILE = 0  # Its hidden cards, and whether one is uncovered.
CARD = PILE + 7 * 2  # Its state and rank.
FOOTING = CARD + STATES * RANKS  # A card's state and footing.
IN_SUIT = FOOTING + STATES * FOOTINGS  # A card's state, and that of the one below it in its suit.
WAITS = IN_SUIT + STATES * STATES  # A card's state, and how many of its suit are hidden below it.
TWINS = WAITS + STATES * 4  # A card's state, and its twin's.
LID = TWINS + STATES * STATES  # A pile's hidden cards, and the footing of the card on them.
STOCK_LEFT = LID + 7 * FOOTINGS
HIDDEN_LEFT = STOCK_LEFT + 25
UNCOVERED = HIDDEN_LEFT + 22
KINGS = UNCOVERED + 7  # Those that need a space, and the spaces.
STOCK_AFTER = KINGS + 5 * 5  # A stock card's state and use, and the threes that follow it.
STOCK_BEFORE = STOCK_AFTER + 3 * 3 * 8  # The same, and the playable cards before it.
SIGNS = STOCK_BEFORE + 3 * 2 * 4


class Outlook:
    """For the positions of `game`, which starts from `table`."""

    def __init__(self, table: Klondike, game: Positions) -> None:
        self.game = game
        self.hidden = [pile.count(UNSEEN) for pile in table.piles]
        self.pile_of = [shift // 3 for shift in game.shift]
        self.states = [AT_HOME] * 52

    def worth(self, piles: int, homes: int, stock: int) -> int:
        total = 0
        for sign in self.signs(piles, homes, stock):
            total += WEIGHTS[sign]
        return total

    def signs(self, piles: int, homes: int, stock: int) -> list[int]:
        count_room(self.game, piles, homes, stock)
        self.note_states(piles, homes, stock)
        signs: list[int] = []
        self.read_stock(signs, homes, stock)
        self.read_piles(signs, piles)
        self.read_cards(signs, homes)
        return signs

    def note_states(self, piles: int, homes: int, stock: int) -> None:
        game = self.game
        for card in range(52):
            if RANK[card] < homes >> 4 * SUIT[card] & 15:
                state = AT_HOME
            elif stock & game.bit[card] != 0:
                state = AT_HAND
            elif game.height[card] == NEVER_FACE_UP:
                state = HIDDEN
            elif piles >> game.shift[card] & 7 != game.height[card]:
                state = LOOSE
            else:
                state = ON_HIDDEN if self.hidden[self.pile_of[card]] > 0 else ON_FELT
            self.states[card] = state

    def read_stock(self, signs: list[int], homes: int, stock: int) -> None:
        """It also corrects the states of the cards that draws of three don't bring up."""
        game = self.game
        cards = [card for card in game.talon if stock & STOCK_BITS & game.bit[card] != 0]
        signs.append(STOCK_LEFT + len(cards))
        if game.draw == 1:
            return
        drawn = stock >> WASTE_SHIFT
        place = 0
        playable = 0
        for card in cards:
            place += 1
            comes_up = place == len(cards) or (place >= drawn and (place - drawn) % 3 == 0)
            off = 0 if comes_up else place % 3
            self.states[card] = AT_HAND + off
            fits = 1 if game.room[KIND[card] + 1] > 0 else 0
            use = 2 if RANK[card] == homes >> 4 * SUIT[card] & 15 else fits
            signs.append(STOCK_AFTER + (off * 3 + use) * 8 + (len(cards) - place) // 3)
            signs.append(STOCK_BEFORE + (off * 2 + (1 if use > 0 else 0)) * 4 + playable)
            if use > 0 and off == 0 and playable < 3:
                playable += 1

    def read_piles(self, signs: list[int], piles: int) -> None:
        uncovered = 0
        for n, hidden in enumerate(self.hidden):
            if hidden > 0:
                is_bare = 1 if piles >> 3 * n & 7 == 0 else 0
                uncovered += is_bare
                signs.append(PILE + hidden * 2 + is_bare)
        signs.append(UNCOVERED + uncovered)
        signs.append(HIDDEN_LEFT + sum(self.hidden) - uncovered)

    def read_cards(self, signs: list[int], homes: int) -> None:
        states = self.states
        kings = 0
        for suit in range(4):
            below = AT_HOME
            waits = 0
            for card in range(RANKS * suit + (homes >> 4 * suit & 15), RANKS * suit + RANKS):
                state = states[card]
                signs.append(CARD + state * RANKS + RANK[card])
                signs.append(IN_SUIT + state * STATES + below)
                signs.append(WAITS + state * 4 + waits)
                if state != LOOSE and RANK[card] > 0:
                    footing = self.footing(card)
                    signs.append(FOOTING + state * FOOTINGS + footing)
                    signs.append(TWINS + state * STATES + states[TWIN[card]])
                    kings += 1 if footing > HAS_ROOM else 0
                if state == ON_HIDDEN:
                    hidden = self.hidden[self.pile_of[card]]
                    signs.append(LID + hidden * FOOTINGS + self.footing(card))
                if state == HIDDEN and waits < 3:
                    waits += 1
                below = state
        signs.append(KINGS + kings * 5 + min(self.game.room[LADDER - 1], 4))

    def footing(self, card: int) -> int:
        has_room = self.game.room[KIND[card] + 1] > 0
        if RANK[card] == RANKS - 1:
            return HAS_SPACE if has_room else NO_SPACE
        if has_room:
            return HAS_ROOM
        one = WHEREABOUTS[self.states[ABOVE[card]]]
        other = WHEREABOUTS[self.states[TWIN[ABOVE[card]]]]
        return (one * (one + 1) >> 1) + other if one > other else (other * (other + 1) >> 1) + one
