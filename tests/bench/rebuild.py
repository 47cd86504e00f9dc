"""A rebuild after one change, beside a build with no cache."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.table import heading, row
from support.project import copy_project

CHANGES = [
    ("One style sheet", "static/sequence.css", "p { margin: 1px; }", 0.2),
    ("One rules file", "src/games/memory/rules.py", "SPARE = 1", 0.5),
]


def build_time(project):
    environment = {key: value for key, value in os.environ.items() if key != "PARLOUR_CACHE"}
    start = time.perf_counter()
    command = [sys.executable, "build.py", "--no-open"]
    subprocess.run(command, cwd=project, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start


def report(page, rounds):
    with tempfile.TemporaryDirectory() as folder:
        project = copy_project(Path(folder))
        cold = build_time(project)
        heading("A rebuild after a change to", "Cold, s", "Cached, s", "Ratio", "Limit")
        for label, name, addition, limit in CHANGES:
            with (project / name).open("a", encoding="utf-8") as file:
                file.write(f"\n{addition}\n")
            cached = build_time(project)
            row(label, f"{cold:.1f}", f"{cached:.1f}", f"{cached / cold:.2f}", limit)
