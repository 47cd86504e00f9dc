"""Narrow screens and fingers."""

import pytest

from support.play import PAGES, card, clear_board, flip, open_memory, states, titles, watch, window

touch = pytest.mark.needs("touch input")
narrow = pytest.mark.needs("window as narrow as a phone")


@pytest.fixture
def phone(page):
    page.resize(320, 640)
    return page


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize("widths", [pytest.param([320], marks=narrow), [500, 780]])
def test_no_sideways_scrolling(page, name, widths):
    for language in ("en", "sl", "cs"):
        page.open(name, lang=language, players="computer", pairs=20)
        for width in widths:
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


@touch
def test_memory_by_taps(phone):
    for pair in open_memory(phone, pairs=2, players=2):
        for place in pair:
            phone.tap(card(place))
    assert "wins" in phone.text("#result")


@narrow
def test_the_board_stays_put_when_the_turn_passes(phone):
    a, b = open_memory(phone, pairs=2, players=2, lang="cs")
    tops = set()
    for place in (a[0], b[0], a[1], a[0], *b):
        phone.click(card(place))
        tops.add(phone.of("#igralnaPlosca", "e.getBoundingClientRect().top + scrollY"))
    assert len(tops) == 1


@touch
def test_two_fingers_on_cards_leave_a_legal_game(phone):
    open_memory(phone, pairs=4)
    phone.pointers("touch", *([card(place), "down", 50, "up"] for place in (0, 1, 2)))
    phone.tap(card(7))
    assert states(phone)[7] != "down" and states(phone).count("up") <= 2
    assert states(phone).count("matched") == 2 * int(phone.text(".pairs"))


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


@narrow
def test_the_result_neither_covers_the_last_card_nor_takes_its_double_click(phone):
    pairs = sorted(open_memory(phone, pairs=10), key=max)
    clear_board(phone, pairs[:-1])
    flip(phone, pairs[-1][0])
    phone.double_click(card(19))
    assert set(states(phone)) == {"matched"}
    assert not phone.box(card(19)).overlaps(phone.box("#outcome"))


@narrow
def test_the_computers_cards_come_into_view(phone):
    pairs = open_memory(phone, players="computer", pairs=20)
    flip(phone, pairs[0][0], pairs[1][0])
    phone.js("scrollTo(0, 9999)")
    phone.advance(1600)
    box = phone.box('[data-state="up"]')
    assert box.top >= 0 and box.bottom <= 640


@narrow
def test_words_are_fitted_again_when_the_screen_narrows(page):
    page.open("memory", fragment="#deck=photosynthesis;mitochondria%0Achlorophyll;respiration")
    flip(page, 0, 1)
    page.resize(320, 640)
    assert all(page.each(".word", "e.scrollWidth <= e.clientWidth"))
