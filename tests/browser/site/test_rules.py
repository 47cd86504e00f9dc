"""Rules G1, G2, G4 and G5, and what every page has."""

import re

import pytest

from support.play import PAGES
from support.project import packed_size
from support.traces import python_calls

GAMES = [name for name in PAGES if name != "index"]


@pytest.mark.parametrize("game", GAMES)
def test_g1_home_leads_to_each_game_and_back(page, game):
    page.open("index")
    link = f'a.tile[href^="{game}.html"]'
    assert page.of(f"{link} img", "e.naturalWidth") > 0
    assert len(page.text(f"{link} p")) > 20
    page.click(link)
    page.wait(lambda: f"/{game}.html" in page.driver.current_url)
    page.settle()
    assert len([line for line in page.texts('[data-word="how"] + ul li') if line]) >= 3
    page.click('a[href="index.html"]')
    page.wait(lambda: page.driver.current_url.endswith("index.html"))


def test_g2_nothing_names_another_host(site):
    text = "".join(
        path.read_text("utf-8")
        for path in site.rglob("*")
        if path.suffix in (".html", ".css", ".js", ".svg")
    )
    namespaces = {"http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml"}
    # A copy of a page in one file quotes Transcrypt's licence, in a comment.
    quoted = set(re.findall(r"https?://\S+", (site / "transcrypt-licence.txt").read_text("utf-8")))
    assert set(re.findall(r"https?://[^\s\"'\\]+", text)) <= namespaces | quoted


@pytest.mark.parametrize("name", PAGES)
def test_a_pages_first_load_has_not_grown_by_accident(site, name):
    """Each limit is a quarter above the size that the performance page gives."""
    limits = {"index": 49, "sequence": 91, "memory": 140, "learn": 171, "solitaire": 91}
    limits |= {"cards": 30, "windows": 41}
    assert packed_size(site, name) <= 1000 * limits.get(name, 100)


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize("language", ["sl", "cs"])
def test_g4_the_address_sets_the_language(page, name, language):
    page.open(name, lang=language)
    assert page.of("html", "e.lang") == language
    how = {"sl": "Navodila", "cs": "Jak hrát"}[language]
    assert page.text('[data-word="how"]') == how
    assert all(page.texts("[data-word]"))
    assert page.all("[autofocus]") == []  # In a desktop's window it would steal the focus.
    assert not re.search("[{}]|undefined|NaN", page.text("body"))


def test_g4_the_switch_is_remembered_and_carried_in_links(page):
    page.open("index")
    page.click('a[hreflang="sl"]')
    page.wait(lambda: "lang=sl" in page.driver.current_url)
    page.settle()
    page.open("index")
    assert page.text("a[aria-current]") == "Slovenščina"
    assert all(link.endswith("lang=sl") for link in page.each("main a", "e.href"))


@pytest.mark.parametrize(
    ("tags", "asked", "language"),
    [
        (["de", "cs-CZ"], "", "cs"),
        (["sl-SI"], "xx", "sl"),
        (["de"], "", "en"),
        (["cs"], "SL", "sl"),
    ],
)
def test_g4_then_the_browsers_language_then_english(page, tags, asked, language):
    script = f"Object.defineProperty(navigator, 'languages', {{value: {tags}}})"
    page.open_after(script, "index", lang=asked)
    assert page.of("html", "e.lang") == language


@pytest.mark.parametrize(
    ("name", "look"),
    [("cards", ".card"), ("windows", ".window")],
)
def test_g5_a_seed_fixes_the_game_and_without_one_it_is_new(page, name, look):
    def game(**query):
        page.open(name, **query)
        return page.each(look, "e.outerHTML")

    assert game(seed="žába 🐸") == game(seed="žába 🐸") != game(seed="žába")
    assert game() != game()


@pytest.mark.needs("DevTools protocol")
def test_an_error_of_the_browsers_own_is_traced_to_its_python_line(page):
    script = """window.addEventListener("error", e => { window.trace = e.error.stack });
        Object.defineProperty(document.querySelector("#count"), "value", {get() { null.x }})"""
    page.open_after(script, "cards")
    page.click("#shuffle")
    (file, _, code), *_ = python_calls(page.site, page.js("return trace"))
    assert file == "src/games/cards/page.py" and 'find("#count").value' in code
    page.collect_errors()
    page.errors.clear()
