"""Run Transcrypt on lowered modules, in a scratch folder."""

import ast
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path

from parlour import ParlourError
from parlour.compile.translation import RUNTIME

# From scratch, and without Java.
FLAGS = ["-b", "-n"]
LAUNCHER = Path(__file__).with_name("run_transcrypt.py")


def javascript(trees: dict[str, ast.Module]) -> dict[str, str]:
    """Each module's, by its dotted name."""
    imports = [ast.alias(name, f"entry{place}") for place, name in enumerate(trees)]
    everything = ast.Module([ast.Import([each]) for each in imports], [])
    lowered = pickle.dumps(trees | {"everything": everything})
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
        return {name: (scratch / "__target__" / f"{name}.js").read_text("utf-8") for name in trees}
