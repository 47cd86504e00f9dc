"""Whether the move that lost a game was a mistake or bad luck, by what could be seen before it."""

from games.solitaire.fair.outlook import SCALE
from games.solitaire.fair.planning import WIDTH, Planning
from games.solitaire.fair.player import line_of
from games.solitaire.fair.view import View, table_of
from games.solitaire.rules import HOME, card_of, draw_and_play, target_of

CLEARLY = 2 * SCALE // 5  # A gap in worth: the odds of a win are then half as good again.


class Blame:
    """Call `advance` until it is true. Then `better` is the fair player's move, or -1 for luck.

    If the move turned a card up, that card stays unseen: it could not have been known.
    """

    def __init__(self, view: View, move: int, width: int = WIDTH) -> None:
        self.table = table_of(view)
        self.move = move
        after = table_of(view)
        draw_and_play(after, move)
        self.before = Planning(self.table, width)
        self.after = Planning(after, width)
        self.better = -1

    def advance(self) -> bool:
        if not (self.before.advance() and self.after.advance()):
            return False
        best, left = self.before.best, self.after.best
        if best is not None and (left is None or best.worth - left.worth >= CLEARLY):
            for move in line_of(self.table, self.before.plan())[:1]:
                self.better = -1 if is_same(move, self.move) else move
        return True


def is_same(one: int, other: int) -> bool:
    """Which of two piles takes a card makes no difference."""
    goes_alike = (target_of(one) == HOME) == (target_of(other) == HOME)
    return card_of(one) == card_of(other) and goes_alike
