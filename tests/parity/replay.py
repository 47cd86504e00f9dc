"""Replay the actions in a JSON file, for `coverage` to watch from the first import on."""

import json
import sys
from pathlib import Path

from parity.scripts import new_driver

if __name__ == "__main__":
    for name, actions in json.loads(Path(sys.argv[1]).read_text("utf-8")).items():
        driver = new_driver(name)
        for action in actions:
            driver.step(*json.loads(action))
