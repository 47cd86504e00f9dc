"""Where a card could go, by the room on the table and the state of every card."""

from games.solitaire.fair import signs as s
from games.solitaire.rules import RANKS
from games.solitaire.solver.positions import KIND, RANK, SUIT

KING = RANKS - 1
TWIN = [RANKS * (SUIT[card] ^ 1) + RANK[card] for card in range(52)]
ABOVE = [RANKS * (SUIT[card] ^ 2) + RANK[card] + 1 for card in range(52)]  # One that it fits.
WHEREABOUTS = [0, 1, 1, 1, 2, 3, 4, 4]  # Of each state.


def footing_of(card: int, room: list[int], states: list[int]) -> int:
    has_room = room[KIND[card] + 1] > 0
    if RANK[card] == KING:
        return s.HAS_SPACE if has_room else s.NO_SPACE
    if has_room:
        return s.HAS_ROOM
    one, other = WHEREABOUTS[states[ABOVE[card]]], WHEREABOUTS[states[TWIN[ABOVE[card]]]]
    return (one * (one + 1) >> 1) + other if one > other else (other * (other + 1) >> 1) + one


def exit_of(card: int, room: list[int], states: list[int]) -> int:
    if RANK[card] == 0 or states[card - 1] == s.AT_HOME:
        return s.TO_HOME
    if room[KIND[card] + 1] > 0:
        return s.TO_PILE
    if RANK[card] == KING:
        return s.NO_EXIT
    one, other = states[ABOVE[card]], states[TWIN[ABOVE[card]]]
    if one == s.HIDDEN or other == s.HIDDEN:
        return s.AFTER_HIDDEN
    if one == s.AT_HAND or other == s.AT_HAND:
        return s.AFTER_AT_HAND
    return s.AFTER_OUT_OF_REACH if one > s.AT_HAND or other > s.AT_HAND else s.NO_EXIT


def chain_of(card: int, room: list[int], states: list[int]) -> int:
    """The sign for the stock's cards that must be laid, one on another, to hold this one."""
    by_length = s.CHAIN[states[card] - s.ON_FELT]
    length, is_blocked = 0, 0
    while room[KIND[card] + 1] <= 0:
        if RANK[card] == KING:
            return by_length[length + 3 * is_blocked][s.ENDS_WITH_KING]
        card = ABOVE[card]
        one, other = states[card], states[TWIN[card]]
        if one < s.AT_HAND and other < s.AT_HAND:
            hidden = (1 if one == s.HIDDEN else 0) + (1 if other == s.HIDDEN else 0)
            return by_length[length + 3 * is_blocked][s.ENDS_WITH_TWINS + hidden]
        if one < s.AT_HAND or other == s.AT_HAND:
            card = TWIN[card]
        length += 1 if length < 3 else 0
        is_blocked = 1 if states[card] > s.AT_HAND else is_blocked
    return by_length[length + 3 * is_blocked][s.ENDS_WITH_ROOM]


def way_past(way: int, state: int) -> int:
    """The way home of the next card in the suit."""
    if state == s.HIDDEN:
        return s.ONE_HIDDEN if way < s.ONE_HIDDEN else s.MORE_HIDDEN
    worst = s.OUT_OF_REACH if state > s.AT_HAND else s.CLEAR
    return way if way > worst else worst
