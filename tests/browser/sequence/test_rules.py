"""Rules S1 to S13."""

import re

import pytest
from selenium.webdriver import Keys

from games.sequence.rules import Run
from support.play import LIT, answer, close_message, lights, lose_sequence, narrow, touch, watch


def first_sequence(seed):
    run = Run(seed, "classic", "standard")
    run.deal()
    return run.sequence


def seed_with(pattern):
    return next(str(n) for n in range(9999) if re.fullmatch(pattern, first_sequence(str(n))))


def start(page, seed="a"):
    page.open("sequence", seed=seed)
    page.click("#start")


def test_s1_twelve_keys_in_telephone_order(page):
    page.open("sequence")
    assert page.texts("#keypad button") == list("123456789*0#")
    assert page.each("#keypad button", "e.dataset.key") == list("123456789*0#")
    keypad = page.box("#keypad")
    places = [(key.left - keypad.left, key.top - keypad.top) for key in page.boxes("[data-key]")]
    assert places == [(1 + 52 * column, 1 + 52 * row) for row in range(4) for column in range(3)]


def test_s2_nothing_plays_until_start_and_then_three_symbols_do(page):
    page.open("sequence", seed="a")
    page.advance(5000)
    assert page.js(f"return {LIT}") == ""
    page.click("#start")
    assert watch(page) == first_sequence("a")
    assert len(first_sequence("a")) == 3


def test_s2_without_a_seed_every_game_is_new(page):
    page.open("sequence")
    seen = set()
    for _ in range(4):
        page.click("#restart")
        seen.add(watch(page))
    assert len(seen) > 1


def test_s3_a_second_each_with_a_gap_only_between_equals(page):
    seed = seed_with(r"(.)\1(?!\1).")
    a, _, b = first_sequence(seed)
    start(page, seed)
    assert lights(page) == [[a, 1000], ["", 200], [a, 1000], [b, 1000]]
    assert page.js(f"return {LIT}") == ""


def test_s3_in_real_time(page):
    """Only the order and a floor are checked: a busy machine may run a timer late."""
    seed = seed_with(r"(.)(?!\1)(.)(?!\2).")
    page.fake_clock = False
    page.open("sequence", seed=seed)
    page.js(
        f"""window.seen = [];
        new MutationObserver(() => seen.push([{LIT}, performance.now()]))
            .observe(document.getElementById("keypad"), {{subtree: true, attributes: true}})"""
    )
    page.click("#start")
    page.wait(lambda: page.focused("#answer"))
    seen = page.js("return seen")
    assert [lit for lit, _ in seen] == [*first_sequence(seed), ""]
    assert seen[3][1] - seen[0][1] > 2700


def test_s4_no_answer_during_playback(page):
    start(page)
    page.click('[data-key="5"]')
    page.press("123")
    page.click("#check")
    assert page.value("#answer") == ""
    assert not page.of("dialog", "e.open")


def test_s4_keys_type_and_check_submits(page):
    start(page)
    sequence = watch(page)
    for symbol in sequence + "7":
        page.click(f'[data-key="{symbol}"]')
    page.click("#erase")
    assert page.value("#answer") == sequence
    page.click("#check")
    assert page.text("dialog h2") == "Right!"


def test_s4_separators_are_ignored(page):
    start(page)
    answer(page, " {}, {} - {} ".format(*watch(page)))
    assert page.text("#score") == "3"


@pytest.mark.parametrize(("text", "hint"), [(" ,", "first"), ("1x2", "“x”")])
def test_s4_a_hint_costs_nothing(page, text, hint):
    start(page)
    sequence = watch(page)
    answer(page, text)
    assert hint in page.text("#hint")
    assert not page.of("dialog", "e.open")
    page.fill("#answer", sequence)
    page.press(Keys.ENTER)
    assert page.text("#score") == "3"


@pytest.mark.whole_game
def test_s5_s6_s7_a_whole_game(page):
    start(page)
    earlier = "-"
    for length, score in [(3, "3"), (4, "7"), (5, "12")]:
        sequence = watch(page)
        assert len(sequence) == length and not sequence.startswith(earlier)
        answer(page, sequence)
        assert page.shown("dialog") and page.text("dialog h2") == "Right!"
        assert page.text("#score") == score
        page.advance(9000)
        assert page.js(f"return {LIT}") == ""
        close_message(page)
        earlier = sequence
    sequence = watch(page)
    answer(page, sequence[:-1])
    assert page.text("dialog h2") == "Wrong"
    assert "12 points" in page.text("dialog")
    assert page.text("#expected") == sequence
    close_message(page)
    assert page.text("#score") == "12"
    assert page.of("#answer", "e.disabled")
    page.click("#start")
    assert len(watch(page)) == 3 and page.text("#score") == "0"


def test_s5_escape_closes_the_message_too_and_a_pause_follows(page):
    start(page)
    answer(page, watch(page))
    page.press(Keys.ESCAPE)
    page.wait(lambda: page.focused("#keypad"))
    steps = lights(page)
    assert steps[0] == ["", 700] and len([symbol for symbol, _ in steps if symbol]) == 4


def test_s8_no_table_and_no_styling_in_the_markup(page):
    page.open("sequence")
    lose_sequence(page, rounds_won=1)
    assert page.all("#chart-box:not([hidden])")
    assert page.all("table, style, [style], [width], [height]") == []


def test_s9_background(page):
    page.open("sequence")
    assert page.css("body", "background-image").endswith('/ozadje.png")')
    assert (page.site / "ozadje.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("width", [800, 1280])
def test_s10_play_area(page, width):
    page.resize(width, 700)
    page.open("sequence")
    area = page.box("#play-area")
    assert page.css("#play-area", "width height padding") == "180px 400px 20px 0px 0px 20px"
    assert page.css("#play-area", "border") == "3px solid rgb(0, 0, 0)"
    assert page.css("#play-area", "background-color") == "rgb(255, 255, 255)"
    assert area.size == (206, 426) and area.top == 50
    assert area.middle[0] == pytest.approx(page.of("html", "e.clientWidth") / 2, abs=0.5)
    assert all(part.within(area) for part in page.boxes("#play-area *"))


def test_s11_keypad(page):
    page.open("sequence")
    assert page.css("#keypad", "width height border") == "156px 208px 1px solid rgb(0, 0, 0)"
    assert {key.size for key in page.boxes("[data-key]")} == {(52, 52)}
    key = '[data-key="5"]'
    assert page.css(key, "width height border") == "50px 50px 1px solid rgb(0, 0, 0)"
    assert page.css(key, "background-color") == "rgb(152, 213, 212)"
    assert page.css(key, "font-size font-weight line-height text-align") == "26px 700 52px center"
    assert page.css(key, "font-family").startswith("Arial")


def test_s12_text_field(page):
    page.open("sequence")
    assert page.css("#answer", "box-sizing width margin-top") == "content-box 157px 5px"
    assert page.box("#answer").top - page.box("#keypad").bottom == 5


def test_s13_display(page):
    page.open("sequence")
    assert page.css("#display", "width margin-top padding font-weight") == "146px 5px 5px 700"
    assert page.css("#display", "border") == "1px dashed rgb(0, 0, 0)"
    assert page.texts("#display #score, #display #length") == ["0", "3"]


def test_enter_checks_after_a_click_on_erase(page):
    page.open("sequence")
    page.click("#start")
    page.press(watch(page), "9")
    page.click("#erase")
    page.press(Keys.ENTER)
    assert page.text("#score") == "3"


def test_the_keypad_and_erase_work_at_the_caret(page):
    start(page)
    watch(page)
    page.press("1234", Keys.LEFT, Keys.LEFT)
    page.click('[data-key="#"]')
    page.click('[data-key="0"]')
    page.click("#erase")
    assert page.value("#answer") == "12#34"
    page.press(Keys.END, holding=Keys.SHIFT)
    page.click('[data-key="7"]')
    assert page.value("#answer") == "12#7"
    page.fill("#answer", "🐸1🐸2")
    page.press(Keys.LEFT)
    page.click("#erase")
    page.click('[data-key="5"]')
    assert page.value("#answer") == "🐸152"


def test_a_very_long_answer_or_seed_is_refused_by_its_limit(page):
    page.open("sequence", seed="x" * 10001)
    assert "at most 10000 characters" in page.text("#notice")
    page.click("#start")
    watch(page)
    page.js("answer.value = '1'.repeat(1e6)")
    page.press(Keys.ENTER)
    assert "at most 500" in page.text("#hint") and not page.of("dialog", "e.open")


def key_down(page, **event):
    page.driver.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "keyDown", **event})


@pytest.mark.needs("DevTools protocol")
def test_a_czech_top_row_types_digits_and_a_held_enter_acts_once(page):
    start(page)
    watch(page)
    for code, key, modifiers in [("1", "+", 0), ("2", "ě", 0), ("3", "#", 8), ("0", "0", 8)]:
        key_down(page, code=f"Digit{code}", key=key, text=key, modifiers=modifiers)
    assert page.value("#answer") == "12#0"
    for is_open in (True, False):
        for repeat in (False, True, True):
            key_down(page, key="Enter", text="\r", windowsVirtualKeyCode=13, autoRepeat=repeat)
            page.frame()
        assert page.of("dialog", "e.open") == is_open
    assert page.focused("#start") and page.js(f"return {LIT}") == ""


@pytest.mark.parametrize("kind", ["mouse", pytest.param("touch", marks=touch)])
def test_a_double_tap_on_close_starts_nothing_beneath_it(page, kind):
    page.open("sequence")
    lose_sequence(page)
    offset = page.box("#start").middle[1] - page.box("#verdict-close").middle[1]
    page.of("dialog", f"e.style.marginTop = {120 + offset} + 'px'")
    page.pointers(kind, ["#verdict-close", "down", "up", "down", "up"])
    page.frame()
    assert not page.of("dialog", "e.open") and not page.of("#start", "e.disabled")


@narrow
@pytest.mark.parametrize("view", ["classic", "large"])
def test_s6_the_box_can_be_closed_on_a_low_screen(page, view):
    page.open("sequence", view=view, lang="sl")
    lose_sequence(page, rounds_won=2)
    for width, height in [(640, 360), (844, 390), (320, 454), (568, 260)]:
        page.resize(width, height)
        box = page.box("#verdict-close")
        assert box.top >= 0 and box.bottom <= height
        assert page.at(*box.middle) == page.find("#verdict-close")


@narrow
def test_the_large_view_fills_any_screen(page):
    page.open("sequence", view="large", mode="span", lang="cs")
    page.click("#start")
    watch(page)
    for width, height in [(375, 667), (667, 375), (768, 1024), (1920, 1080)]:
        page.resize(width, height)
        page.js("scrollTo(0, 0)")
        for box in page.boxes("[data-key], #answer, #erase, #check, #start, .home, #new-game"):
            assert box.left >= 0 and box.right <= width and box.top >= 0 and box.bottom <= height
            assert min(box.size) >= 44
        assert page.box("[data-key]").size[1] >= 0.55 * min(width / 3, height / 4)
        assert page.overflow()[0] == 0


def test_the_first_screen_decides_the_view_until_one_is_chosen(page):
    def view():
        return page.of("html", "e.dataset.view")

    for size, expected in [((800, 500), "classic"), ((800, 499), "large"), ((768, 1024), "large")]:
        page.resize(*size)
        page.open("sequence")
        assert view() == expected
    page.resize(1024, 768)
    assert view() == "large"  # A tablet that is turned
    page.click("#view")
    page.open("sequence")
    assert view() == "classic"
    page.open("sequence", view="large")
    assert view() == "large" and page.of("#view", "e.getAttribute('aria-pressed')") == "true"
    page.click("#view")
    page.reload()
    assert view() == "classic"


@pytest.mark.needs("DevTools protocol")
@pytest.mark.parametrize(("size", "view"), [((768, 1024), "large"), ((1024, 768), "classic")])
@pytest.mark.usefixtures("touch_screen")
def test_a_turned_tablet_keeps_its_view_through_a_reload(page, size, view):
    page.resize(*size)
    page.open("sequence")
    page.resize(*reversed(size))
    page.reload()
    assert page.of("html", "e.dataset.view") == view


@pytest.mark.needs("DevTools protocol")
def test_full_screen(page):
    page.open("sequence")
    for expected in ("true", "false"):
        page.click("#full-screen")
        page.wait(lambda now=expected: page.of("#full-screen", "e.ariaPressed") == now)
        assert page.js("return String(!!document.fullscreenElement)") == expected


@narrow
@pytest.mark.parametrize("size", [(375, 667), (667, 375), (1024, 768)])
def test_a_round_brings_the_whole_large_game_into_sight(page, size):
    page.resize(*size)
    page.open("sequence", view="large")
    page.click("#restart")
    for box in page.boxes("#keypad button, #hint, #display, #start"):
        assert 0 <= box.top and box.bottom <= size[1] and 8 <= box.left
