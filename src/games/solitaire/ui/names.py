"""Cards and moves in words."""

from games.solitaire.rules import (
    DRAW,
    HOME,
    Klondike,
    card_of,
    draws_to,
    rank_of,
    suit_of,
    target_of,
)
from games.web.language import say


def card_name(card: int) -> str:
    return say(f"rank-{rank_of(card)}", say(f"suit-{suit_of(card)}"))


def move_name(move: int) -> str:
    if move == DRAW:
        return say("a-draw")
    card = card_name(card_of(move))
    if target_of(move) == HOME:
        return say("to-home", card)
    return say("to-pile", card, target_of(move) + 1)


def next_move(table: Klondike, move: int) -> str:
    draws = draws_to(table, card_of(move)) if card_of(move) in table.stock else 0
    return say("next-after", draws, move_name(move)) if draws > 0 else say("next", move_name(move))


def report(before: Klondike, move: int, after: Klondike) -> str:
    """For a screen reader: the move, and the card that it brought into play."""
    if move == DRAW and after.drawn == 0:
        return say("turned-over")
    parts = [] if move == DRAW else [say("moved", move_name(move))]
    for n, pile in enumerate(after.piles):
        if after.hidden[n] < before.hidden[n]:
            parts.append(say("turned-up", card_name(pile[after.hidden[n]])))
    if after.drawn > 0 and (move == DRAW or card_of(move) in before.stock):
        parts.append(say("on-waste", card_name(after.stock[after.drawn - 1])))
    return " ".join(parts)
