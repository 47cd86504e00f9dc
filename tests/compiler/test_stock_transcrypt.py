"""The four tasks' rules need none of the build's help: the `transcrypt` command compiles them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from compiler.whole_games import play
from support.hosting import Host
from support.project import ROOT

PLAY = """const [seed, done] = arguments;
import("./whole_games.js").then(games => done(JSON.stringify(games.play(seed))))
    .catch(error => done(JSON.stringify(error.stack || String(error))))"""


def test_a_whole_game_of_each_agrees_with_cpython(driver, tmp_path):
    shutil.copytree(ROOT / "src" / "games", tmp_path / "games")
    shutil.copy(Path(__file__).with_name("whole_games.py"), tmp_path)
    command = [sys.executable, "-m", "transcrypt", "-b", "-n", "-t", "-k", "-i", "whole_games"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout
    folder = tmp_path / "__target__"
    (folder / "index.html").write_text('<!DOCTYPE html><link rel="icon" href="data:,">')
    with Host({"/": folder}) as host:
        driver.get(host.address)
        for seed in ["a", "žába"]:
            found = json.loads(driver.execute_async_script(PLAY, seed))
            assert found == json.loads(json.dumps(play(seed)))
        driver.get("about:blank")
