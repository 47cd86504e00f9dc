"""The games in the desktop's windows."""

from contextlib import contextmanager

import pytest
from selenium.webdriver import Keys

from support.play import answer, card, command, deal, drag, pairs_of, states, tab, titles, watch

GAME = ".program"
PROGRAMS = ["sequence", "memory", "cards", "solitaire"]


def launch(page, program):
    page.click("#menu-button")
    page.click(f'#menu [data-program="{program}"]')
    with inside(page):
        page.settle()


@contextmanager
def inside(page, frame=".active iframe"):
    """Selectors and places are then the game's."""
    page.driver.switch_to.frame(page.find(frame))
    try:
        yield
        page.collect_errors()
    finally:
        page.driver.switch_to.default_content()


def press(page, *targets):
    """By element, since the drivers disagree on where a frame's coordinates start."""
    for target in targets:
        page.find(target).click()


@pytest.fixture(params=["disk", "host"])
def desktop(request, page, site):
    if request.param == "disk":
        page.open("windows", seed="a")
        yield page
        page.visited |= {(site / f"{name}.html").as_uri() for name in PROGRAMS}
    else:
        page.go(request.getfixturevalue("host").address + "windows.html?seed=a")
        yield page


@pytest.mark.whole_game
def test_a_game_plays_in_a_window_and_keeps_its_state(desktop):
    page = desktop
    assert page.all("iframe") == []
    launch(page, "memory")
    assert titles(page) == ["Window 1", "Window 2", "Memory"]
    first, second, *_ = pairs_of(deal("a"))
    with inside(page):
        assert not page.shown(".home")
        page.js("window.kept = true")
        press(page, *map(card, first))

    command(page, "new")
    assert page.all(f"{GAME}.active") == []
    errors = page.boxes(f".window:not({GAME})")
    frame = page.box("iframe")
    margin = [(frame.left + 2, frame.bottom - up) for up in range(5, 300, 50)]
    page.click(next(point for point in margin if page.at(*point) == page.find("iframe")))
    page.wait(lambda: page.all(f"{GAME}.active"))

    page.mouse(f"{GAME} .title", "down", (400, 80), tab(2), "up")
    page.click(tab(2))
    assert titles(page) == ["Memory"]
    with inside(page):
        press(page, *map(card, second))
        assert page.js("return kept") and states(page).count("matched") == 4
    page.click(f"{GAME} .close")
    page.click(tab(1))
    assert page.all("iframe") == [] and page.boxes(".window") == errors


@pytest.mark.whole_game
def test_the_pointer_and_the_keyboard_cross_the_frame(page):
    page.open("windows", seed="a", lang="cs")
    launch(page, "cards")
    assert page.of("iframe", "e.title") == page.text(f"{GAME} .title") == "Karty"
    before = page.box(GAME)
    x, y = page.point(f"{GAME} .title")
    page.mouse((x, y), "down", (x + 10, y + 150), (x + 20, y + 100), "up")
    assert page.box(GAME).middle == (before.middle[0] + 20, before.middle[1] + 100)
    x, y = page.point(f"{GAME} .grip")
    page.mouse((x + 4, y + 4), "down", (x - 196, y - 196), "up")
    assert page.box(GAME).size == (560, 360)

    page.click("#menu-button")
    with inside(page):
        assert page.text("#shuffle") == "zamíchat" and not page.shown(".sibling")
    for key in (Keys.F6, Keys.ESCAPE):
        page.click("iframe")
        page.wait(lambda: page.focused("iframe") and not page.shown("#menu"))
        page.press(key)
        page.wait(lambda: page.focused(f"{GAME} .title-bar"))
    page.press(Keys.TAB * 3)
    assert page.focused("iframe")
    page.press(Keys.TAB, holding=Keys.SHIFT)
    assert page.focused(f"{GAME} .close")
    drag(page, f"{GAME} .grip", -400, -300)


@pytest.mark.parametrize(
    ("program", "parts"),
    [
        ("sequence", "[data-key], #answer, #check, #start"),
        ("memory", "#igralnaPlosca .card, #player-1"),
        ("solitaire", ".pile .card, #hint"),
    ],
)
def test_a_game_fits_as_its_window_is_resized(page, program, parts):
    page.open("windows", seed="a")
    launch(page, program)
    for size in [(760, 560), (500, 400), (340, 520), (280, 160)]:
        width, height = page.box(GAME).size
        drag(page, f"{GAME} .grip", size[0] - width, size[1] - height)
        page.frame()
        assert page.box(GAME).size == size
        assert page.box("iframe").size == pytest.approx(page.box(".stage").size, abs=1)
        with inside(page):
            page.wait(lambda: fits(page, parts))


def fits(page, parts):
    width, height = page.viewport()
    boxes = page.boxes(parts)
    within = all(box.right <= width + 1 and box.bottom <= height + 1 for box in boxes)
    return len(boxes) > 10 and within and page.overflow()[0] == 0


def test_sequence_waits_while_its_window_is_on_another_desktop(page):
    page.open("windows")
    launch(page, "sequence")
    with inside(page):
        press(page, "#start")
    page.click(tab(2))
    with inside(page, "iframe"):
        page.wait(lambda: page.of("html", "e.hasAttribute('data-away')"))
        page.advance(10000)
        assert page.of("#answer", "e.disabled")
    page.click(tab(1))
    with inside(page):
        page.wait(lambda: not page.of("html", "e.hasAttribute('data-away')"))
        answer(page, watch(page))
        assert page.text("#score") == "3"


def test_a_game_that_is_closed_and_opened_again_resumes(desktop):
    launch(desktop, "memory")
    with inside(desktop):
        press(desktop, card(0))
    desktop.click(f"{GAME} .close")
    launch(desktop, "memory")
    with inside(desktop):
        assert states(desktop)[:2] == ["up", "down"]
