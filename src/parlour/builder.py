"""Turn src/games and static/ into a site."""

import shutil
import tempfile
from pathlib import Path

from parlour import ParlourError
from parlour.assets import compact_html, pages, style_sheets
from parlour.bundle import bundle, bundle_with_extra
from parlour.compiler import compile_modules


def build(root: Path, site: Path) -> None:
    """Replace `site` with a new build. A failure leaves the old one in place."""
    static = root / "static"
    files = {name: compact_html(page) for name, page in pages(static).items()}
    files |= style_sheets(static) | scripts(root / "src" / "games")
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
    for entry in [*entries.values(), *extras.values()]:
        if "\nexport var start = " not in modules[entry]:
            path = games.parent.joinpath(*entry.split(".")).with_suffix(".py")
            raise ParlourError(f"{path}:1: there is no function `start` for the page to call")
    files = {}
    for name, page in entries.items():
        if name in extras:
            both = bundle_with_extra(modules, page, extras[name])
            files[f"{name}.js"], files[f"{name}-extra.js"] = both
        else:
            files[f"{name}.js"] = bundle(modules, page)
    return files
