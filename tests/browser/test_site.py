"""Rules G1, G2, G4 and G5, and what every page has."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support.play import PAGES, clear_board, deal, pairs_of, paste_deck
from support.project import packed_size

GAMES = PAGES[1:]


@pytest.mark.parametrize("game", GAMES)
def test_g1_home_leads_to_each_game_and_back(page, game):
    page.open("index")
    link = f'#games a[href="{game}.html"]'
    assert page.of(f"{link} img", "e.naturalWidth") > 0
    assert len(page.text(f"{link} p")) > 20
    page.click(link)
    page.wait(lambda: page.driver.current_url.endswith(f"{game}.html"))
    page.settle()
    assert len(page.texts("[data-lines] li")) >= 3
    if game == "windows":
        page.click("#menu-button")
    page.click('a[href="index.html"]')
    page.wait(lambda: page.driver.current_url.endswith("index.html"))


@pytest.fixture
def host(site):
    """The site on loopback, under /site/. Yields its address and the log of requests."""
    log = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, code="-", size="-"):
            log.append((self.path, int(code)))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}/", log
        server.shutdown()


@pytest.mark.whole_game
def test_g1_g2_a_static_host_serves_it_under_a_sub_path(page, host):
    address, log = host
    page.go(address + "memory.html?seed=a&pairs=2")
    clear_board(page, pairs_of(deal("a", pairs=2)))
    assert page.text("#result") == "All pairs found in 2 attempts!"
    paste_deck(page, "a;b\nc;d")
    for name in PAGES:
        page.go(f"{address}{name}.html")
        loaded = page.js("return performance.getEntriesByType('resource').map(e => e.name)")
        ours = (address, "blob:", address.replace("site/", "favicon.ico"))
        assert loaded and all(url.startswith(ours) for url in loaded)
    page.js("localStorage.clear()")
    # Windows may have no icon link, so the browser may ask the host for one by itself.
    page.collect_errors()
    page.errors = [error for error in page.errors if "favicon.ico" not in error]
    asked = [(path, code) for path, code in log if path != "/favicon.ico"]
    assert all(path.startswith("/site/") and code in (200, 304) for path, code in asked)


def test_g2_nothing_names_another_host(site):
    text = "".join(
        path.read_text("utf-8")
        for path in site.rglob("*")
        if path.suffix in (".html", ".css", ".js", ".svg")
    )
    namespaces = {"http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml"}
    assert set(re.findall(r"https?://[^\s\"']+", text)) <= namespaces


@pytest.mark.parametrize("name", PAGES)
def test_a_page_packs_into_25_kilobytes(site, name):
    assert packed_size(site, name) <= 25_000


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize("language", ["en", "sl", "cs"])
def test_g4_the_address_sets_the_language(page, name, language):
    page.open(name, lang=language)
    assert page.of("html", "e.lang") == language
    how = {"en": "How to play", "sl": "Navodila", "cs": "Jak hrát"}[language]
    assert page.text('[data-word="how"]') == how
    assert all(page.texts("[data-word]"))
    assert not re.search("[{}]|undefined|NaN", page.text("body"))


def test_g4_the_switch_is_remembered_and_carried_in_links(page):
    page.open("index")
    page.click('a[hreflang="sl"]')
    page.wait(lambda: "lang=sl" in page.driver.current_url)
    page.settle()
    page.open("index")
    assert page.text("a[aria-current]") == "Slovenščina"
    assert all(link.endswith(".html?lang=sl") for link in page.each("#games a", "e.href"))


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
def test_an_error_names_its_python_module(page):
    script = """window.addEventListener("error", e => { window.trace = e.error.stack });
        Object.defineProperty(document.querySelector("#count"), "value", {get() { null.x }})"""
    page.open_after(script, "cards")
    page.click("#shuffle")
    assert "games/cards/page.py" in page.js("return trace")
    page.collect_errors()
    page.errors.clear()
