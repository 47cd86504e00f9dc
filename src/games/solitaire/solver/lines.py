"""From the search's plan to moves on the real table, each checked by the rules."""

from games.solitaire.finish import finishing_moves
from games.solitaire.rules import (
    HOME,
    Klondike,
    card_of,
    copy_of,
    draw_and_play,
    fits,
    is_won,
    lifted,
    move_of,
    target_of,
)


def winning_line(table: Klondike, plan: list[int]) -> list[int]:
    """The moves by which the plan wins from here; empty if it does not."""
    table = copy_of(table)
    line: list[int] = []
    for n, step in enumerate(plan):
        moves = take_step(table, step, plan[n:])
        if len(moves) == 0:
            return []
        line.extend(moves)
    finish = finishing_moves(table)
    line.extend(finish)
    return line if len(finish) > 0 or is_won(table) else []


def take_step(table: Klondike, step: int, plan: list[int]) -> list[int]:
    """Play one step, ahead of the rest of its plan. Its moves, or none if the rules refuse one."""
    card = card_of(step)
    run = lifted(table, card)
    if target_of(step) != HOME:
        moves = [move_to_pile(table, card, plan)]
    elif len(run) > 1:
        moves = [move_to_pile(table, run[1], plan), step]  # What lies on it crosses to its twin.
    else:
        moves = [step]
    return moves if all([draw_and_play(table, move) for move in moves]) else []


def move_to_pile(table: Klondike, card: int, plan: list[int]) -> int:
    """Of two twins, cover the one that stays longer, which saves crossing over later."""

    def stay(target: int) -> int:
        leaving = [move_of(top, HOME) for top in table.piles[target][-1:]]
        return plan.index(leaving[0]) if len(leaving) > 0 and leaving[0] in plan else len(plan)

    best = -1
    for target, _ in enumerate(table.piles):
        if fits(table, card, target) and (best < 0 or stay(target) > stay(best)):
            best = target
    return move_of(card, max(best, 0))  # With no pile that fits, the rules will refuse it.


def line_from_old_plan(table: Klondike, plan: list[int]) -> list[int]:
    """The line of the shortest end of the plan that wins from here.

    Following it leaves a shorter end that wins, so hints that come from one plan can't circle.
    """
    for start in range(len(plan), -1, -1):
        line = winning_line(table, plan[start:])
        if len(line) > 0:
            return line
    return []
