"""The sites to measure ours against: copies of it with other scripts."""

import json
import re
import shutil
from importlib import import_module
from pathlib import Path

from parlour.compile.source import read_modules
from parlour.site.markup import game_of
from parlour.site.words import ATTRIBUTE, word_tables
from support import outside
from support.project import ROOT, page_names

BASELINE = Path(__file__).with_name("baseline.js").read_text("utf-8")


def english(game, html):
    """The words that the markup asks for, and those of the game's own table."""
    games = ROOT / "src" / "games"
    tables = vars(import_module(f"games.{game}.words"))
    own = tables.get("WORDS") or tables[f"{game.upper()}_WORDS"]
    every = {}
    for module, name in word_tables(read_modules(games)):
        if module.endswith("words"):
            every |= getattr(import_module(module), name)
    asked = {key: every.get(key, [key]) for _, key in ATTRIBUTE.findall(html)}
    if "ready-decks" in html:
        asked |= {key: texts for key, texts in every.items() if key.startswith("ready-")}
    return {key: texts[0] for key, texts in (asked | own).items()}


def replace_script(folder, name, page=None, library=""):
    html = (folder / f"{name}.html").read_text("utf-8")
    game = game_of(html)
    words = json.dumps(english(game, html))
    script = f'{library};const PAGE = "{page or game}", WORDS = {words};\n{BASELINE}'
    (folder / f"{game}.js").write_text(script, "utf-8")
    (folder / f"{name}.html").write_text(re.sub(r'<link id="\w+-module".*', "", html), "utf-8")


def plain(site, folder):
    shutil.copytree(site, folder)
    for name in page_names():
        replace_script(folder, name)
    return folder


def winbox(site, folder):
    shutil.copytree(site, folder)
    library = (outside.package("winbox") / "dist" / "winbox.bundle.min.js").read_text("utf-8")
    replace_script(folder, "windows", "winbox", library)
    return folder
