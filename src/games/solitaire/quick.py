"""A deal for a first visit, on which any seed will do and nobody should wait."""

from games.chance import Chance
from games.solitaire.dealer import choices, shuffled
from games.solitaire.rules import Table, draw_and_play, is_won


def quick_deal(stem: str) -> tuple[str, list[int]]:
    """A seed of draw one that the dealer wins with no step back, as one in three is, and its cards.

    Trying seeds takes about 150 moves. Of seeds taken as they come, a quarter need over 1,500.
    """
    seed = stem
    tries = 0
    while True:
        deal = shuffled(Chance(seed))
        if is_plain_win(Table(deal, 1)):
            return seed, deal
        tries += 1
        seed = f"{stem}{tries}"


def is_plain_win(table: Table) -> bool:
    """By the dealer's first choice each time. None of those takes a move back, so this ends."""
    moves = choices(table)
    while len(moves) > 0:
        draw_and_play(table, moves[0])
        moves = choices(table)
    return is_won(table)
