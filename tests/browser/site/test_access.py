"""Every page, and Sequence, by keys, by fingers and by screen reader."""

import pytest
from selenium.webdriver import Keys

from games.sequence.rules import Run
from support.pixels import picture_of
from support.play import (
    PAGES,
    answer,
    card,
    flip,
    narrow,
    open_windows,
    tab_to,
    touch,
    watch,
    window,
)


@narrow
@pytest.mark.parametrize("name", PAGES)
def test_no_sideways_scrolling(page, name):
    for language in ("en", "sl", "cs"):
        page.open(name, lang=language, players="computer", pairs=20)
        for width in (780, 500, 320):
            page.resize(width, 640)
            assert page.overflow()[0] == 0, (language, width)


@touch
def test_sequence_by_our_keypad_alone(phone):
    phone.open("sequence")
    phone.tap("#start")
    for symbol in watch(phone) + "1":
        phone.tap(f'[data-key="{symbol}"]')
    phone.tap("#erase")
    assert phone.of("#answer", "e.inputMode") == "none"
    phone.tap("#check")
    assert phone.text("#score") == "3" and phone.box("dialog").within(phone.box("html"))


@pytest.mark.parametrize("name", PAGES)
def test_every_tab_stop_shows_its_focus(page, name):
    page.open(name)
    outlined = """const e = document.activeElement;
        return [e, ...e.children].some(part => getComputedStyle(part).outlineStyle != "none")"""
    for _ in range(5):
        page.press(Keys.TAB)
        assert page.js(outlined)


@pytest.mark.whole_game
def test_sequence(page):
    page.open("sequence")
    tab_to(page, "#start")
    page.press(Keys.ENTER)
    assert page.focused("#keypad")
    answer(page, watch(page))
    assert page.focused("dialog button")
    page.press(Keys.ENTER)
    page.wait(lambda: page.focused("#keypad"))
    answer(page, watch(page)[1:])
    page.press(" ")
    page.wait(lambda: page.focused("#start"))
    assert page.text("#score") == "3"


def test_sequence_announces_each_symbol_repeats_included(page):
    def first(seed):
        run = Run(str(seed), "classic", "standard")
        run.deal()
        return run.sequence

    page.open("sequence", seed=next(seed for seed in range(99999) if first(seed) == "55#"))
    page.click("#start")
    watch(page)
    assert page.heard() == ["5", "5", "hash", "Your turn: type the symbols."]


@pytest.mark.needs("DevTools protocol")
def test_reduced_motion(page, prefer):
    prefer("prefers-reduced-motion", "reduce")
    page.open("cards")
    page.mouse(card(2))
    assert page.css(card(2), "transition-duration transform") == "0s matrix(1.5, 0, 0, 1.5, 0, 0)"
    page.open("memory")
    flip(page, 0)
    assert page.css(f"{card(0)} img", "animation-name") == "none"


@pytest.mark.needs("DevTools protocol")
def test_forced_colours_keep_the_lit_key_and_the_active_window(page, prefer):
    prefer("forced-colors", "active")
    page.open("sequence")
    page.click("#start")
    lit, dark = (picture_of(page, key) for key in (".lit", "[data-key]:not(.lit)"))
    assert lit.getpixel((8, 8)) != dark.getpixel((8, 8))
    open_windows(page)
    inactive, active = (picture_of(page, window(number, ".title-bar")) for number in (1, 2))
    assert inactive.getpixel((200, 8)) != active.getpixel((200, 8))
    cross = picture_of(page, window(2, ".close"))
    assert cross.getpixel((12, 12)) != cross.getpixel((12, 4))
