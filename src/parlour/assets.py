"""The HTML and CSS of static/, as they are shipped."""

import re
from pathlib import Path

from parlour import ParlourError
from parlour.trim import STRING

COMMENT_OR_STRING = re.compile(rf"/\*.*?\*/|({STRING.pattern})", re.DOTALL)


def read(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ParlourError(f"{path}:{line}: this is not UTF-8") from None


def pages(static: Path) -> dict[str, str]:
    """Without comments and indentation, so no page may hold a <pre> that needs it."""
    return {
        page.name: re.sub(r"(?m)^ *(<!--.*-->\n)?", "", read(page))
        for page in static.glob("[!.]*.html")
    }


def style_sheets(static: Path) -> dict[str, str]:
    return {sheet.name: compact_css(with_parts(sheet)) for sheet in static.glob("[!.]*.css")}


def with_parts(sheet: Path) -> str:
    """With each `@import` replaced by its file: one sheet loads sooner and packs smaller."""
    lines = read(sheet).split("\n")
    for index, line in enumerate(lines):
        if line.lstrip().startswith("@import"):
            found = re.fullmatch(r"""\s*@import\s+["'](.+?)["'];(.*)""", line)
            if found is None:
                raise ParlourError(f'{sheet}:{index + 1}: write it as @import "parts/name.css";')
            part = sheet.parent / found[1]
            if not part.is_file():
                raise ParlourError(f"{sheet}:{index + 1}: there is no {found[1]}")
            lines[index] = read(part) + found[2]
    return "\n".join(lines)


def compact_css(css: str) -> str:
    """Drop the comments and put each rule on one line. Strings stay as they are."""
    pieces = re.split(f"({STRING.pattern})", COMMENT_OR_STRING.sub(r"\1", css))
    for index in range(0, len(pieces), 2):
        code = re.sub(r"(?<=[{;,:}])\s+|\s+(?=[{}])", "", pieces[index])
        pieces[index] = re.sub(r"\s+", " ", code).replace(";}", "}").replace("}", "}\n")
    return "".join(pieces).lstrip()
