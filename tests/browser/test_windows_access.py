"""Windows on other keyboards, under a finger, and to a screen reader."""

import pytest
from selenium.webdriver import Keys

from support.play import command, open_windows, put, tab, titles, window

devtools = pytest.mark.needs("DevTools protocol")
touch = pytest.mark.needs("touch input")


def key_down(page, key, code, **more):
    event = {"type": "keyDown", "key": key, "code": code, **more}
    page.driver.execute_cdp_cmd("Input.dispatchKeyEvent", event)


@devtools
def test_letters_work_on_cyrillic_and_azerty_layouts(page):
    page.open("windows")
    key_down(page, "т", "KeyN")
    assert page.focused(window(3, ".title-bar"))
    key_down(page, "ц", "KeyW")
    assert page.focused(window(1, ".title-bar"))
    key_down(page, "z", "KeyW")
    key_down(page, "w", "KeyZ")
    assert page.focused(window(2, ".title-bar"))
    key_down(page, "ь", "KeyM")
    assert page.shown("#menu")


@devtools
def test_a_held_delete_acts_once(page):
    page.open("windows")
    page.click("#add-desktop")
    for target in (tab(3), ".active .title"):
        page.click(target)
        for repeat in (False, True, True):
            key_down(page, "Delete", "Delete", autoRepeat=repeat)
        page.click(tab(1))
    assert len(page.all('[role="tab"]')) == 2 and len(titles(page)) == 3


def test_the_letters_can_be_turned_off_for_good(page):
    page.open("windows")
    command(page, "letters")
    page.reload()
    page.press("nwm")
    assert len(titles(page)) == 2 and page.focused("body")
    assert page.of('[role="menuitemcheckbox"]', "e.getAttribute('aria-checked')") == "false"
    command(page, "letters")
    page.press("n")
    assert len(titles(page)) == 3


def test_w_fetches_the_only_window_from_off_screen(page):
    open_windows(page)
    page.mouse(window(1, ".title"), "down", (300, 80), tab(2), "up")
    put(page, 2, 900, 700)
    page.resize(800, 600)
    page.press("w")
    assert page.box(window(2)).within(page.box("#desktop"))


def test_roles_and_names_follow_the_aria_patterns(page):
    page.open("windows")
    assert page.each(".title-bar", "e.getAttribute('role')") == ["group"] * 2
    name = "document.getElementById(e.getAttribute('aria-labelledby')).textContent"
    assert page.of("#desktop", f"[{name}, e.tabIndex]") == ["Desktop 1", -1]
    page.click(tab(2))
    assert page.of("#desktop", f"[{name}, e.tabIndex]") == ["Desktop 2", 0]
    page.press(Keys.TAB, Keys.TAB, Keys.DOWN, Keys.DOWN, Keys.RIGHT)
    assert page.focused('[data-program="memory"]')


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


@pytest.fixture
def touch_screen(page):
    def emulate(on):
        page.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": on})

    emulate(True)
    yield page
    emulate(False)


@devtools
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
