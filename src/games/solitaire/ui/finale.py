"""The end of a game on show. It is won and stored before any of this begins."""

from typing import TYPE_CHECKING

from games.solitaire.rules import Table, draw_and_play
from games.solitaire.ui.board import Board
from games.solitaire.ui.motion import FLIGHT_MS, is_calm
from games.web.later import load_part
from games.web.timer import Timer

if TYPE_CHECKING:
    from games.solitaire.ui import bounce

PACE_MS = 70


class Finale:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.timer = Timer()
        board.node.addEventListener("click", lambda event: self.sweep())

    def start(self, table: Table, moves: list[int]) -> None:
        """Send the cards home from this table, one after another, and let them bounce."""
        if is_calm():
            for move in moves:
                draw_and_play(table, move)
            self.board.draw(table)
        else:
            self.timer.start(FLIGHT_MS, lambda: self.send_home(table, moves, 0))

    def send_home(self, table: Table, moves: list[int], done: int) -> None:
        if done < len(moves):
            draw_and_play(table, moves[done])
            self.board.draw(table)
            self.timer.start(PACE_MS, lambda: self.send_home(table, moves, done + 1))
        else:
            self.timer.start(FLIGHT_MS, self.celebrate)

    async def celebrate(self) -> None:
        cards = self.board.cards
        let_bounce = await load_part(bounce.start)
        if let_bounce is not None and cards is self.board.cards:
            let_bounce(cards)

    def sweep(self) -> None:
        """Stop the bouncing."""
        self.board.mark("gone", [])
        for canvas in self.board.node.querySelectorAll("canvas"):
            canvas.remove()

    def cancel(self) -> None:
        self.timer.cancel()
        self.sweep()
