"""Samples of ordinary Python, from tests/compiler/samples, as modules that note their results.

`## title` starts a sample. On a line that starts with `?`, each expression up to a `;` is noted:
its repr(), or the class of what it raises.
"""

import ast
import json
import re
import subprocess
import sys
import textwrap
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "compiler" / "samples"
NOTES = """\
from collections.abc import Callable

NOTES: list[list[str]] = []

def note(sample: str, code: str, action: Callable[[], object]) -> None:
    try:
        NOTES.append([sample, code, repr(action())])
    except Exception as error:
        NOTES.append([sample, code, type(error).__name__])
"""
# For the sample that imports.
KIT = {
    "samples/kit/__init__.py": "from samples.kit.tools import TYPED",
    "samples/kit/tools.py": """\
TYPED: int = 1
FIRST, SECOND = 2, 3
if TYPED:
    NESTED = 4
count = 0

def tick() -> None:
    global count
    count += 1

def delete() -> str:
    return "reserved"
""",
}
IN_CPYTHON = """\
import builtins, json, types
builtins.globalThis = types.SimpleNamespace()
from samples.entry import NOTES
print(json.dumps(NOTES))
"""
ENTRY = """\
from games.web.browser import window
from samples.notes import NOTES
{imports}

def start() -> None:
    window.notes = NOTES
"""


def read_samples():
    samples = {}
    for path in sorted(FOLDER.glob("*.txt")):
        for title, code in re.findall(
            r"^## (.*)\n((?:(?!## ).*\n)*)", path.read_text("utf-8"), re.M
        ):
            samples[f"{path.stem}: {title}"] = code
    return samples


def noting(title, code):
    def notes(line):
        parts = [ast.get_source_segment(line[2], each) for each in ast.parse(line[2]).body]
        return "\n".join(f"{line[1]}note({title!r}, {part!r}, lambda: ({part}))" for part in parts)

    return re.sub(r"^( *)\? (.*)", notes, code, flags=re.M)


def as_modules(title, code):
    """Twice, since the build takes other ways where it can't trust the types.

    First in a function. Then at the top of a module, which an unannotated function makes untyped.
    """
    head = "from samples.notes import note\n"
    body = noting(title, code)
    if not re.search(r"^ *global ", body, re.M):
        body = f"def run() -> None:\n{textwrap.indent(body, '    ')}\nrun()"
    return head + body, f"{head}def untyped(x): pass\n{noting(f'{title} (untyped)', code)}"


def write_samples(folder, samples):
    """The packages `samples` and `games`. Returns the module whose `start` hands over the notes."""
    modules = [text for title, code in samples.items() for text in as_modules(title, code)]
    files = {f"samples/s{number}.py": text for number, text in enumerate(modules)}
    imports = "\n".join(f"import samples.s{number}" for number in range(len(modules)))
    files |= {"samples/notes.py": NOTES, "samples/entry.py": ENTRY.format(imports=imports)}
    files |= KIT | {"games/web/browser.py": "window = globalThis"}
    files |= {f"{package}/__init__.py": "" for package in ("samples", "games", "games/web")}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return "samples.entry"


def in_cpython(folder):
    command = [sys.executable, "-B", "-c", IN_CPYTHON]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])
