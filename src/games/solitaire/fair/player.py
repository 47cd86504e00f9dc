"""A player that never sees a hidden card. For an answer, call `advance` until it is true."""

from __future__ import annotations

from games.solitaire.fair.planning import WIDTH, Planning
from games.solitaire.fair.view import View, table_of
from games.solitaire.finish import finishing_moves
from games.solitaire.rules import Klondike, card_of, copy_of, draw_and_play, draws_to
from games.solitaire.solver.lines import take_step


class FairPlayer:
    """It keeps to a line until the card at its end is turned up, so it can't circle."""

    def __init__(self, width: int = WIDTH) -> None:
        self.width = width
        self.start: Klondike | None = None
        self.line: list[int] = []

    def consider(self, view: View) -> Choice:
        return Choice(self, table_of(view))

    def rest_of_line(self, table: Klondike) -> list[int]:
        """From the last place on the line where the table lies so, give or take draws to a card."""
        start = self.start
        rest: list[int] = []
        if start is not None and start.draw == table.draw:
            passed = copy_of(start)
            for n, move in enumerate(self.line):
                card = card_of(move)
                if lies_alike(passed, table):
                    is_drawing = card in table.stock and draws_to(table, card) >= 0
                    if is_drawing or passed.drawn == table.drawn:
                        rest = self.line[n:]
                draw_and_play(passed, move)
        return rest


class Choice:
    """`line` is the moves up to the next card turned up, or to the win. None are left if stuck."""

    def __init__(self, player: FairPlayer, table: Klondike) -> None:
        self.player = player
        self.table = table
        self.line = finishing_moves(table) or player.rest_of_line(table)
        self.planning = None if len(self.line) > 0 else Planning(table, player.width)

    def advance(self) -> bool:
        planning = self.planning
        if planning is not None and planning.advance():
            self.planning = None
            self.player.start = self.table
            self.player.line = line_of(self.table, planning.plan())
            self.line = self.player.rest_of_line(self.table)
        return self.planning is None


def line_of(table: Klondike, plan: list[int]) -> list[int]:
    table = copy_of(table)
    return [move for n, step in enumerate(plan) for move in take_step(table, step, plan[n:])]


def lies_alike(one: Klondike, other: Klondike) -> bool:
    return one.stock == other.stock and one.homes == other.homes and one.piles == other.piles
