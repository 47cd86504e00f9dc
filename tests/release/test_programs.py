"""Games written against a release are built and played.

games/ and static/ hold the new game of each release's manual (dice and throws), and a page that
uses the first release's classes for saves and results (tally). Never change them.
"""

import json
import shutil

import pytest

from parlour.builder import build, scripts
from release.pins import HERE, RELEASES, pinned, top_names
from support.page import Page
from support.project import copy_project

pytestmark = pytest.mark.xdist_group("release")  # One process builds the old games.

EVERYTHING = """
from games.everything import deals_3a6b485, deals_77cc06b
from games.web.browser import document as shown_in, window as browser

def start() -> None:
    dealt = [[[key, value] for key, value in each.items()] for each in DEALS()]
    shown_in.body.textContent = browser.JSON.stringify([len(USED), dealt])
    shown_in.documentElement.setAttribute("data-ready", "")

def DEALS():
    return [deals_3a6b485.deals(), deals_77cc06b.deals()]
"""


def write_everything(project):
    """A game that imports every released name, links each function and class, and deals."""
    game = project / "src" / "games" / "everything"
    game.mkdir()
    (game / "__init__.py").touch()
    for release in RELEASES:
        shutil.copy(HERE / f"deals_{release}.py", game)
    names = [each for each in top_names() if each[0].startswith("games")]
    lines = [f"from {module} import {name} as n{n}" for n, (module, name) in enumerate(names)]
    known = pinned("names", RELEASES[-1])
    used = [
        f"n{n}"
        for n, name in enumerate(map(".".join, names))
        if known.get(name) is not None or f"{name}.__init__" in known
    ]
    (game / "page.py").write_text("\n".join([*lines, f"USED = [{', '.join(used)}]", EVERYTHING]))
    html = '<!DOCTYPE html><meta charset="utf-8"><title>All</title><body>'
    (project / "static" / "everything.html").write_text(
        f'{html}\n<script src="everything.js"></script>'
    )


@pytest.fixture(scope="module")
def old_site(tmp_path_factory):
    project = copy_project(tmp_path_factory.mktemp("release"))
    for file in [*project.glob("src/games/*/page.py"), *project.glob("static/*.html")]:
        file.unlink()
    shutil.copytree(HERE / "games", project / "src" / "games", dirs_exist_ok=True)
    shutil.copytree(HERE / "static", project / "static", dirs_exist_ok=True)
    write_everything(project)
    build(project, project / "site")
    return project / "site"


@pytest.fixture
def old(driver, engine, old_site):
    page = Page(driver, engine, old_site)
    yield page
    page.collect_errors()
    page.forget()
    assert page.errors == []


def test_the_released_manuals_dice_game_plays(old):
    old.open("dice", seed="a", lang="cs")
    assert old.text("#throw") == "Hoď"
    throws = []
    for _ in range(4):
        old.click("#throw")
        throws.append(old.text("#die"))
    assert throws == ["4", "5", "6", "6"]


def test_a_page_on_the_released_classes_resumes_charts_and_shares(old):
    old.open("tally")
    rows = [{"who": "a", "attempts": attempts, "time": attempts} for attempts in (5, 9)]
    old.store("parlour.tally.results", {"format": 1, "results": rows})
    old.click("#count")
    old.click("#count")
    old.reload()
    assert old.texts("#count, #best") == ["2", "Best: 5 attempts (2 games)"]
    old.click("#finish")
    assert old.text("#best") == "Best: 2 attempts (3 games)"
    assert old.of("#chart", "e.getAttribute('aria-label')") == "Latest results: 5; 9; 2"
    lines = old.download("#download")[1].splitlines()
    assert lines[0] == "\ufeffTime,Who,Attempts" and lines[3].endswith(",a,2")
    old.click("#share")
    assert old.wait(lambda: old.value("#share-link")).endswith("tally.html?seed=a%2E")
    old.click("#extra")
    assert old.wait(lambda: old.text("#extra")) == "handed over"
    old.answer_question("#clear", accept=True)
    assert "No results" in old.text("#best")


def test_the_second_manuals_game_resumes_charts_shares_and_is_backed_up(old, tmp_path):
    old.open("throws")
    old.choose("#sides", "12")
    old.click("#throw")
    old.click("#new-game")
    old.reload()
    old.click("#undo-new")
    old.click("#throw")
    old.click("#throw")
    thrown = old.text("#die")
    best = f"Best: total {sum(map(int, thrown.split()))} (1 game)"
    assert old.text("#best") == best
    (tmp_path / "backup.json").write_text(old.download("#backup")[1], "utf-8")
    old.click("#share")
    link = old.wait(lambda: old.value("#share-link"))
    old.js("localStorage.clear()")
    old.go(link)
    old.find("#restore").send_keys(str(tmp_path / "backup.json"))
    old.wait(lambda: old.text("#best") == best)
    for _ in range(3):
        old.click("#throw")
    assert old.texts("#die, #kind") == [thrown, "12"] and len(thrown.split()) == 3


def test_a_built_game_has_every_released_name_and_deals_as_they_did(old):
    old.open("everything")
    used, dealt = json.loads(old.js("return document.body.textContent"))
    assert used > 300
    assert [dict(each) for each in dealt] == [pinned("deals", each) for each in RELEASES]


def test_scripts_are_made_of_a_folder_that_has_none_of_our_modules(tmp_path):
    """As the first release's src/games has no service worker."""
    game = tmp_path / "games" / "lone"
    game.mkdir(parents=True)
    for folder in (game, game.parent):
        (folder / "__init__.py").touch()
    (game / "page.py").write_text("def start() -> None:\n    print('alone')\n")
    made = scripts(game.parent)
    assert "lone.js" in made and "alone" in made["packed/lone.js"]
