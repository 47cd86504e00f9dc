"""Cards and Windows by keys, by fingers and by screen reader."""

import pytest
from selenium.webdriver import Keys

from support.play import card, narrow, shuffle, tab_to, titles, touch, window


@touch
def test_a_tap_zooms_a_card_and_another_ends_it(phone):
    phone.open("cards")
    phone.tap(card(1))
    phone.still()
    box = phone.box(card(1))
    assert box.size == (300, 480) and box.within(phone.box("#table"))
    phone.tap(card(1))
    phone.still()
    assert phone.box(card(1)).size == (200, 320)


@touch
def test_windows_fit_drag_and_open_on_a_double_tap(phone):
    phone.open("windows", seed="a")
    assert all(box.within(phone.box("#desktop")) for box in phone.boxes(".window"))
    before = phone.box(window(2))
    x, y = phone.point(window(2, ".title"))
    phone.finger((x, y), "down", (x + 10, 200), (x + 30, 300), "up")
    assert phone.box(window(2)).middle == (before.middle[0] + 30, before.middle[1] + 300 - y)
    phone.tap('[role="tab"]:nth-child(2)')
    phone.finger((160, 400), "down", "up", "down", "up")
    phone.frame()
    assert titles(phone) == ["Window 3"] and phone.all(".maximized") == []


@touch
def test_a_double_tap_opens_a_window_and_presses_nothing_in_it(phone):
    """Near the bottom, the new window's buttons land under the finger."""
    phone.open("windows")
    phone.tap('[role="tab"]:nth-child(2)')
    phone.finger((265, 612), "down", "up", "down", "up", 400)
    assert titles(phone) == ["Window 3"]


@touch
def test_a_long_press_opens_the_menu(phone):
    phone.fake_clock = False
    phone.open("windows")
    phone.tap('[role="tab"]:nth-child(2)')
    phone.finger((250, 600), "down", 900, "up", 400)
    assert phone.shown("#menu") and titles(phone) == []


@touch
def test_two_fingers_drag_one_window(phone):
    phone.open("windows", seed="a")
    before = phone.boxes(".window")
    points = [phone.point(window(number, ".title")) for number in (1, 2)]
    phone.pointers("touch", *([(x, y), "down", (x + 40, y), "up"] for x, y in points))
    moves = [new.left - old.left for new, old in zip(phone.boxes(".window"), before, strict=True)]
    assert sorted(moves) == [0, 40] and len(phone.all(".active")) == 1
    assert phone.all(".dragged") == []


@touch
def test_a_finger_resizes_by_the_grip(phone):
    phone.open("windows", seed="a")
    phone.tap('[role="tab"]:nth-child(2)')
    phone.finger((160, 200), "down", "up", "down", "up", 500)
    before = phone.box(window(3))
    x, y = before.right - 7, before.bottom - 7
    phone.finger((x, y), "down", (x, y + 30), (x, y + 60), "up")
    assert phone.box(window(3)).bottom == before.bottom + 60


@narrow
@pytest.mark.parametrize("language", ["en", "sl", "cs"])
def test_the_first_two_tabs_fit(phone, language):
    phone.open("windows", lang=language)
    assert not phone.shown("#scroll")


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


@pytest.mark.parametrize(
    ("language", "name"), [("en", "queen of hearts"), ("sl", "srčeva dama"), ("cs", "srdcová dáma")]
)
def test_playing_cards_have_names(page, language, name):
    page.open("cards", seed="a", lang=language)
    page.fill("#count", "400")
    page.press(Keys.ENTER)
    assert page.of('[data-rank="Q"][data-suit="♥"]', "[e.role, e.ariaLabel]") == ["img", name]


def test_windows_are_labelled_dialogs(page):
    page.open("windows")
    assert page.of(window(2), "[e.role, e.ariaLabel]") == ["dialog", "Window 2"]
    page.click(window(2, ".maximize"))
    assert page.each(window(2, ".title-bar button"), "e.ariaLabel") == ["Restore", "Close"]
    assert len(page.all('[role="tablist"] > [role="tab"]')) == 2
