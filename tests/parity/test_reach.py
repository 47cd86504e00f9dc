"""The parity scripts are long enough, and reach nearly every line of the pure modules."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from coverage import Coverage

TESTS = Path(__file__).parents[1]
GAMES = TESTS.parent / "src" / "games"


def pure_modules():
    paths = sorted(GAMES.rglob("*.py"))
    impure = {"web", "panels", "ui", "page.py"}
    return [str(path) for path in paths if not impure & set(path.relative_to(GAMES).parts)]


@pytest.mark.parametrize("game", ["sequence", "memory", "cards", "windows"])
def test_each_game_gets_ten_thousand_steps(scripts, game):
    assert len(scripts[game].actions) >= 10000


def test_the_scripts_reach_95_percent_of_the_pure_modules(scripts, tmp_path):
    actions = {name: script.actions for name, script in scripts.items()}
    (tmp_path / "actions.json").write_text(json.dumps(actions), "utf-8")
    subprocess.run(
        [sys.executable, "-m", "coverage", "run", f"--source={GAMES}"]
        + ["--data-file=data", "-m", "parity.replay", "actions.json"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(GAMES.parent), str(TESTS)])},
        check=True,
    )
    coverage = Coverage(data_file=str(tmp_path / "data"), config_file=False)
    coverage.load()
    report = io.StringIO()
    percent = coverage.report(pure_modules(), show_missing=True, skip_covered=True, file=report)
    print(report.getvalue(), {name: len(steps) for name, steps in actions.items()})
    assert percent >= 95
