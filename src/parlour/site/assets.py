"""The HTML and CSS of static/, with their parts put in."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import rcssmin

from parlour.faults import Faults


class Line(NamedTuple):
    path: Path
    number: int
    text: str


def read(path: Path, faults: Faults) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        faults.note(path, error.object.count(b"\n", 0, error.start) + 1, "this is not UTF-8")
        return path.read_text("utf-8-sig", "replace")


def lines(path: Path, faults: Faults) -> list[Line]:
    return [Line(path, at, text) for at, text in enumerate(read(path, faults).split("\n"), 1)]


def part(line: Line, folder: Path, name: str, faults: Faults) -> Path | None:
    if (folder / name).is_file():
        return (folder / name).resolve()
    faults.note(line.path, line.number, f"there is no {name} in {folder}")
    return None


def pages(static: Path, faults: Faults) -> dict[str, list[Line]]:
    """A faulty line is left out."""
    found = {}
    for path in sorted(static.glob("[!.]*.html")):
        earlier = len(faults.found)
        found[path.name] = list(included([path], faults))
        is_whole = len(faults.found) == earlier
        if is_whole and not any("</title>" in line.text for line in found[path.name]):
            faults.note(path, 1, "a page needs a <title>")
    return found


def included(chain: list[Path], faults: Faults) -> Iterator[Line]:
    """The lines of the last file in a chain of includes, which starts with the page."""
    for line in lines(chain[-1], faults):
        if not re.search(r"<!--\s*include\b", line.text):
            yield line
        elif not (found := re.fullmatch(r"\s*<!--\s*include\s+(\S+?)\s*-->\s*", line.text)):
            advice = "write it as <!-- include parts/name.html --> on a line of its own"
            faults.note(line.path, line.number, advice)
        elif (path := part(line, chain[0].parent, found[1], faults)) in chain:
            faults.note(line.path, line.number, f"{found[1]} would include itself")
        elif path:
            yield from included([*chain, path], faults)


def compact_html(page: list[Line]) -> str:
    """Without comments and indentation, so no page may hold a <pre> that needs it."""
    html = re.sub(r"(?s)<!--.*?-->", "", "\n".join(line.text for line in page))
    return re.sub(r"(?m)^\s+", "", html)


def style_sheets(static: Path, faults: Faults) -> dict[str, str]:
    """Each in one piece, which loads sooner and packs smaller."""
    return {
        sheet.name: compact_css("\n".join(imported(sheet, {sheet.resolve()}, faults)))
        for sheet in sorted(static.glob("[!.]*.css"))
    }


def imported(sheet: Path, seen: set[Path], faults: Faults) -> Iterator[str]:
    """The sheet's lines. A part stands where it is first imported, and only there."""
    for line in lines(sheet, faults):
        if not line.text.lstrip().startswith("@import"):
            yield line.text
        elif not (found := re.fullmatch(r"""\s*@import\s+["'](.+?)["'];(.*)""", line.text)):
            faults.note(line.path, line.number, 'write it as @import "parts/name.css";')
        else:
            path = part(line, sheet.parent, found[1], faults)
            if path and path not in seen:
                seen.add(path)
                yield from imported(path, seen, faults)
            yield found[2]


def compact_css(css: str) -> str:
    return str(rcssmin.cssmin(css)) + "\n"
