"""Each level beats the one below."""

import subprocess
import sys
from pathlib import Path
from statistics import mean, stdev

import pytest

from tournament import MATCHES, play, row


@pytest.mark.parametrize(
    ("player", "rival", "games"),
    [("medium", "easy", 60), ("hard", "medium", 200), ("perfect", "hard", 400)],
)
def test_a_level_beats_the_one_below_by_more_than_chance(player, rival, games):
    leads = [play(player, rival, 10, number) for number in range(games)]
    assert mean(leads) > 3 * stdev(leads) / games**0.5


def test_the_command_prints_the_same_table_every_time():
    command = [sys.executable, "-X", "utf8", "-m", "tests.tournament", "--games=4", "--pairs=5"]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[3], encoding="utf-8")
    assert printed.splitlines()[2:] == [row(player, rival, 5, 4) for player, rival in MATCHES]
