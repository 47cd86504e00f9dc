"""One look: the same toolbar, readable text, the dark theme and the comfort switch."""

import pytest

from support.play import flip, narrow, states

FRAMED = ["sequence", "memory", "learn", "solitaire"]
SMALLEST = """const sizes = [];
const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
while (walker.nextNode()) {
    const e = walker.currentNode.parentElement;
    if (walker.currentNode.data.trim() && e.checkVisibility() && !e.closest(".card, svg"))
        sizes.push([parseFloat(getComputedStyle(e).fontSize), e.outerHTML.slice(0, 80)]);
}
return sizes.sort((a, b) => a[0] - b[0])[0]"""


@narrow
@pytest.mark.parametrize("size", [(375, 667), (667, 375), (1440, 900)])
def test_the_toolbar_is_the_same_in_every_game_and_no_text_is_under_14_px(page, size):
    page.resize(*size)
    ends = set()
    for name in ["index", *FRAMED]:
        page.open(name, view="large", lang="sl", ready="en-sl")
        smallest, where = page.js(SMALLEST)
        assert smallest >= 14, where
        if name in FRAMED:
            assert page.overflow() == [0, 0]
            assert page.of("#toolbar", "e.scrollWidth <= e.clientWidth"), name
            ends.add(tuple(page.texts("#toolbar .tool")[-5:]))
    assert ends == {("Nastavitve", "Napredek", "Pomoč", "Deli", "Zvok")}


@pytest.mark.needs("DevTools protocol")
def test_the_dark_theme_reaches_all_but_the_contest_look(page, prefer):
    prefer("prefers-color-scheme", "dark")
    schemes = {}
    for name, view in [("index", ""), ("learn", ""), ("memory", "large"), ("memory", "classic")]:
        page.open(name, view=view)
        schemes[name, view] = page.css("html", "color-scheme")
    assert list(schemes.values()) == ["dark", "dark", "dark", "normal"]


def test_comfort_and_sound_are_one_switch_each_for_all_of_parlour(page, host):
    page.go(host.address + "sequence.html")
    assert page.of("#sound", "e.getAttribute('aria-pressed')") == "false"
    page.go(host.address + "index.html")
    page.click("#comfort")
    page.click("#sound")
    page.go(host.address + "memory.html")
    assert page.of("html", "e.dataset.view") == "large" and page.css("body", "font-size") == "20px"
    assert page.of("#sound", "e.getAttribute('aria-pressed')") == "false"
    x, y = page.point(".card")
    page.mouse((x, y), "down", (x + 25, y), "up")
    assert states(page)[0] == "up"


@narrow
@pytest.mark.parametrize("size", [(320, 640), (667, 375)])
def test_comfort_enlarges_the_text_of_every_game(page, size):
    page.resize(*size)
    page.open("index")
    page.click("#comfort")
    for name, text in [("windows", ".message"), ("memory", ".turn"), ("cards", "header a")]:
        page.open(name, lang="sl", players=4)
        assert float(page.css(text, "font-size").removesuffix("px")) >= 16, name
        assert page.overflow()[0] == 0, name
    assert not any(page.box("#dealer").overlaps(box) for box in page.boxes("header > *"))
    assert page.css(".corner", "font-size", "::first-line") == ("60px" if size[1] > 500 else "45px")


def test_in_the_contest_look_the_turn_stays_in_sight_beside_a_tall_board(page):
    page.resize(1280, 600)
    page.open("memory", pairs=30, players=2)
    flip(page, 59)
    assert 0 <= page.box("#player-1 .turn").top < page.box("#player-1 .turn").bottom <= 600


def test_the_home_page_tells_when_the_offline_copy_is_ready_or_why_it_failed(page, host):
    host.missing = ["skrita.png"]
    page.go(host.address + "index.html")
    page.wait(lambda: "failed: skrita.png" in page.text("#offline"))
    host.missing = []
    page.reload()
    page.wait(lambda: "ready to work offline" in page.text("#offline"))
    page.collect_errors()
    page.errors.clear()


@narrow
@pytest.mark.parametrize("has_comfort", [False, True])
def test_the_home_pages_languages_cover_nothing_at_any_size(page, has_comfort):
    page.open("index", lang="sl")
    if has_comfort:
        page.click("#comfort")
    for size in [(320, 640), (667, 375), (560, 900), (820, 1180), (1440, 900)]:
        page.resize(*size)
        links, others = page.boxes("nav a"), page.boxes("h1, header .tool, main > *")
        assert len(links) == 3 and page.overflow()[0] == 0, size
        assert not any(link.overlaps(other) for link in links for other in others), size


@narrow
def test_on_a_phone_home_says_what_each_game_is_and_marks_the_four_tasks_once(phone):
    phone.open("index")
    assert phone.each(".tile p", "e.checkVisibility()") == [True] * 7
    assert phone.of("body", "e.innerText").lower().count("contest") == 1
    assert phone.each("#contest a", "e.getAttribute('href')") == [
        "sequence.html?view=classic",
        "memory.html?view=classic",
        "cards.html",
        "windows.html",
    ]
