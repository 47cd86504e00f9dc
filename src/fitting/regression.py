"""Weights from games: logistic regression of each position's outcome on its signs."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from fitting.players import Game
from games.solitaire.fair.signs import SIGNS

Vector = NDArray[np.float64]

CARRY = 0.6  # The share of a position's outcome that comes from beyond the next position.
RIDGE = 100  # Holds the weight of a rare sign near 0.
STEPS = 40


class Record:
    """Some games, with a row of counted signs for each position."""

    def __init__(self, games: list[Game]) -> None:
        positions = [position for game in games for position in game.positions]
        letters = np.frombuffer("".join(positions).encode("utf-16-le"), "<u2")
        starts = np.cumsum([0, *map(len, positions)], dtype=np.int32)
        signs = letters.astype(np.int32) - ord(" ")
        shape = len(positions), SIGNS.count
        self.signs = sparse.csr_array((np.ones(len(signs)), signs, starts), shape=shape)
        self.signs.sum_duplicates()
        self.games = [(game.is_won, len(game.positions)) for game in games]

    def outcomes(self, weights: Vector) -> Vector:
        """The game's end, blended with the chances that the weights give its later positions.

        This is temporal-difference learning. It leaves out most of the later cards' luck.
        """
        chances = expit(self.signs @ weights)
        outcomes = np.empty(len(chances))
        row = len(chances)
        for is_won, count in reversed(self.games):
            outcome = float(is_won)
            for _ in range(count):
                row -= 1
                outcomes[row] = outcome
                outcome = CARRY * outcome + (1 - CARRY) * chances[row]
        return outcomes


def refit(records: list[Record], weights: Vector) -> Vector:
    """The weights are in logarithms of odds. The search for better ones starts from them."""
    outcomes = [record.outcomes(weights) for record in records]
    # Rare and common signs move at one pace in these units.
    units = 1 / np.sqrt(sum(record.signs.sum(axis=0) for record in records) / 10 + RIDGE)

    def loss(scaled: Vector) -> tuple[float, Vector]:
        tried = scaled * units
        total, slope = RIDGE / 2 * np.sum(tried**2), RIDGE * tried
        for record, wanted in zip(records, outcomes, strict=True):
            worths = record.signs @ tried
            total += np.sum(np.logaddexp(0, worths) - wanted * worths)
            slope += record.signs.T @ (expit(worths) - wanted)
        return float(total), slope * units

    options = {"maxiter": STEPS, "maxcor": STEPS}
    found = minimize(loss, weights / units, jac=True, method="L-BFGS-B", options=options)
    return np.asarray(found.x * units)
