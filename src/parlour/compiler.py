"""Check Python packages and compile them with Transcrypt, in a scratch folder."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from parlour import ParlourError
from parlour.subset import check

# -b -n: from scratch and without Java. -t -k -i: Python's truth, keyword arguments, dict loops.
FLAGS = ["-b", "-n", "-t", "-k", "-i"]
LAUNCHER = Path(__file__).with_name("run_transcrypt.py")


def compile_modules(packages: list[Path], entries: list[str]) -> dict[str, str]:
    """The JavaScript of the `entries` and of all that they import, by dotted module name."""
    refusals = check(*packages)
    if refusals:
        raise ParlourError("\n".join(map(str, refusals)))
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for package in packages:
            shutil.copytree(package, scratch / package.name, ignore=shutil.ignore_patterns(".*"))
        # One run for all entries: most of Transcrypt's time goes into its own runtime.
        imports = "".join(f"from {entry} import start\n" for entry in entries)
        (scratch / "everything.py").write_text(imports, "utf-8")
        done = subprocess.run(
            [sys.executable, "-X", "utf8", "-P", str(LAUNCHER), *FLAGS, "everything"],
            cwd=scratch,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        if done.returncode != 0:
            raise ParlourError(explain(done.stdout, packages))
        files = sorted(scratch.glob("__target__/*.js"))
        return {path.stem: path.read_text("utf-8") for path in files}


def explain(output: str, packages: list[Path]) -> str:
    """Reduce Transcrypt's report to `file:line: cause`, naming the real file, not the copy."""
    found = re.search(r"File '([\w.]+)', line (\d+), namely:\s*(.*?)\s*Aborted", output, re.DOTALL)
    for package in packages:
        if found and found[1].startswith(f"{package.name}."):
            path = package.parent.joinpath(*found[1].split(".")).with_suffix(".py")
            return f"{path}:{found[2]}: {found[3]}"
    return output
