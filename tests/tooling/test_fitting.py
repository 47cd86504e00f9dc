"""The command that fits the fair player's weights."""

import runpy

import numpy as np
import pytest

from fitting.command import fit_weights
from fitting.players import Game
from fitting.regression import Record, refit
from games.solitaire.fair.signs import SIGNS


def test_a_tiny_run_writes_the_same_weights_twice(tmp_path):
    one, other = tmp_path / "one.py", tmp_path / "other.py"
    for path in [one, other]:
        assert fit_weights(["--share", "0.0005", "--to", str(path)]) == 0
    assert one.read_bytes() == other.read_bytes()
    weights = runpy.run_path(one)["WEIGHTS"]
    assert [len(weights[draw]) for draw in (1, 3)] == [SIGNS.count] * 2
    assert any(weights[1]) and any(weights[3]) and weights[1] != weights[3]


def test_an_outcome_blends_the_end_of_its_own_game_with_the_later_chances():
    record = Record([Game(True, ["!", "!", "!"]), Game(True, []), Game(False, ["!", "!"])])
    assert list(record.outcomes(np.zeros(SIGNS.count))) == pytest.approx([0.68, 0.8, 1, 0.2, 0])


def test_a_sign_of_wins_gains_weight_and_one_of_losses_loses_it():
    games = [Game(True, [" !"]), Game(False, [' "'])] * 500
    both, winning, losing, unseen = refit([Record(games)], np.zeros(SIGNS.count))[:4]
    assert winning > 1 and losing < -1 and abs(both) < 0.01 and unseen == 0
