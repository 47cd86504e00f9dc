"""What can be read of a file with syntax errors, so that they hide no other fault."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

from parlour.compile.lower.scopes import Fault

# Where a top-level statement may start. It may also be a line within brackets or quotes.
START = re.compile(r"(?m)^(?=[^\s#)\]}])(?!(?:else|elif|except|finally)\b)")
NOT_UTF_8 = re.compile("[\udc80-\udcff]")


class Salvaged(NamedTuple):
    text: str  # Python, with empty lines for the statements that are not
    faults: list[Fault]
    lost: set[str]  # the words of those statements


def salvage(path: Path, written: str) -> Salvaged:
    faults: list[Fault] = []
    if wrong := NOT_UTF_8.search(written):
        faults.append(
            (written.count("\n", 0, wrong.start()) + 1, "this is not UTF-8", "UTF-8 text")
        )
    text = NOT_UTF_8.sub("_", written)
    kept, pieces, lost, is_apart = "", START.split(text), "", True
    while fault := syntax_fault(path, kept + "".join(pieces)):
        while count := sound_start(path, kept, pieces):
            kept, pieces, is_apart = kept + "".join(pieces[:count]), pieces[count:], True
        if is_apart:  # Or it may be the rest of the statement that was given up.
            faults.append(fault)
        count = broken_start(pieces, fault[0] - kept.count("\n"))
        broken, pieces = "".join(pieces[:count]), pieces[count:]
        kept, lost = kept + "\n" * broken.count("\n"), lost + broken
        is_apart = broken.endswith("\n\n")
    words = {*re.findall(r"\w+", lost), *re.findall(r"\w[\w.-]*", lost)}
    return Salvaged(kept + "".join(pieces), faults, words)


def syntax_fault(path: Path, text: str) -> Fault | None:
    try:
        tree = ast.parse(text, path, feature_version=(3, 11))
        compile(tree, path, "exec", dont_inherit=True)  # The parser lets a stray `break` through.
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or 1
        return line, f"syntax error: {getattr(error, 'msg', error)}", "valid Python 3.11"
    return None


def sound_start(path: Path, kept: str, pieces: list[str]) -> int:
    """How many pieces make the next statement, or 0 if that is the broken one."""
    counts = range(1, len(pieces) + 1)
    return next((n for n in counts if not syntax_fault(path, kept + "".join(pieces[:n]))), 0)


def broken_start(pieces: list[str], line: int) -> int:
    """How many pieces to give up: those up to the faulty line, and any that are in its quotes."""
    for count in range(1, len(pieces)):
        text = "".join(pieces[:count])
        if text.count("\n") >= line and text.count('"""') % 2 == text.count("'''") % 2 == 0:
            return count
    return len(pieces)
