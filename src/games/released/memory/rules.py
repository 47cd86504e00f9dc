"""Memory: turn two cards, and keep them if they are a pair.

A place is a position on the board. A card is a number: cards 2p and 2p + 1 are the halves of pair
p. A look is a number too, the same for cards that a player can't tell apart: such cards stand in
for each other, so either 56 goes with either of 7×8 and 8×7.
"""

from games.chance import Chance
from games.memory.rules import Table, shuffled


class Game(Table):
    """A table dealt from a deck of so many pairs of equal pictures."""

    def __init__(self, chance: Chance, pairs: int, deck_size: int, seats: int) -> None:
        drawn = shuffled(chance, deck_size)[:pairs]
        cards = [2 * drawn[card // 2] + card % 2 for card in shuffled(chance, 2 * len(drawn))]
        super().__init__(cards, [card // 2 for card in range(2 * deck_size)], seats, 0)

    def pair_at(self, place: int) -> int:
        return self.cards[place] // 2
