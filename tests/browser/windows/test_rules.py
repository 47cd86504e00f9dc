"""Rules W8 to W21."""

import pytest

from support.play import drag, open_windows, put, tab, titles, window


def active(page):
    return page.texts(".window.active .title")


def on_top(page, x, y):
    return page.of(page.at(x, y), "e.closest('.window').querySelector('.title').textContent")


@pytest.mark.parametrize("part", [".title", ".message", ".buttons"])
def test_w8_a_click_anywhere_activates(page, part):
    open_windows(page)
    box = page.box(window(1, part))
    page.click((box.left + 4, box.top + 4))
    assert active(page) == ["Window 1"]


def test_w9_send_is_a_mail_link(page):
    open_windows(page)
    page.js(
        """addEventListener("click", e => {
            window.sent = !e.defaultPrevented && e.target.href; e.preventDefault() })"""
    )
    page.click(window(1, "a.send"))
    assert page.js("return sent").split("?")[0] == "mailto:soutez@example.com"


def test_w10_maximise_and_restore(page):
    open_windows(page)
    before = page.box(window(1))
    page.click(window(1, ".maximize"))
    assert page.box(".window.maximized") == page.box("#desktop")
    page.click(window(1, ".maximize"))
    assert page.box(window(1)) == before


def test_w11_a_double_click_opens_a_window_under_the_pointer(page):
    open_windows(page)
    for number, point in [(3, (300, 700)), (4, (1275, 895))]:
        page.double_click(point)
        assert on_top(page, *point) == active(page)[0] == f"Window {number}"
        assert page.box(window(number)).within(page.box("#desktop"))
    page.double_click(window(1, ".message"))
    assert len(titles(page)) == 4


@pytest.mark.whole_game
def test_w12_w13_w14_every_closing_opens_two(page):
    page.open("windows", seed="a")
    desktop = page.box("#desktop")
    for closed, button in enumerate([".close", ".dismiss"] * 4, start=1):
        page.click(f".active {button}")
        boxes = page.boxes(".window")
        assert len(boxes) == 2 + closed
        assert titles(page)[-2:] == [f"Window {2 * closed + 1}", f"Window {2 * closed + 2}"]
        assert all(box.within(desktop) for box in boxes) and not boxes[-1].overlaps(boxes[-2])
        assert len({box.middle for box in boxes}) == len(boxes)
        if closed == 1:
            assert not boxes[0].overlaps(boxes[1]) and not boxes[0].overlaps(boxes[2])


@pytest.mark.whole_game
def test_w15_a_drag_follows_without_a_jump(page):
    open_windows(page)
    page.mouse((130, 115), "down")
    for x, y in [(130, 115), (131, 116), (500, 400), (520, 300)]:
        page.mouse((x, y))
        page.frame()
        box = page.box(window(1))
        assert (box.left, box.top) == (x - 30, y - 15)
    page.mouse("up", (900, 200))
    assert page.box(window(1)) == box


def test_w15_only_the_title_bar_drags(page):
    open_windows(page)
    before = page.box(window(1))
    drag(page, window(1, ".message"), 80, 80)
    assert page.box(window(1)) == before


@pytest.mark.needs("DevTools protocol")
def test_w15_it_follows_outside_the_browser(page):
    open_windows(page)
    moves = [
        ("Pressed", 400, 115),
        ("Moved", 300, 200),
        ("Moved", -50, 400),
        ("Released", -50, 400),
    ]
    for kind, x, y in moves:
        event = {"type": f"mouse{kind}", "x": x, "y": y, "button": "left", "clickCount": 1}
        page.driver.execute_cdp_cmd("Input.dispatchMouseEvent", event | {"buttons": 1})
    assert page.box(window(1)).top == 385 and page.box(window(1)).left < 0


@pytest.mark.parametrize("corner", [(1, 898), (1278, 898), (1000, 1)])
def test_w16_partly_off_screen_but_within_reach(page, corner):
    open_windows(page)
    page.mouse((390, 115) if corner[0] == 1 else (110, 125), "down", (640, 400), corner, "up")
    assert page.overflow() == [0, 0]
    title, desktop = page.box(window(1, ".title")), page.box("#desktop")
    assert title.overlaps(desktop) and page.box(window(1)).top >= desktop.top
    assert not page.box(window(1)).within(desktop)
    grip = (max(title.left, 0) + 20, title.top + 4)
    page.mouse(grip, "down", (500, 400), (600, 300), "up")
    assert page.box(window(1)).within(desktop)


def test_w17_windows_stack_by_last_use(page):
    open_windows(page)
    put(page, 2, 200, 160)
    page.double_click((1000, 700))
    put(page, 3, 300, 220)
    page.click((110, 150))
    assert on_top(page, 350, 250) == "Window 1" and on_top(page, 500, 300) == "Window 3"
    page.click((220, 320))
    assert on_top(page, 350, 250) == "Window 2" and on_top(page, 150, 200) == "Window 1"


def test_w18_resizing_the_browser(page):
    open_windows(page)
    before = page.box(window(2))
    page.click(window(1, ".maximize"))
    page.resize(820, 560)
    assert page.box(window(1)) == page.box("#desktop") and page.box("#desktop").right == 820
    assert page.box(window(2)) == before and page.overflow() == [0, 0]


@pytest.mark.whole_game
def test_w19_w20_w14_desktops(page):
    open_windows(page)
    before = page.boxes(".window")
    page.click(tab(2))
    assert page.each('[role="tab"]', "e.getAttribute('aria-selected')") == ["false", "true"]
    assert page.css(f"{tab(1)} span", "background") != page.css(f"{tab(2)} span", "background")
    assert titles(page) == [] and not page.shown(window(1))
    page.double_click((400, 400))
    assert titles(page) == ["Window 3"]
    page.click(tab(1))
    assert page.boxes(".window:not([hidden])") == before and active(page) == ["Window 2"]


def test_w21_plus_adds_a_desktop(page):
    page.open("windows")
    page.click("#add-desktop")
    assert page.texts('[role="tab"]') == ["Desktop 1", "Desktop 2", "Desktop 3"]
    assert page.text('[aria-selected="true"]') == "Desktop 3"
