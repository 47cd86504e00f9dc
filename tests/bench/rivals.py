"""The sites to measure ours against: copies of it with other scripts."""

import json
import shutil
from importlib import import_module
from pathlib import Path

from games.words import COMMON, RECORDS
from support import npm

BASELINE = Path(__file__).with_name("baseline.js").read_text("utf-8")


def script(game, page):
    tables = COMMON | RECORDS | import_module(f"games.{game}.words").WORDS
    words = json.dumps({key: translations[0] for key, translations in tables.items()})
    return f'const PAGE = "{page}", WORDS = {words};\n{BASELINE}'


def plain(site, folder):
    shutil.copytree(site, folder)
    for game in ("home", "sequence", "memory", "cards", "windows"):
        (folder / f"{game}.js").write_text(script(game, game), "utf-8")
    return folder


def winbox(site, folder):
    shutil.copytree(site, folder)
    library = (npm.package("winbox") / "dist" / "winbox.bundle.min.js").read_text("utf-8")
    (folder / "windows.js").write_text(f"{library};\n{script('windows', 'winbox')}", "utf-8")
    return folder
