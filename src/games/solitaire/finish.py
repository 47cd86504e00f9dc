"""The automatic finish, once nothing is left to decide."""

from games.solitaire.rules import (
    HOME,
    RANKS,
    Klondike,
    copy_of,
    draw_and_play,
    draws_to,
    is_legal,
    is_won,
    move_of,
)


def finishing_moves(table: Klondike) -> list[int]:
    """If no card is hidden, and sending cards home is enough to win: those moves."""
    if sum(table.hidden) > 0:
        return []
    table = copy_of(table)
    moves: list[int] = []
    while not is_won(table):
        card = next_home(table)
        if card < 0:
            return []
        draw_and_play(table, move_of(card, HOME))
        moves.append(move_of(card, HOME))
    return moves


def next_home(table: Klondike) -> int:
    """The card that can go home after the fewest draws, the lowest of several, or -1."""
    best = -1
    least = 0
    for suit, height in enumerate(table.homes):
        card = RANKS * suit + height
        if height > table.king:
            continue
        if card in table.stock:
            draws = draws_to(table, card)
        else:
            draws = 0 if is_legal(table, move_of(card, HOME)) else -1
        if draws >= 0 and (best < 0 or draws * RANKS + height < least):
            best = card
            least = draws * RANKS + height
    return best
