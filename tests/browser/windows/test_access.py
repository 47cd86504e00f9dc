"""Windows by keys and by screen reader."""

import pytest
from selenium.webdriver import Keys

from support.play import (
    command,
    open_windows,
    put,
    tab,
    tab_to,
    titles,
    window,
)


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


def test_windows_are_labelled_dialogs(page):
    page.open("windows")
    assert page.of(window(2), "[e.role, e.ariaLabel]") == ["dialog", "Window 2"]
    page.click(window(2, ".maximize"))
    assert page.each(window(2, ".title-bar button"), "e.ariaLabel") == ["Restore", "Close"]
    assert len(page.all('[role="tablist"] > [role="tab"]')) == 2


def key_down(page, key, code, **more):
    event = {"type": "keyDown", "key": key, "code": code, **more}
    page.driver.execute_cdp_cmd("Input.dispatchKeyEvent", event)


@pytest.mark.needs("DevTools protocol")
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


@pytest.mark.needs("DevTools protocol")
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
