"""How promising a position looks: the sum of a weight for each sign that it shows."""

from games.solitaire.fair import signs as s
from games.solitaire.fair.footing import KING, TWIN, chain_of, exit_of, footing_of, way_past
from games.solitaire.fair.weights import WEIGHTS
from games.solitaire.rules import RANKS, UNSEEN, Klondike
from games.solitaire.solver.positions import (
    LADDER,
    NEVER_FACE_UP,
    RANK,
    WASTE_SHIFT,
    Positions,
    count_room,
    stock_cards,
)

SCALE = 200  # A worth is this many times the logarithm of the odds of a win.
THREES = [count // 3 for count in range(27)]  # Division is slow in the browser.


class Outlook:
    """For the positions of `game`, which starts from `table`."""

    def __init__(self, table: Klondike, game: Positions) -> None:
        self.game = game
        self.weights = WEIGHTS[table.draw]
        self.hidden = [pile.count(UNSEEN) for pile in table.piles]
        self.states = [s.AT_HOME] * 52

    def worth(self, piles: int, homes: int, stock: int) -> int:
        weights, total = self.weights, 0
        for sign in self.signs(piles, homes, stock):
            total += weights[sign]
        return total

    def signs(self, piles: int, homes: int, stock: int) -> list[int]:
        game = self.game
        count_room(game, piles, homes, stock)
        cards = stock_cards(game, stock)
        self.note_states(piles, homes)
        self.note_stock(cards, stock >> WASTE_SHIFT)
        signs: list[int] = []
        self.read_piles(signs, piles, len(cards))
        self.read_cards(signs, homes)
        if game.draw == 3:
            self.read_stock(signs, cards)
        return signs

    def note_states(self, piles: int, homes: int) -> None:
        states, heights = self.states, self.game.height
        for suit in range(4):
            first = RANKS * suit
            next_home = first + (homes >> 4 * suit & 15)
            for card in range(first, first + RANKS):
                state = s.HIDDEN if heights[card] == NEVER_FACE_UP else s.LOOSE
                states[card] = s.AT_HOME if card < next_home else state
        for n in range(len(self.hidden)):
            if piles >> 3 * n & 7 != 0:
                states[self.game.columns[n][0]] = s.ON_HIDDEN if self.hidden[n] > 0 else s.ON_FELT

    def note_stock(self, cards: list[int], drawn: int) -> None:
        for place in range(1, len(cards) + 1):
            comes_up = place == len(cards) or (place >= drawn and (place - drawn) % 3 == 0)
            off = 0 if comes_up or self.game.draw == 1 else place % 3
            self.states[cards[place - 1]] = s.AT_HAND + off

    def read_piles(self, signs: list[int], piles: int, stock_left: int) -> None:
        uncovered, left = 0, 0
        for n in range(len(self.hidden)):
            hidden = self.hidden[n]
            if hidden > 0:
                is_bare = 1 if piles >> 3 * n & 7 == 0 else 0
                uncovered += is_bare
                left += hidden
                signs.append(s.PILE[hidden][is_bare])
                if is_bare == 0:
                    lid = self.game.columns[n][0]
                    signs.append(s.LID[hidden][footing_of(lid, self.game.room, self.states)])
                    signs.append(s.LID_RANK[hidden][RANK[lid]])
        signs.append(s.HIDDEN_LEFT[left - uncovered])
        signs.append(s.PROGRESS[min(uncovered, 3)][THREES[left]][THREES[stock_left + 2]])

    def read_cards(self, signs: list[int], homes: int) -> None:
        states, room = self.states, self.game.room
        kings = 0
        for suit in range(4):
            below, way = s.AT_HOME, s.NEXT
            for card in range(RANKS * suit + (homes >> 4 * suit & 15), RANKS * suit + RANKS):
                state = states[card]
                signs.append(s.CARD[state][RANK[card]])
                signs.append(s.IN_SUIT[state][below])
                if state != s.LOOSE and RANK[card] > 0:
                    sort = (s.FIRST if state == s.SECOND else state) - s.ON_FELT
                    signs.append(s.FOOTING[sort][way][footing_of(card, room, states)])
                    signs.append(s.TWINS[state][states[TWIN[card]]])
                    if RANK[card] == KING:
                        kings += 1
                    elif state <= s.HIDDEN:
                        signs.append(chain_of(card, room, states))
                below, way = state, way_past(way, state)
        signs.append(s.KINGS[kings][min(room[LADDER - 1], 4)])

    def read_stock(self, signs: list[int], cards: list[int]) -> None:
        playable = 0
        for n in range(len(cards)):
            card = cards[n]
            off = self.states[card] - s.AT_HAND
            leaving = exit_of(card, self.game.room, self.states)
            can_go = 1 if leaving <= s.TO_PILE else 0
            signs.append(s.THREES_BEFORE[off][leaving][THREES[n]])
            signs.append(s.THREES_AFTER[off][leaving][THREES[len(cards) - 1 - n]])
            signs.append(s.PLAYABLE_BEFORE[off][can_go][playable])
            if off == 0 and playable < 3:
                playable += can_go
