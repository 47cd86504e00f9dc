"""From the search's plan to moves on the real table, each checked by the rules."""

from games.solitaire.finish import finishing_moves
from games.solitaire.rules import (
    HOME,
    Table,
    card_of,
    copy_of,
    draw_and_play,
    fits,
    is_won,
    lifted,
    move_of,
    target_of,
)


def winning_line(table: Table, plan: list[int]) -> list[int]:
    """The moves by which the plan wins from here; empty if it does not."""
    table = copy_of(table)
    line: list[int] = []

    def make(move: int) -> bool:
        line.append(move)
        return draw_and_play(table, move)

    for n, step in enumerate(plan):
        card = card_of(step)
        if target_of(step) == HOME:
            run = lifted(table, card)
            if len(run) > 1 and not make(move_to_pile(table, run[1], plan[n:])):
                return []
            if not make(step):
                return []
        elif not make(move_to_pile(table, card, plan[n:])):
            return []
    finish = finishing_moves(table)
    line.extend(finish)
    return line if len(finish) > 0 or is_won(table) else []


def move_to_pile(table: Table, card: int, plan: list[int]) -> int:
    """Of two twins, cover the one that stays longer, which saves crossing over later."""

    def stay(target: int) -> int:
        leaving = [move_of(top, HOME) for top in table.piles[target][-1:]]
        return plan.index(leaving[0]) if len(leaving) > 0 and leaving[0] in plan else len(plan)

    best = -1
    for target, _ in enumerate(table.piles):
        if fits(table, card, target) and (best < 0 or stay(target) > stay(best)):
            best = target
    return move_of(card, max(best, 0))  # With no pile that fits, the rules will refuse it.


def line_from_old_plan(table: Table, plan: list[int]) -> list[int]:
    """The line of the shortest end of the plan that wins from here.

    Following it leaves a shorter end that wins, so hints that come from one plan can't circle.
    """
    for start in range(len(plan), -1, -1):
        line = winning_line(table, plan[start:])
        if len(line) > 0:
            return line
    return []
