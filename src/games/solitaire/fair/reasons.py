"""Why the fair player makes a move."""

from games.solitaire.dealer import is_spare
from games.solitaire.rules import (
    HOME,
    PILES,
    Klondike,
    card_of,
    copy_of,
    draw_and_play,
    draws_to,
    fits,
    is_red,
    lifted,
    place_of,
    rank_of,
    suit_of,
    target_of,
)


def reason_for(table: Klondike, line: list[int]) -> tuple[str, int]:
    """The code of the reason for a line's first move, and the card that it serves."""
    card = card_of(line[0])
    place = place_of(table, card)
    after = copy_of(table)
    draw_and_play(after, line[0])
    if sum(after.hidden) < sum(table.hidden):
        return "turns-up", card
    if place < PILES and len(after.piles[place]) == 0:
        return "makes-space", card
    for move in line[1:]:
        other = card_of(move)
        if is_base_for(line[0], move) and not fits(table, other, target_of(move)):
            return "makes-way" if target_of(move) == HOME else "makes-room", other
        if not can_take(table, other) and can_take(after, other):
            return "brings-up" if other in table.stock else "frees", other
        if place < PILES and after.piles[place][-1] == other and target_of(move) == HOME:
            return "frees", other
    if target_of(line[0]) == HOME and is_spare(table, card):
        return "spare", card
    if sum(table.hidden) == 0:
        return "finishes", card
    return "opens-stock" if card in table.stock else "prepares", card


def is_base_for(first: int, later: int) -> bool:
    """Whether the later move puts its card on that of the first."""
    base, card = card_of(first), card_of(later)
    if target_of(first) != target_of(later):
        return False
    if target_of(first) == HOME:
        return suit_of(card) == suit_of(base) and card > base
    return rank_of(card) == rank_of(base) - 1 and is_red(card) != is_red(base)


def can_take(table: Klondike, card: int) -> bool:
    return draws_to(table, card) >= 0 if card in table.stock else len(lifted(table, card)) > 0
