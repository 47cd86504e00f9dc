"""Run Transcrypt on lowered modules, in a scratch folder."""

import ast
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path

from parlour import ParlourError
from parlour.compile.lower.joining import signatures
from parlour.compile.lower.nodes import assign, constant, runtime_name
from parlour.compile.translation import RUNTIME

# From scratch, and without Java.
FLAGS = ["-b", "-n"]
LAUNCHER = Path(__file__).with_name("run_transcrypt.py")


def javascript(names: list[str], trees: dict[str, bytes]) -> dict[str, str]:
    """Of the named modules. Transcrypt is handed the others empty: it needs only their names."""
    imports = [ast.alias(name, f"entry{place}") for place, name in enumerate(names)]
    outlines: dict[str, list[ast.stmt]] = {
        "everything": [ast.Import([each]) for each in imports],
        RUNTIME: [assign(runtime_name(each), constant(None)) for each in signatures()],
    }
    given = {name: pickle.dumps(ast.Module(body, [])) for name, body in outlines.items()}
    lowered = pickle.dumps(given | {name: trees[name] for name in names})
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        # Transcrypt finds modules by their files, though it is handed their trees.
        for name in trees.keys() - {RUNTIME} | {"everything"}:
            path = scratch.joinpath(*name.split("."))
            is_package = any(other.startswith(f"{name}.") for other in trees)
            path = path / "__init__.py" if is_package else path.with_suffix(".py")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        done = subprocess.run(
            [sys.executable, "-X", "utf8", "-P", str(LAUNCHER), *FLAGS, "everything"],
            cwd=scratch,
            input=lowered,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        if done.returncode != 0:
            raise ParlourError(done.stdout.decode())
        made = {name: scratch / "__target__" / f"{name}.js" for name in names}
        # The first line is a comment with the time.
        return {name: path.read_text("utf-8").partition("\n")[2] for name, path in made.items()}
