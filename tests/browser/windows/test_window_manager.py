"""What Windows does beyond its rules."""

import pytest
from selenium.webdriver import Keys

from support.play import command, drag, open_windows, put, tab, titles, window

GRIPS = {"w": 101, "e": 458, "n": 101, "s": 274}


def edges(page):
    box = page.box(window(1))
    return {"w": box.left, "e": box.right, "n": box.top, "s": box.bottom}


@pytest.mark.parametrize("edge", ["n", "s", "e", "w", "ne", "nw", "se", "sw"])
def test_resizing_from_each_edge_and_corner(page, edge):
    open_windows(page)
    expected = edges(page)
    grip, pull = [280, 190], [0, 0]
    for side in edge:
        axis = int(side in "ns")
        grip[axis], pull[axis] = GRIPS[side], -30 if side in "nw" else 30
        expected[side] += pull[axis]
    page.mouse(tuple(grip))
    assert page.css(window(1), "cursor").endswith("-resize")
    drag(page, tuple(grip), *pull)
    assert edges(page) == expected


@pytest.mark.parametrize("language", ["en", "sl", "cs"])
def test_the_least_size_holds_all_four_buttons(page, language):
    open_windows(page, lang=language)
    drag(page, (458, 274), -400, -200)
    box = page.box(window(1))
    assert box.size == (280, 160)
    assert all(part.within(box) for part in page.boxes(window(1, ":is(a, button)")))
    assert page.of(window(1, ".message"), "e.scrollHeight <= e.clientHeight")


def test_a_double_click_on_the_title_bar_maximises_and_restores(page):
    open_windows(page)
    before = page.box(window(1))
    page.double_click(window(1, ".title"))
    assert page.box(window(1)) == page.box("#desktop")
    page.double_click(window(1, ".title"))
    assert page.box(window(1)) == before


def test_dragging_a_maximised_window_restores_it_under_the_pointer(page):
    open_windows(page)
    page.click(window(1, ".maximize"))
    drag(page, (900, 60), -100, 300)
    assert page.box(window(1)).size == (360, 176)
    assert page.of(page.at(800, 360), "e.closest('.title-bar')") == page.find(window(1, "> *"))


def test_escape_cancels_a_drag(page):
    open_windows(page)
    before = page.box(window(1))
    page.mouse(window(1, ".title"), "down", (600, 300))
    page.press(Keys.ESCAPE)
    page.mouse((700, 350), "up")
    assert page.box(window(1)) == before


def test_dropping_a_window_on_a_tab_moves_it_there(page):
    open_windows(page)
    before = page.box(window(1))
    page.mouse(window(1, ".title"), "down", (300, 80), tab(2), "up")
    assert titles(page) == ["Window 2"]
    page.click(tab(2))
    assert titles(page) == ["Window 1"] and page.box(window(1)) == before


def test_a_window_held_at_an_end_of_the_strip_scrolls_to_a_far_tab(page):
    page.open("windows", seed="a")
    page.click("#add-desktop")
    page.press(Keys.ENTER * 20, Keys.PAGE_DOWN)
    assert page.box(tab(23)).left > 1280
    page.mouse(window(2, ".title"), "down", (600, 200), "#add-desktop")
    page.advance(5000)
    assert page.box(tab(23)).within(page.box("#tabs"))
    page.mouse((10, 25))
    page.advance(500)
    page.mouse((page.box("#tabs").right - 50, 25))
    page.advance(500)
    page.frame()
    assert page.texts(".drop") == ["Desktop 21"]
    page.mouse("up")
    page.click(tab(21))
    assert titles(page) == ["Window 2"]


def test_renaming_a_desktop(page):
    page.open("windows")
    page.double_click(tab(2))
    page.press("x" * 31, Keys.ENTER)
    assert "30" in page.text("#rename-notice") and page.value("#desktop-name") == "x" * 31
    page.fill("#desktop-name", "  <b>Work</b> ")
    page.press(Keys.ENTER)
    assert page.texts('[role="tab"]') == ["Desktop 1", "<b>Work</b>"]


def test_a_removed_desktops_windows_go_to_its_neighbour(page):
    page.open("windows")
    command(page, "remove")
    assert page.texts('[role="tab"]') == ["Desktop 2"] and len(titles(page)) == 2
    command(page, "remove")
    assert "last desktop" in page.text("#notice")


def test_fifty_desktops_stay_reachable(page):
    page.open("windows")
    page.click("#add-desktop")
    page.press(Keys.ENTER * 48)
    assert len(page.all('[role="tab"]')) == 50 and "50" in page.text("#notice")
    assert page.overflow() == [0, 0] and page.box("#add-desktop").right < 1280
    assert page.box(tab(50)).left > 0 and page.box(tab(50)).right < 1280
    for _ in range(8):
        page.click("#earlier")
    assert page.box(tab(1)).left > 0


def test_at_the_limit_a_closing_opens_only_what_fits(page):
    page.open("windows")
    page.js("for (let n = 2; n < 1000; n++) document.querySelector('.active .close').click()")
    assert page.text("#notice") == ""
    page.click(".active .close")
    assert page.of("#desktop", "e.children.length") == 1000
    assert "1,000 windows" in page.text("#notice")
    command(page, "tile")
    assert len(set(page.each(".window", "e.style.left + e.style.top"))) == 1000


@pytest.mark.needs("right mouse button")
def test_a_right_click_opens_the_menu_and_a_click_beside_it_closes_it(page):
    open_windows(page)
    page.mouse((1270, 890), "right-down", "right-up")
    assert page.shown("#menu") and page.box("#menu").within(page.box("body"))
    page.click((600, 80))
    assert not page.shown("#menu")


def test_new_cascade_and_tile(page):
    page.open("windows")
    command(page, "new")
    command(page, "cascade")
    assert sorted(box.left for box in page.boxes(".window")) == [0, 26, 52]
    command(page, "tile")
    a, b, c = boxes = page.boxes(".window")
    assert not (a.overlaps(b) or a.overlaps(c) or b.overlaps(c))
    assert sum(box.size[0] * box.size[1] for box in boxes) == 1280 * 856


def test_stranded_windows_come_back(page):
    open_windows(page)
    put(page, 2, 900, 700)
    page.resize(800, 600)
    assert not page.box(window(2)).overlaps(page.box("#desktop"))
    command(page, "bring-back")
    assert page.box(window(2)).within(page.box("#desktop"))


@pytest.mark.parametrize("again", ["restart", "reload"])
def test_starting_afresh(page, again):
    page.open("windows")
    page.click(".active .close")
    page.click("#add-desktop")
    command(page, "restart") if again == "restart" else page.reload()
    assert page.texts(".title") == titles(page) == ["Window 1", "Window 2"]
    assert len(page.all('[role="tab"]')) == 2


def test_a_restart_is_taken_back_by_the_notice_the_menu_or_a_key(page):
    def by_menu():
        page.advance(60000)
        assert not page.shown("#undo")
        command(page, "undo")

    page.open("windows")
    page.click(".active .close")
    page.click("#add-desktop")
    page.click(tab(1))
    before = page.boxes(".window"), titles(page)
    for undo in (
        lambda: page.click("#undo"),
        by_menu,
        lambda: page.press("z", holding=Keys.CONTROL),
    ):
        command(page, "restart")
        undo()
        assert (page.boxes(".window"), titles(page)) == before
        assert len(page.all('[role="tab"]')) == 3 and not page.shown("#undo")


def test_help(page):
    page.open("windows")
    command(page, "help")
    assert page.shown("#help") and "Page Up" in page.text("#help")
    page.click("#help button")
    assert not page.shown("#help")


@pytest.mark.parametrize("button", ["#add-desktop", window(2, ".dismiss")])
def test_a_double_click_on_a_button_does_not_act_on_what_comes_under_it(page, button):
    page.open("windows", seed="a")
    page.double_click(button)
    assert len(page.all(".window")) <= 3 and page.all("dialog[open]") == []


def test_the_focus_follows_the_selected_tab(page):
    page.open("windows")
    page.press(Keys.TAB, "m", *[Keys.DOWN] * 4, Keys.ENTER)
    assert page.focused(f'{tab(3)}[aria-selected="true"]')


def test_a_window_comes_back_when_the_keyboard_reaches_a_part_that_is_off_screen(page):
    page.open("windows", seed="a")
    page.press("w", *[Keys.DOWN] * 90, Keys.TAB, Keys.TAB)
    assert not page.box(".active").within(page.box("#desktop"))
    page.press(Keys.TAB)
    assert page.focused(".send") and page.box(".active").within(page.box("#desktop"))
