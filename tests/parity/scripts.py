"""Seeded action scripts. Each is written by playing it in CPython, so that its games end.

An area has a module of its name in drivers/, with a class `Driver`, and one in writers/.
"""

import json
from importlib import import_module
from inspect import iscoroutine
from pathlib import Path
from random import Random

from support.devices import run

AREAS = sorted(path.stem for path in Path(__file__).with_name("writers").glob("*.py"))
STEPS = 10000


class Script:
    """Each action, and CPython's state after it, as a line of JSON."""

    def __init__(self, driver):
        self.driver = driver
        self.actions = []
        self.states = []

    def do(self, kind, *values):
        self.actions.append(json.dumps([kind, values]))
        state = self.driver.step(*json.loads(self.actions[-1]))
        state = run(state) if iscoroutine(state) else state
        self.states.append(json.dumps(state, ensure_ascii=False, separators=(",", ":")))


def new_driver(area):
    return import_module(f"drivers.{area}").Driver()


def write(area, seed="parity"):
    script = Script(new_driver(area))
    import_module(f"parity.writers.{area}").write(script, Random(f"{seed}/{area}"))
    return script


def write_entry(folder):
    """A package whose module `entry` hands every driver to the test's JavaScript."""
    areas = [*AREAS, "divergent"]
    lines = [f"from drivers.{area} import Driver as Driver_{area}" for area in areas]
    drivers = ", ".join(f'"{area}": Driver_{area}()' for area in areas)
    lines += [
        "from games.web.browser import window",
        # The product's own reader, so that a damaged record arrives as it would from storage.
        "from games.web.storage import parse",
        f"def start():\n    window.drivers = {{{drivers}}}\n    window.parse = parse\n",
    ]
    folder.mkdir()
    (folder / "__init__.py").touch()
    (folder / "entry.py").write_text("\n".join(lines), "utf-8")
    return folder


if __name__ == "__main__":  # In a process of its own, `coverage` watches from the first import on.
    written = {area: write(area) for area in AREAS}
    lines = {area: [script.actions, script.states] for area, script in written.items()}
    Path("scripts.json").write_text(json.dumps(lines), "utf-8")
