"""What the releases offered. The JSON files were made at those commits. Never change them.

`names` is what surface.py gives for the released modules, `words` has the keys of the word tables,
and `deals` is what the module of the same name gives.
"""

import json
from pathlib import Path

from parlour.compile.old_names import Moves
from support.project import ROOT

HERE = Path(__file__).parent
RELEASES = ["3a6b485", "77cc06b"]
MOVES = Moves(ROOT / "src" / "games" / "released" / "moves.toml")


def pinned(kind, release):
    return json.loads((HERE / f"{kind}_{release}.json").read_text("utf-8"))


def parts(name):
    """The module, the name in it, and the member of that if it is a class."""
    steps = name.replace(".__init__.", ".").split(".")
    is_member = steps[-2][0].isupper()
    return ".".join(steps[: -1 - is_member]), steps[-1 - is_member], steps[-1] * is_member


def top_names():
    """Each released name that a module has, with that module."""
    return sorted({parts(name)[:2] for release in RELEASES for name in pinned("names", release)})
