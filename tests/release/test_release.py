"""Programs, seeds and links made for commit 3a6b485 keep working.

The JSON files are what surface.py and deals.py gave at that commit, and games/ and static/ hold
its manual's new game, and a page that uses its classes for saves and results. Never change them.
"""

import importlib
import json
import shutil
from pathlib import Path

import pytest

from parlour.builder import build
from release.deals import deals
from release.surface import surface
from support.bare import bare_project
from support.page import Page
from support.project import ROOT

HERE = Path(__file__).parent


def pinned(name):
    return json.loads((HERE / f"{name}.json").read_text("utf-8"))


def takes(now, then):
    """Does every call that fitted `then` fit `now`?"""
    kept = all(new in (old, f"{old}=") for new, old in zip(now, then, strict=False))
    return kept and len(now) >= len(then) and all(name[-1] in "=*" for name in now[len(then) :])


def test_every_released_name_is_there_and_takes_its_arguments():
    now = surface(ROOT / "src")
    then = pinned("names")
    assert sorted(set(then) - set(now)) == []
    calls = [name for name in then if then[name] is not None and now[name] is not None]
    assert [name for name in calls if not takes(now[name], then[name])] == []


def test_every_released_word_is_there():
    for table, keys in pinned("words").items():
        module, name = table.rsplit(".", 1)
        assert sorted(set(keys) - set(getattr(importlib.import_module(module), name))) == [], table


def test_seeds_deal_what_they_dealt():
    assert deals() == pinned("deals")


@pytest.fixture(scope="module")
def old_site(tmp_path_factory):
    project = bare_project(tmp_path_factory.mktemp("release"))
    shutil.copytree(HERE / "games", project / "src" / "games", dirs_exist_ok=True)
    shutil.copytree(HERE / "static", project / "static", dirs_exist_ok=True)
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
