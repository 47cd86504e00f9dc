"""Lower Python packages and compile them with Transcrypt, in a scratch folder."""

import ast
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path

from parlour import ParlourError
from parlour.subset import RUNTIME, translate

# From scratch, and without Java.
FLAGS = ["-b", "-n"]
LAUNCHER = Path(__file__).with_name("run_transcrypt.py")


def compile_modules(packages: list[Path], entries: list[str]) -> dict[str, str]:
    """The JavaScript of the `entries` and of all that they import, by dotted module name."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 10000))  # A long chain of `elif`s is a deep tree.
    try:
        trees, refusals = translate(*packages)
        if refusals:
            raise ParlourError("\n".join(map(str, refusals)))
        imports = [ast.alias(entry, f"entry{place}") for place, entry in enumerate(entries)]
        trees["everything"] = ast.Module([ast.Import([each]) for each in imports], [])
        lowered = pickle.dumps(trees)
    finally:
        sys.setrecursionlimit(limit)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        # Transcrypt finds modules by their files, though it is handed their trees.
        for name in trees.keys() - {RUNTIME}:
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
        files = sorted(scratch.glob("__target__/*.js"))
        return {path.stem: path.read_text("utf-8") for path in files}
