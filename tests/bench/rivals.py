"""The sites to measure ours against: copies of it with other scripts."""

import json
import re
import shutil
from pathlib import Path

from parlour.compile.source import read_modules
from parlour.site.languages import spoken
from parlour.site.markup import game_of
from parlour.site.words import ATTRIBUTE, word_tables
from support import outside
from support.project import ROOT, page_names

BASELINE = Path(__file__).with_name("baseline.js").read_text("utf-8")


def english(game, html):
    """The words that the markup asks for, and those of the game's own table."""
    tables = word_tables(read_modules(ROOT / "src" / "games"))
    own = spoken(game, set(tables), tables, game)
    every = spoken(game, set(tables), tables)
    asked = {key: every[key] for _, key in ATTRIBUTE.findall(html) if key in every}
    if "ready-decks" in html:
        asked |= {key: word for key, word in every.items() if key.startswith("ready-")}
    titles = {key: key.removeprefix("game-").title() for _, key in ATTRIBUTE.findall(html)}
    return titles | {key: word.english for key, word in (asked | own).items()}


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
