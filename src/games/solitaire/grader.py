"""Which deal a seed means at each level. FROZEN, as the dealer is, and for the same reason.

A shuffle's grade is how many of eight plays a simple player wins. That player has the dealer's
choices, which look at no hidden card, and tosses a coin between the first and one at random.
"""

from games.chance import Chance
from games.solitaire.dealer import Attempt, choices, shuffled
from games.solitaire.finish import finishing_moves
from games.solitaire.rules import Klondike, draw_and_play

PLAYS = 8
# The fewest and the most wins, for each draw.
WINS = {
    1: {"easy": (6, 8), "medium": (2, 3), "hard": (0, 0)},
    3: {"easy": (4, 8), "medium": (1, 2), "hard": (0, 0)},
}
BUDGET = 500  # Moves that the dealer's search may try on a shuffle that no play won.


class Grader:
    """Call `advance` until it is true. Then `deal` is of that level, and `proof()` wins it."""

    def __init__(self, seed: str, draw: int, level: str) -> None:
        self.chance = Chance(f"{level}/{seed}")
        self.draw = draw
        self.fewest, self.most = WINS[draw][level]
        self.shuffles = 0
        self.shuffle()

    def shuffle(self) -> None:
        self.shuffles += 1
        self.deal = shuffled(self.chance)
        self.plays = 0
        self.wins: list[list[int]] = []
        self.attempt: Attempt | None = None

    def advance(self) -> bool:
        if self.plays < PLAYS:
            self.play_once()
            return False
        if len(self.wins) > 0:
            return True
        if self.attempt is None:
            self.attempt = Attempt(Klondike(self.deal, self.draw))
        outcome = self.attempt.advance()
        if outcome == "given-up" or (outcome == "" and self.attempt.tried > BUDGET):
            self.shuffle()
        return outcome == "win"

    def play_once(self) -> None:
        """A shuffle is dropped as soon as it can't be of the level."""
        moves = simple_win(Klondike(self.deal, self.draw), self.chance)
        self.plays += 1
        if len(moves) > 0:
            self.wins.append(moves)
        if len(self.wins) > self.most or len(self.wins) + PLAYS - self.plays < self.fewest:
            self.shuffle()

    def proof(self) -> list[int]:
        if self.attempt is not None:
            return self.attempt.proof()
        table = Klondike(self.deal, self.draw)
        for move in self.wins[0]:
            draw_and_play(table, move)
        return self.wins[0] + finishing_moves(table)


def simple_win(table: Klondike, chance: Chance) -> list[int]:
    """The moves of one play, up to where the lowest card can always go home. None, if it fails."""
    moves: list[int] = []
    while sum(table.hidden) > 0 or (table.draw == 3 and len(table.stock) > 0):
        options = choices(table)
        if len(options) == 0:
            return []
        moves.append(chance.choice(options) if chance.below(2) == 0 else options[0])
        draw_and_play(table, moves[-1])
    return moves
