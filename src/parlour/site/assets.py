"""The HTML and CSS of static/, with their parts put in."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import rcssmin

from parlour import ParlourError


class Line(NamedTuple):
    path: Path
    number: int
    text: str

    def fault(self, cause: str) -> ParlourError:
        return ParlourError(f"{self.path}:{self.number}: {cause}")


def read(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ParlourError(f"{path}:{line}: this is not UTF-8") from None


def lines(path: Path) -> list[Line]:
    return [Line(path, number, text) for number, text in enumerate(read(path).split("\n"), 1)]


def part(line: Line, folder: Path, name: str) -> Path:
    if not (folder / name).is_file():
        raise line.fault(f"there is no {name} in {folder}")
    return (folder / name).resolve()


def pages(static: Path) -> dict[str, list[Line]]:
    found = {page.name: list(included([page])) for page in sorted(static.glob("[!.]*.html"))}
    for page in found.values():
        if not any("</title>" in line.text for line in page):
            raise page[0].fault("a page needs a <title>")
    return found


def included(chain: list[Path]) -> Iterator[Line]:
    """The lines of the last file in a chain of includes, which starts with the page."""
    for line in lines(chain[-1]):
        if not re.search(r"<!--\s*include\b", line.text):
            yield line
            continue
        found = re.fullmatch(r"\s*<!--\s*include\s+(\S+?)\s*-->\s*", line.text)
        if found is None:
            raise line.fault("write it as <!-- include parts/name.html --> on a line of its own")
        path = part(line, chain[0].parent, found[1])
        if path in chain:
            raise line.fault(f"{found[1]} would include itself")
        yield from included([*chain, path])


def compact_html(page: list[Line]) -> str:
    """Without comments and indentation, so no page may hold a <pre> that needs it."""
    html = re.sub(r"(?s)<!--.*?-->", "", "\n".join(line.text for line in page))
    return re.sub(r"(?m)^\s+", "", html)


def style_sheets(static: Path) -> dict[str, str]:
    """Each in one piece, which loads sooner and packs smaller."""
    return {
        sheet.name: compact_css("\n".join(imported(sheet, {sheet.resolve()})))
        for sheet in sorted(static.glob("[!.]*.css"))
    }


def imported(sheet: Path, seen: set[Path]) -> Iterator[str]:
    """The sheet's lines. A part stands where it is first imported, and only there."""
    for line in lines(sheet):
        if not line.text.lstrip().startswith("@import"):
            yield line.text
            continue
        found = re.fullmatch(r"""\s*@import\s+["'](.+?)["'];(.*)""", line.text)
        if found is None:
            raise line.fault('write it as @import "parts/name.css";')
        path = part(line, sheet.parent, found[1])
        if path not in seen:
            seen.add(path)
            yield from imported(path, seen)
        yield found[2]


def compact_css(css: str) -> str:
    return str(rcssmin.cssmin(css)) + "\n"
