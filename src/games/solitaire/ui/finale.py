"""The end of a game on show. It is won and stored before any of this begins."""

from games.solitaire.rules import Klondike, draw_and_play
from games.solitaire.ui.board import Board
from games.solitaire.ui.bounce import let_bounce
from games.solitaire.ui.motion import FLIGHT_MS, is_calm
from games.web.timer import Timer

PACE_MS = 70


class Finale:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.timer = Timer()
        board.node.addEventListener("click", lambda event: self.sweep())

    def start(self, table: Klondike, moves: list[int]) -> None:
        """Send the cards home from this table, one after another, and let them bounce."""
        if is_calm():
            for move in moves:
                draw_and_play(table, move)
            self.board.draw(table)
        else:
            self.timer.start(FLIGHT_MS, lambda: self.send_home(table, moves, 0))

    def send_home(self, table: Klondike, moves: list[int], done: int) -> None:
        if done < len(moves):
            draw_and_play(table, moves[done])
            self.board.draw(table)
            self.timer.start(PACE_MS, lambda: self.send_home(table, moves, done + 1))
        else:
            self.timer.start(FLIGHT_MS, lambda: let_bounce(self.board.cards))

    def sweep(self) -> None:
        """Stop the bouncing."""
        self.board.mark("gone", [])
        for canvas in self.board.node.querySelectorAll("canvas"):
            canvas.remove()

    def cancel(self) -> None:
        self.timer.cancel()
        self.sweep()
