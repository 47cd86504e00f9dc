"""Rules W2 to W7, read from the pixels, and the ban on images."""

import re

import pytest
from selenium.webdriver import Keys

from support.pixels import brightness, picture_of, screenshot
from support.play import command, open_windows, tab, window

BUTTONS = [".maximize", ".close", "a.send", ".dismiss"]


def test_no_images_at_all(page):
    page.open("windows")
    assert page.all('img, svg, canvas, picture, object, link[rel*="icon"]') == []
    for name in ("windows.html", "windows.css", "windows.js"):
        text = (page.site / name).read_text("utf-8")
        assert not re.search(r"url\(|data:(?!text/javascript)", text)


def test_w2_two_grey_windows_on_blue(page):
    open_windows(page, lang="cs")
    assert page.texts(".title") == ["Okno 1", "Okno 2"]
    assert len(page.text(".message")) > 20
    red, green, blue = screenshot(page).getpixel((640, 880))
    assert blue > 1.5 * green > 1.5 * red
    image = picture_of(page, window(1))
    assert image.getpixel((20, 120)) == (192, 192, 192)
    assert min(brightness(image, 1, 90), brightness(image, 180, 1)) > 220
    assert max(brightness(image, 359, 90), brightness(image, 180, 175)) < 40


def test_w3_title_bars(page):
    open_windows(page)
    inactive, active = (picture_of(page, window(number, ".title-bar")) for number in (1, 2))
    dark, light = active.getpixel((2, 3)), active.getpixel((290, 3))
    assert dark[2] > dark[0] + 100 and light[2] > light[0] + 100 and sum(light) > sum(dark) + 120
    assert max(inactive.getpixel((150, 3))) - min(inactive.getpixel((150, 3))) < 5


def test_w4_four_buttons_and_their_labels(page):
    page.open("windows", lang="cs")
    labels = page.texts(window(1, ":is(a, button)"))
    assert labels == ["", "", "Odeslat zprávu o chybách", "Neodesílat"]


@pytest.mark.parametrize("button", BUTTONS)
def test_w4_a_button_sinks_and_acts_only_on_release_over_it(page, button):
    open_windows(page)
    target = window(2, button)

    def edges():
        image = picture_of(page, target)
        return [brightness(image, x, 12) > 128 for x in (0, image.width - 1)]

    page.mouse(target)
    assert edges() == [True, False] and page.css(target, "cursor") == "default"
    page.mouse("down")
    assert edges() == [False, True]
    page.mouse(window(2, ".message"))
    assert edges() == [True, False]
    page.mouse("up")
    assert page.texts(".title") == ["Window 1", "Window 2"] and page.all(".maximized") == []


def test_w5_two_tabs_then_a_plus(page):
    page.open("windows")
    assert page.texts('[role="tab"]') == ["Desktop 1", "Desktop 2"]
    assert page.text("#add-desktop") == "+"
    assert page.box("#add-desktop").left == page.box(tab(2)).right


def is_line(image, x, y):
    return brightness(image, x, y) > 170


@pytest.mark.parametrize("target", [tab(1), tab(2), "#add-desktop"])
def test_w6_w7_a_tab_has_round_corners_and_no_bottom(page, target):
    open_windows(page)
    image = picture_of(page, target)
    bottom = image.height - 1
    for side in (image, image.transpose(0)):  # Mirrored, for the right side.
        assert is_line(side, 8, 18) and is_line(side, 20, 0) and is_line(side, 0, bottom)
        assert is_line(side, 11, 3) and not is_line(side, 8, 0)
        assert is_line(side, 6, bottom - 3) and not is_line(side, 9, bottom)
    assert not any(is_line(image, x, bottom) for x in range(10, image.width - 10))


def test_w7_the_line_crosses_the_whole_screen(page):
    open_windows(page)
    image = screenshot(page)
    first, plus = page.box(tab(1)), page.box("#add-desktop")
    beside = [*range(round(first.left)), *range(round(plus.right), 1280)]
    assert all(is_line(image, x, first.bottom - 1) for x in beside)


def assert_unbroken(page):
    """Every tab in sight is whole, so the line runs on from foot to foot."""
    image = screenshot(page)
    strip = page.box("#tabs")
    tabs = [box for box in page.boxes('[role="tab"]') if box.overlaps(strip)]
    assert (tabs[0].left, tabs[-1].right) == (strip.left, strip.right)
    bottom = strip.bottom - 1
    feet = [x for box in tabs for x in (box.left - 1, box.left, box.right - 1, box.right)]
    assert all(is_line(image, x, bottom) for x in feet)
    assert all(is_line(image, box.middle[0], box.top) for box in tabs)


@pytest.mark.whole_game
def test_w6_w7_the_outline_holds_when_the_tabs_overflow(page):
    page.open("windows")
    page.click("#add-desktop")
    page.press(Keys.ENTER * 20)
    page.click(tab(23))
    assert_unbroken(page)
    page.click("#earlier")
    assert_unbroken(page)
    page.of("#tabs", "e.scrollLeft += 70")
    assert_unbroken(page)
    page.resize(811, 600)
    assert_unbroken(page)
    assert page.box(tab(23)).within(page.box("#tabs"))


@pytest.mark.parametrize("language", ["en", "sl", "cs"])
def test_a_dozen_errors_differ_and_fit_the_least_window(page, language):
    page.resize(1120, 44 + 3 * 160)
    page.open("windows", lang=language)
    page.press("n" * 10)
    command(page, "tile")
    assert {box.size for box in page.boxes(".window")} == {(280, 160)}
    assert len(set(page.texts(".message b"))) == len(set(page.texts(".message span"))) == 12
    assert all(page.each(".message", "e.scrollHeight <= e.clientHeight"))
