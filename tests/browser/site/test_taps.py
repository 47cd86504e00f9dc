"""The tap guard, with clicks that tell nothing of their count or pointer, as on iOS."""

import pytest
from selenium.webdriver import Keys

from support.play import card, clear_board, flip, open_memory, states, touch, watch
from support.solitaire import deal_with, shown_card

AS_ON_IOS = """
Object.defineProperty(UIEvent.prototype, "detail", {get: () => 1});
Object.defineProperty(PointerEvent.prototype, "pointerType", {get: () => "mouse"});
"""
# On a slow machine, what the first tap draws may take longer than a double tap does.
HOLD_TIME = """window.at = 1e9;
Object.defineProperty(window.Event.prototype, "timeStamp", {get: () => window.at})"""
KINDS = ["mouse", pytest.param("touch", marks=touch)]
TWICE = ["down", "up", 40, "down", "up"]


def act(page, kind, *steps):
    page.pointers(kind, steps)
    page.frame()


@pytest.mark.parametrize("kind", KINDS)
def test_a_double_tap_plays_one_card_but_draws_twice(page, kind):
    page.open("solitaire", deal=deal_with("2S 5H 6C 4S 9H KD 9D", "2H AH"), draw=1)
    page.still()
    page.js(AS_ON_IOS)
    act(page, kind, "#stock", *TWICE)
    page.still()
    assert page.text("#moves") == "2 moves"
    act(page, kind, shown_card("AH"), *TWICE)
    page.still()
    assert page.text("#moves") == "3 moves"
    act(page, kind, 450, shown_card("2H"), "down", "up")
    assert page.text("#moves") == "4 moves"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("lands", [False, True])
def test_a_card_that_is_slow_to_leave_the_stock_takes_no_tap(page, kind, lands):
    """As on a slow phone. The card may even land between the press and its handlers."""
    page.open("solitaire", deal=deal_with("2S 5H 6C 4S 9H KD 9D", "AH AD AC"), draw=1)
    page.still()
    page.js(
        """const animate = Element.prototype.animate, flights = [];
        Element.prototype.animate = function (...given) {
            flights.push(animate.apply(this, given));
            flights.at(-1).pause();
        };
        const land = () => flights.forEach(each => each.finish());
        if (arguments[0]) document.addEventListener("pointerdown", land, true)""",
        lands,
    )
    act(page, kind, "#stock", "down", "up", 450, *TWICE)
    assert page.text("#moves") == "3 moves" and len(page.all("#waste .card")) == 3


@pytest.mark.parametrize("kind", KINDS)
def test_a_double_tap_neither_dismisses_a_result_nor_turns_a_new_card(page, kind):
    pairs = open_memory(page, pairs=3, view="large")
    page.js(AS_ON_IOS)
    clear_board(page, pairs[:-1])
    flip(page, pairs[-1][0])
    # Wherever the layout puts the button, it comes up under the finger.
    x, y = page.point(card(pairs[-1][1]))
    page.js(
        f"""again.style.cssText = "position: fixed; z-index: 99; left: {x - 20}px; top: {y - 20}px";
        for (let e = again.parentElement; e; e = e.parentElement)
            e.style.cssText = "transform: none; animation: none; translate: none" """
    )
    page.js(HOLD_TIME)
    act(page, kind, (x, y), *TWICE)
    assert set(states(page)) == {"matched"} and page.at(x, y).is_displayed()
    page.js("window.at += 450")
    act(page, kind, (x, y), *TWICE)
    assert set(states(page)) == {"down"}


def test_quick_play_goes_through_and_a_double_click_on_check_leaves_enter_working(page):
    page.open("sequence", seed="a")
    page.click("#start")
    watch(page)
    five = page.box('[data-key="5"]')
    x, y = five.right, five.middle[1]
    page.mouse((x - 2, y), *TWICE, (x + 2, y), "down", "up")
    assert page.value("#answer") == "556"
    page.double_click("#check")
    page.mouse(450, "down", "up")
    assert page.of("#verdict", "e.open")
    page.press(Keys.ENTER)
    assert not page.of("#verdict", "e.open")


@pytest.mark.parametrize("kind", KINDS)
def test_with_comfort_a_slide_is_a_tap_and_a_quick_repeat_is_not(page, kind):
    page.open("sequence", seed="a")
    page.click("#start")
    watch(page)
    page.of("html", "e.toggleAttribute('data-comfort', true)")
    five = page.box('[data-key="5"]')
    x, y = five.middle[0], five.bottom - 5
    act(page, kind, (x, y), "down", (x, y + 12), (x, y + 25), 100, "up")
    assert page.value("#answer") == "5"
    act(page, kind, '[data-key="1"]', *TWICE)
    assert page.value("#answer") == "51"
    act(page, kind, 650, '[data-key="1"]', "down", (x, y), 100, "up")
    assert page.value("#answer") == "51"


@pytest.mark.parametrize("kind", KINDS)
def test_a_double_tap_on_a_tool_does_not_undo_itself(page, kind):
    page.open("solitaire")
    act(page, kind, "#sound", *TWICE)
    act(page, kind, '[data-opens="settings"]', *TWICE)
    assert page.of("html", "e.dataset.screen") == "settings"
    assert page.of("#sound", "e.ariaPressed") == "false"


@touch
def test_a_double_tap_brings_the_previous_game_back_once(page):
    page.open("solitaire", deals="random")
    page.press("d", "d")
    page.click("#new-game")
    page.press("d")
    page.js(HOLD_TIME)
    act(page, "touch", "#undo-new", *TWICE)
    assert page.text("#moves") == "2 moves"


def test_the_second_tap_on_a_tile_does_not_land_on_the_next_page(page):
    page.visited.add((page.site / "memory.html").as_uri())
    page.open("index")
    page.js("window.Date.now = () => 1e12")
    spot = page.point('.tile[href^="memory"]')
    act(page, "mouse", spot, "down", "up")
    page.wait(lambda: "memory.html" in page.driver.current_url)
    page.settle()
    page.js("window.clicks = 0; document.onclick = () => window.clicks++")
    for time, clicks in [(300, 0), (500, 1)]:
        page.js(f"window.Date.now = () => 1e12 + {time}")
        act(page, "mouse", spot, "down", "up")
        assert page.js("return clicks") == clicks


@touch
@pytest.mark.parametrize(("dx", "dy"), [(0, 10), (0, -22), (25, 0)])
def test_with_comfort_a_slide_opens_a_drop_down_and_twice_toggles_once(touch_screen, dx, dy):
    def slide(target):
        page.of(target, "e.scrollIntoView({block: 'center'})")
        x, y = page.point(target)
        return [(x, y), "down", (x + dx / 2, y + dy / 2), (x + dx, y + dy), "up"]

    page = touch_screen
    page.resize(375, 500)
    page.open("sequence", view="large", screen="settings")
    page.of("html", "e.toggleAttribute('data-comfort', true)")
    page.js(HOLD_TIME)
    act(page, "touch", *slide("#tones + span") * 2)
    assert page.of("#tones", "e.checked")
    page.js("window.at += 700")
    act(page, "touch", *slide("#mode"))
    page.wait(lambda: page.of("#mode", "e.matches(':open')"))
