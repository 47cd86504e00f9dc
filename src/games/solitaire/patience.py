"""A game in play: its deal, its moves so far, and the table that follows from them."""

from games.solitaire.finish import finishing_moves
from games.solitaire.rules import (
    DRAW,
    HOME,
    PILES,
    Klondike,
    draw_and_play,
    is_legal,
    is_won,
    move_of,
    place_of,
)


class Patience:
    def __init__(self, deal: list[int], draw: int) -> None:
        self.deal = deal
        self.moves: list[int] = []
        self.undone: list[int] = []  # In the order in which they can be made again.
        self.table = Klondike(deal, draw)

    def table_after(self, count: int) -> Klondike:
        table = Klondike(self.deal, self.table.draw)
        for move in self.moves[:count]:
            draw_and_play(table, move)
        return table

    def make(self, move: int) -> bool:
        """An illegal move changes nothing."""
        if is_won(self.table) or not draw_and_play(self.table, move):
            return False
        self.moves.append(move)
        self.undone = self.undone[1:] if self.undone[:1] == [move] else []
        return True

    def replay(self, moves: list[int]) -> bool:
        return all([self.make(move) for move in moves])

    def go_back_to(self, count: int) -> None:
        self.undone = self.moves[count:] + self.undone
        self.moves = self.moves[:count]
        self.table = self.table_after(count)

    def is_going_round(self) -> bool:
        """Has the player just drawn through the whole stock and turned it over, playing nothing?"""
        draws = 1 + (len(self.table.stock) + self.table.draw - 1) // self.table.draw
        return self.table.drawn == 0 and self.moves[-draws:] == [DRAW] * draws

    def finish(self) -> list[int]:
        """Play to the end if nothing is left to decide, and return the moves that this took."""
        moves = finishing_moves(self.table)
        self.replay(moves)
        return moves


def tap_move(table: Klondike, card: int) -> int:
    """Home if it can, or else the next pile to the right, so that more taps visit each. Or -1."""
    place = place_of(table, card)
    first = place + 1 if place < PILES else 0
    targets = [HOME] + [(first + step) % PILES for step in range(PILES)]
    moves = [move_of(card, target) for target in targets if is_legal(table, move_of(card, target))]
    return moves[0] if len(moves) > 0 else -1
