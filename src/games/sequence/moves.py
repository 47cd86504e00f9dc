"""A run as a list of moves: for each round, how many sequences were dealt, and then 1 or 0.

More than one is dealt when a round is interrupted, or practice is repeated. A link's `skip` names
those that didn't count, as in "0.2" for two in the second round, so that it plays those that did.
"""

from games.sequence.rules import Run
from games.text import is_digits


def replay(run: Run, moves: list[int]) -> bool:
    """Bring a new run to where it waits to play its round. False if the moves don't fit."""
    for index, move in enumerate(moves):
        if index % 2 == 0:
            run.deals = move
        elif move > 1:
            return False
        else:
            run.count(move == 1)
            if run.phase == "over":
                return False
    return True


def after_deal(run: Run, moves: list[int]) -> list[int]:
    moves = moves[: 2 * run.rounds()]
    moves.append(run.deals)
    return moves


def after_answer(run: Run, moves: list[int]) -> list[int]:
    """Practice that is to be repeated leaves its round open."""
    moves = list(moves)
    if len(moves) < 2 * run.rounds():
        moves.append(int(run.is_hit))
    return moves


def read_skips(text: str) -> list[int]:
    pieces = text.split(".")
    return [int(piece) if is_digits(piece) and len(piece) < 7 else 0 for piece in pieces]


def skip_ahead(run: Run, skips: list[int]) -> None:
    """Call before each deal."""
    if run.deals == 0 and run.rounds() < len(skips):
        run.deals = skips[run.rounds()]


def is_given_anew(run: Run, skips: list[int]) -> bool:
    """Was this round interrupted here? A link's skips were someone else's interruptions."""
    return run.deals > 1 + (skips[run.rounds()] if run.rounds() < len(skips) else 0)


def write_skips(moves: list[int], skips: list[int], will_deal_again: bool) -> str:
    """`skips` are those of the link that is being played, and hold for the rounds to come."""
    counts = [max(0, move - 1) for move in moves[::2]]
    if will_deal_again and len(moves) % 2 == 1:
        counts[-1] += 1
    counts.extend([skip for place, skip in enumerate(skips) if place >= len(counts)])
    while len(counts) > 0 and counts[-1] == 0:
        counts.pop()
    return ".".join([str(count) for count in counts])
