"""A site with the one small page of tests/lab/, built by the real builder."""

import shutil

from parlour.builder import build
from support.project import ROOT

LAB = ROOT / "tests" / "lab"


def build_lab(folder, edition="one"):
    games, static = folder / "src" / "games", folder / "static"
    shutil.copytree(ROOT / "src" / "games", games, ignore=shutil.ignore_patterns("__pycache__"))
    for page in list(games.glob("*/page.py")):
        shutil.rmtree(page.parent)
    shutil.copytree(LAB / "lab", games / "lab", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(LAB / "static", static)
    shutil.copytree(ROOT / "static" / "icons", static / "icons")
    shutil.copy(ROOT / "static" / "manifest.json", static)
    for path in [*games.glob("lab/*.py"), *static.glob("pictures/*")]:
        text = path.read_text("utf-8")
        path.write_text(text.replace("edition one", f"edition {edition}"), "utf-8")
    build(folder, folder / "site")
    return folder / "site"


def press(page, button):
    """What the page shows in answer."""
    page.of("#out", "e.textContent = '...'")
    page.click(button)
    page.wait(lambda: page.text("#out") != "...")
    return page.of("#out", "e.textContent")
