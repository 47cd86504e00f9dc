"""Play, fit, and play again with the new weights. The first round knows nothing of the game."""

import textwrap

import numpy as np

from fitting.players import Players
from fitting.regression import Record, refit
from games.solitaire.fair.outlook import SCALE
from games.solitaire.fair.signs import SIGNS

Rounds = list[tuple[int, int]]  # The games and the beam's width of each.

KEPT = 8  # The last rounds, that a fit draws on.
FULL_RUN: dict[int, Rounds] = {
    3: [(1000, 3)] * 8 + [(4000, 6)] * 4 + [(10000, 12)] * 8,
    1: [(1000, 3)] * 8 + [(4000, 6)] * 4 + [(8000, 12)] * 6,
}
HEAD = '''"""The weight of each sign, for each draw. `python3 build.py fit` writes this file."""

# fmt: off
WEIGHTS = {
'''


def fit(players: Players, seed: str, draw: int, rounds: Rounds) -> list[int]:
    weights = np.zeros(SIGNS.count)
    whole = [0] * SIGNS.count
    records: list[Record] = []
    for number, (count, width) in enumerate(rounds, 1):
        seeds = [f"{seed}/{draw}/{number}/{game}" for game in range(count)]
        games = players.play(seeds, draw, width, whole)
        won = sum(game.is_won for game in games) / count
        print(f"Draw {draw}, round {number} of {len(rounds)}: {won:.1%} won", flush=True)
        # Early rounds are poor play, so their games are soon let go.
        records = [*records, Record(games)][-min(KEPT, (number + 1) // 2) :]
        weights = refit(records, weights)
        whole = [round(SCALE * float(weight)) for weight in weights]
    return whole


def source_of(weights: dict[int, list[int]]) -> str:
    text = HEAD
    for draw, each in sorted(weights.items()):
        lines = textwrap.wrap("".join(f"{weight}, " for weight in each), 92)
        text += f"    {draw}: [\n" + "".join(f"        {line}\n" for line in lines) + "    ],\n"
    return text + "}\n# fmt: on\n"
