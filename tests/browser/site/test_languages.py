"""A language is one file, and a visit loads only its own."""

import re

import pytest

from games.decks.pictures import OUR_PICTURES
from parlour.builder import build
from support.page import Page
from support.play import PAGES, flip
from support.project import copy_project

GERMAN = 'msgctxt "games.home"\nmsgid "All games"\nmsgstr "Alle Spiele"\n'
ITALIAN = "".join(f'msgid "{name}"\nmsgstr "{name}ino"\n\n' for name in OUR_PICTURES)


@pytest.fixture(scope="module")
def larger_site(tmp_path_factory):
    project = copy_project(tmp_path_factory.mktemp("languages"))
    for code, text in {"de": GERMAN, "it": ITALIAN}.items():
        (project / "src" / "games" / "locale" / f"{code}.po").write_text(text, "utf-8")
    build(project, project / "site")
    return project / "site"


@pytest.mark.xdist_group("languages")
def test_one_translated_text_is_enough_for_every_page(page, larger_site):
    german = Page(page.driver, page.engine, larger_site)
    german.open("index")
    assert german.texts("header nav a") == "English Deutsch Italiano Slovenščina Čeština".split()
    for name in PAGES:
        german.open(name, lang="de", seed="a")
        assert german.of("html", "e.lang") == "de"
        assert set(german.texts('[data-word="home"]')) <= {"Alle Spiele"}
        assert german.text('[data-word="how"]') == "How to play"
    german.open("memory", lang="de", seed="a")
    flip(german, 0)
    assert german.text("#par") == "15,6" and german.text(".home") == "Alle Spiele"
    german.open("learn", lang="it", ready="pictures-it")
    assert german.text("#meaning") == "appleino"
    german.collect_errors()
    assert german.errors == []


@pytest.mark.parametrize(("language", "fetched"), [("en", []), ("cs", ["cs"])])
def test_a_visit_fetches_only_its_own_language(page, host, language, fetched):
    host.missing = ["worker.js"]
    page.go(f"{host.address}memory.html?lang={language}")
    paths = [path.split("/games/")[-1].split("?")[0] for path, code in host.log if code == 200]
    assert re.findall(r"words/memory\.\w+\.(\w+)\.js", " ".join(paths)) == fetched
    assert not any(b"Si na potezi" in (page.site / path).read_bytes() for path in paths)
    page.collect_errors()
    page.errors.clear()


def test_english_stands_in_for_a_language_that_does_not_come(page, host):
    host.missing = ["words/"]
    page.go(f"{host.address}cards.html?lang=sl")
    assert (page.of("html", "e.lang"), page.text("#shuffle")) == ("en", "shuffle")
    page.collect_errors()
    page.errors.clear()


def test_a_game_file_has_every_language(page, tmp_path):
    page.open("memory", ready="en-sl", lang="sl")
    (tmp_path / "game.html").write_text(page.download("#save-game")[1], "utf-8")
    page.go((tmp_path / "game.html").as_uri() + "?lang=cs")
    assert page.text("#new-game") == "Nová hra"
