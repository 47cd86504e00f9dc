"""Turn src/games and static/ into a site."""

import re
import shutil
import tempfile
from pathlib import Path

from parlour import ParlourError
from parlour.bundle import bundle, bundle_with_extra
from parlour.compiler import compile_modules


def build(root: Path, site: Path) -> None:
    """Replace `site` with a new build. A failure leaves the old one in place."""
    static = root / "static"
    files = scripts(root / "src" / "games") | style_sheets(static) | pages(static)
    site.parent.mkdir(parents=True, exist_ok=True)
    # Beside the site, so that the swap at the end is two renames on one disk.
    with tempfile.TemporaryDirectory(prefix=".site-", dir=site.parent) as scratch:
        new = Path(scratch, "new")
        left_out = shutil.ignore_patterns(".*", "*~", "parts")
        shutil.copytree(static, new, ignore=left_out)
        for name, text in files.items():
            (new / name).write_bytes(text.encode())
        if site.exists():
            site.rename(Path(scratch, "old"))
        new.rename(site)


def scripts(games: Path) -> dict[str, str]:
    """`<game>.js` for each page.py, and `<game>-extra.js` for each ui/extra.py."""
    names = sorted(path.parent.name for path in games.glob("*/page.py"))
    entries = {name: f"games.{name}.page" for name in names}
    extras = {n: f"games.{n}.ui.extra" for n in names if (games / n / "ui" / "extra.py").exists()}
    modules = compile_modules([games], [*entries.values(), *extras.values()])
    files = {}
    for name, page in entries.items():
        if name in extras:
            both = bundle_with_extra(modules, page, extras[name])
            files[f"{name}.js"], files[f"{name}-extra.js"] = both
        else:
            files[f"{name}.js"] = bundle(modules, page)
    return files


def pages(static: Path) -> dict[str, str]:
    """Without comments and indentation, so no page may hold a <pre> that needs it."""
    texts = {page.name: page.read_text("utf-8") for page in static.glob("[!.]*.html")}
    return {name: re.sub(r"(?m)^ *(<!--.*-->\n)?", "", text) for name, text in texts.items()}


def style_sheets(static: Path) -> dict[str, str]:
    return {sheet.name: compact_css(with_parts(sheet)) for sheet in static.glob("[!.]*.css")}


def with_parts(sheet: Path) -> str:
    """With each `@import` replaced by its file: one sheet loads sooner and packs smaller."""
    lines = sheet.read_text("utf-8").split("\n")
    for index, line in enumerate(lines):
        if found := re.fullmatch(r'@import "(.+)";', line):
            part = sheet.parent / found[1]
            if not part.is_file():
                raise ParlourError(f"{sheet}:{index + 1}: there is no {found[1]}")
            lines[index] = part.read_text("utf-8")
    return "\n".join(lines)


def compact_css(css: str) -> str:
    """Drop the comments and put each rule on one line."""
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    css = re.sub(r"(?<=[{;,:}])\s+|\s+(?=[{}])", "", css)
    return re.sub(r"\s+", " ", css).replace(";}", "}").replace("}", "}\n").lstrip()
