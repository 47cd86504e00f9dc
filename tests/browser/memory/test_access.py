"""Memory by keys, by fingers and by screen reader."""

import re

import pytest
from selenium.webdriver import Keys

from support.play import (
    card,
    clear_board,
    flip,
    narrow,
    open_memory,
    states,
    tab_to,
    touch,
)


@touch
def test_memory_by_taps(phone):
    for pair in open_memory(phone, pairs=2, players=2):
        for place in pair:
            phone.tap(card(place))
    assert "wins" in phone.text("#result")


@narrow
@pytest.mark.parametrize("view", ["classic", "large"])
def test_the_board_stays_put_when_the_turn_passes(phone, view):
    a, b = open_memory(phone, pairs=2, players=2, lang="cs", view=view)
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


@narrow
def test_the_result_neither_covers_the_last_card_nor_takes_its_double_click(phone):
    pairs = sorted(open_memory(phone, pairs=10, view="classic"), key=max)
    clear_board(phone, pairs[:-1])
    flip(phone, pairs[-1][0])
    phone.double_click(card(19))
    assert set(states(phone)) == {"matched"}
    assert not phone.box(card(19)).overlaps(phone.box("#outcome"))


@narrow
def test_the_computers_cards_come_into_view(phone):
    pairs = open_memory(phone, players="computer", pairs=20, view="classic")
    flip(phone, pairs[0][0], pairs[1][0])
    # In one step: once the page hears of a scroll this far, the computer waits for the player.
    phone.js("scrollTo(0, 9999); advance(1600)")
    box = phone.box('[data-state="up"]')
    assert box.top >= 0 and box.bottom <= 640


@narrow
def test_words_are_fitted_again_when_the_screen_narrows(page):
    page.open("memory", fragment="#deck=photosynthesis;mitochondria%0Achlorophyll;respiration")
    flip(page, 0, 1)
    page.resize(320, 640)
    assert all(page.each(".word", "e.scrollWidth <= e.clientWidth"))


def test_memory_arrows_follow_the_grid(page):
    page.open("memory")
    tab_to(page, ".card")
    moves = [(Keys.LEFT, 0), (Keys.RIGHT, 1), (Keys.DOWN, 6), (Keys.LEFT, 5), (Keys.UP, 0)]
    for key, place in [*moves, (Keys.END, 19), (Keys.DOWN, 19), (Keys.HOME, 0)]:
        page.press(key)
        assert page.focused(card(place))
    page.press(Keys.TAB)
    assert not page.focused(".card")


@pytest.mark.whole_game
def test_memory_is_finished_by_keys_and_announcements_alone(page):
    page.open("memory", players="computer", pairs=5, level="easy")
    while not page.focused(".card"):
        page.press(Keys.TAB)
    names, gone, up, story = {}, set(), [], []

    def listen():
        for line in page.heard():
            story.append(line)
            number, name = re.search(r"Card (\d+): (\w+)", line).groups()
            names[int(number)] = name
            up[:] = [*up, int(number)] if len(up) == 1 else [int(number)]
            if "A pair!" in line:
                gone.update(up)

    while len(gone) < 10:
        down = [number for number in range(1, 11) if number not in gone and number not in up]
        partner = [n for n in down if len(up) == 1 and names.get(n) == names[up[0]]]
        number = (partner or [n for n in down if n not in names] or down)[0]
        page.press(Keys.HOME, Keys.RIGHT * (number - 1), " " if len(up) == 1 else Keys.ENTER)
        listen()
        if story[-1].endswith("Computer to move."):
            page.advance(60000)
            listen()
            assert story[-1].startswith("Computer: Card")
            assert story[-1].endswith("Player 1 to move.") or len(gone) == 10
    assert re.search(r"wins with \d pairs!", story[-1]) and page.focused(".card")


@pytest.mark.parametrize("language", ["en", "sl", "cs"])
def test_memory_cards_have_names_only_when_face_up(page, language):
    open_memory(page, lang=language)
    flip(page, 0)
    name = page.of(f"{card(0)} img", "e.alt")
    assert name and page.of(card(0), "e.ariaLabel").endswith(f" 1: {name}")
    down = {"en": "Card 2, face down", "sl": "Kartica 2, zakrita", "cs": "Karta 2, zakrytá"}
    assert page.of(card(1), "e.ariaLabel") == down[language]
