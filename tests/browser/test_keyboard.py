"""Every game by keys alone, with a focus that shows and is never lost."""

import pytest
from selenium.webdriver import Keys

from support.play import LIT, PAGES, answer, card, shuffle, titles, watch, window


def tab_to(page, selector):
    for _ in range(40):
        page.press(Keys.TAB)
        if page.focused(selector):
            return
    raise AssertionError(f"Tab never reaches {selector}")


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
    page.wait(lambda: page.js(f"return {LIT}"))
    assert page.focused("#keypad")
    answer(page, watch(page)[1:])
    page.press(" ")
    page.wait(lambda: page.focused("#start"))
    assert page.text("#score") == "3"


def test_memory_arrows_follow_the_grid(page):
    page.open("memory")
    tab_to(page, ".card")
    moves = [(Keys.LEFT, 0), (Keys.RIGHT, 1), (Keys.DOWN, 6), (Keys.LEFT, 5), (Keys.UP, 0)]
    for key, place in [*moves, (Keys.END, 19), (Keys.DOWN, 19), (Keys.HOME, 0)]:
        page.press(key)
        assert page.focused(card(place))
    page.press(Keys.TAB)
    assert not page.focused(".card")


def test_cards_focus_zooms_and_a_thousand_are_one_tab_stop(page):
    page.open("cards")
    shuffle(page, "1000")
    tab_to(page, ".card")
    page.press(Keys.DOWN, Keys.RIGHT)
    page.still()
    assert page.box(card(6)).size == (300, 480) and page.box(card(0)).size == (200, 320)
    page.press(Keys.END)
    page.still()
    box = page.box(card(999))
    assert box.size == (300, 480) and box.top >= 0 and box.bottom <= 900
    assert len(page.all('.card:not([tabindex="-1"])')) == 1


def test_windows_move_resize_maximise_and_close(page):
    page.open("windows", seed="a")
    tab_to(page, window(1, ".title-bar"))
    assert page.text(".active .title") == "Window 1"
    before = page.box(window(1))
    page.press(Keys.LEFT, Keys.UP, Keys.UP)
    page.press(Keys.RIGHT, Keys.DOWN, holding=Keys.SHIFT)
    box = page.box(window(1))
    assert (box.left, box.top, box.size) == (before.left - 10, before.top - 20, (370, 186))
    page.press(Keys.ENTER)
    assert page.box(window(1)) == page.box("#desktop")
    page.press(Keys.DELETE)
    assert titles(page) == ["Window 2", "Window 3", "Window 4"]
    assert page.focused(".active .title-bar")
    page.press(Keys.TAB, Keys.TAB, Keys.ENTER)
    assert len(titles(page)) == 4 and page.focused(".active .title-bar")


def test_windows_open_switch_and_change_desktops(page):
    page.open("windows")
    page.press("n")
    assert page.focused(window(3, ".title-bar"))
    page.press("w")
    assert page.focused(window(1, ".title-bar")) and page.text(".active .title") == "Window 1"
    page.press(Keys.PAGE_DOWN)
    assert titles(page) == [] and page.focused('[aria-selected="true"]')
    page.press(Keys.LEFT)
    page.press(Keys.PAGE_DOWN, holding=Keys.SHIFT)
    assert titles(page) == ["Window 1"]


def test_windows_menu_and_tabs(page):
    page.open("windows")
    tab_to(page, '[role="tab"]')
    page.press("m", Keys.ESCAPE)
    assert page.focused('[role="tab"]') and not page.shown("#menu")
    page.press("m", Keys.DOWN * 4, Keys.ENTER)
    assert len(page.all('[role="tab"]')) == 3
    page.press(Keys.HOME, Keys.F2, "Home", Keys.ENTER)
    page.wait(lambda: page.focused('[role="tab"]'))
    page.press(Keys.END, Keys.DELETE)
    assert page.texts('[role="tab"]') == ["Home", "Desktop 2"] and page.focused('[role="tab"]')
