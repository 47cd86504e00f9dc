"""The computer's choice of card. It is told only what everyone at the table has seen."""

from games.chance import Chance
from games.memory.opponent import choose_card


def choose(level: str, shown: list[tuple[int, int]], states: list[str], chance: Chance) -> int:
    """The place to turn next among pairs of equal pictures."""
    return choose_card(level, shown, states, lambda look, other: look == other, chance)
