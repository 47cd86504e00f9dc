"""Put a plan into the order in which a person would play it.

Draws cost the search nothing, so its plans dig through the stock while a move lies on the table.
"""

from games.solitaire.rules import Klondike, card_of, copy_of, draws_to
from games.solitaire.solver.lines import take_step

FORESIGHT = 16  # How many steps ahead to look for one that can come sooner.


class Tidying:
    """Each call of `advance` settles one step of `plan`."""

    def __init__(self, table: Klondike, plan: list[int]) -> None:
        self.table = copy_of(table)
        self.plan = plan[:]
        self.settled = 0

    def advance(self) -> bool:
        steps = self.plan[self.settled : self.settled + FORESIGHT]
        if len(steps) == 0:
            return True
        draws = [draws_for(self.table, step) for step in steps]
        best = 0
        for n, count in enumerate(draws):
            if count < draws[best] and can_come_first(self.table, steps, n):
                best = n
        self.plan.insert(self.settled, self.plan.pop(self.settled + best))
        take_step(self.table, steps[best], steps)
        self.settled += 1
        return False


def draws_for(table: Klondike, step: int) -> int:
    return draws_to(table, card_of(step)) if card_of(step) in table.stock else 0


def can_come_first(table: Klondike, steps: list[int], n: int) -> bool:
    """Whether the steps up to the nth reach the same position with that one first.

    They do if they stay legal, each card's steps keep their order, and so do those from a stock
    that is drawn in threes.
    """
    card = card_of(steps[n])
    if card in [card_of(step) for step in steps[:n]] or (table.draw == 3 and card in table.stock):
        return False
    trial = copy_of(table)
    if len(take_step(trial, steps[n], steps)) == 0:
        return False
    return all([len(take_step(trial, step, steps)) > 0 for step in steps[:n]])
