"""Turn src/games and static/ into a site."""

import re
import shutil
import tempfile
from pathlib import Path

from parlour.bundle import bundle
from parlour.compiler import compile_modules


def build(root: Path, site: Path) -> None:
    """Replace `site` with a new build. A failure leaves the old one in place."""
    games = root / "src" / "games"
    pages = {path.parent.name: f"games.{path.parent.name}.page" for path in games.glob("*/page.py")}
    modules = compile_modules([games], sorted(pages.values()))
    site.parent.mkdir(parents=True, exist_ok=True)
    # Beside the site, so that the swap at the end is two renames on one disk.
    with tempfile.TemporaryDirectory(prefix=".site-", dir=site.parent) as scratch:
        new = Path(scratch, "new")
        shutil.copytree(root / "static", new, ignore=shutil.ignore_patterns(".*", "*~"))
        for sheet in new.glob("*.css"):
            sheet.write_bytes(compact_css(sheet.read_text("utf-8")).encode())
        for name, entry in pages.items():
            (new / f"{name}.js").write_bytes(bundle(modules, entry).encode())
        if site.exists():
            site.rename(Path(scratch, "old"))
        new.rename(site)


def compact_css(css: str) -> str:
    """Drop the comments and put each rule on one line."""
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    css = re.sub(r"(?<=[{;,:}])\s+|\s+(?=[{}])", "", css)
    return re.sub(r"\s+", " ", css).replace(";}", "}").replace("}", "}\n").lstrip()
