"""Windows under a finger."""

import pytest
from selenium.webdriver import Keys

from support.play import (
    narrow,
    tab,
    titles,
    touch,
    window,
)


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


@touch
def test_a_double_tap_may_slip_and_a_finger_gets_tall_menu_rows(page):
    def double_tap(target):
        x, y = page.point(target)
        a, b, c = [(x + slip, y + 7) for slip in (7, 14, 21)]
        page.finger((x, y), "down", a, "up", b, "down", c, "up", 450)

    page.resize(360, 640)
    page.open("windows", seed="a")
    before = page.box(window(2))
    double_tap(window(2, ".title"))
    assert page.box(window(2)) == page.box("#desktop")
    double_tap(window(2, ".title"))
    assert page.box(window(2)) == before
    page.tap(tab(2))
    double_tap((100, 300))
    assert titles(page) == ["Window 3"]
    page.tap("#menu-button")
    assert set(page.each('[role^="menuitem"]:not([hidden])', "e.offsetHeight")) == {44}
    assert page.box("#menu").within(page.box("body"))


@pytest.mark.needs("DevTools protocol")
def test_on_a_touch_screen_every_control_is_44_pixels(touch_screen):
    page = touch_screen
    page.resize(320, 640)
    page.open("windows", seed="a", lang="sl")
    assert page.box("#desktop").top == 44 and not page.shown("#scroll")
    page.tap("#add-desktop")
    page.press("n" * 12)
    controls = page.boxes(":is(#strip, .active) :is(a, button, .tab, .title-bar, .grip)")
    assert min(min(box.size) for box in controls if box.size != (0, 0)) == 44
    assert all(page.each(".message", "e.scrollHeight <= e.clientHeight"))
    page.press(Keys.LEFT * 40)
    assert page.box(".active .title").right >= 44
