"""What is announced and named, and the settings for motion and colours."""

import re

import pytest
from selenium.webdriver import Keys

from games.sequence.rules import Run
from support.pixels import picture_of
from support.play import card, flip, open_memory, open_windows, watch, window


def test_sequence_announces_each_symbol_repeats_included(page):
    def first(seed):
        run = Run(str(seed), "classic", "standard")
        run.deal()
        return run.sequence

    page.open("sequence", seed=next(seed for seed in range(99999) if first(seed) == "55#"))
    page.click("#start")
    watch(page)
    assert page.heard() == ["5", "5", "hash", "Your turn: type the symbols."]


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


@pytest.fixture
def prefer(page):
    def emulate(*features):
        page.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    yield lambda name, value: emulate({"name": name, "value": value})
    emulate()


@pytest.mark.needs("DevTools protocol")
def test_reduced_motion(page, prefer):
    prefer("prefers-reduced-motion", "reduce")
    page.open("cards")
    page.mouse(card(2))
    assert page.css(card(2), "transition-duration transform") == "0s matrix(1.5, 0, 0, 1.5, 0, 0)"
    page.open("memory")
    flip(page, 0)
    assert page.css(f"{card(0)} img", "animation-name") == "none"


@pytest.mark.needs("DevTools protocol")
def test_forced_colours_keep_the_lit_key_and_the_active_window(page, prefer):
    prefer("forced-colors", "active")
    page.open("sequence")
    page.click("#start")
    lit, dark = (picture_of(page, key) for key in (".lit", "[data-key]:not(.lit)"))
    assert lit.getpixel((8, 8)) != dark.getpixel((8, 8))
    open_windows(page)
    inactive, active = (picture_of(page, window(number, ".title-bar")) for number in (1, 2))
    assert inactive.getpixel((200, 8)) != active.getpixel((200, 8))
    cross = picture_of(page, window(2, ".close"))
    assert cross.getpixel((12, 12)) != cross.getpixel((12, 4))
