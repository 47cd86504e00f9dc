"""Moves in each game that several test files make."""

from pathlib import Path

import pytest
from selenium.webdriver import Keys

from support.memory import dealt

PAGES = sorted(page.stem for page in (Path(__file__).parents[2] / "static").glob("*.html"))
touch = pytest.mark.needs("touch input")
narrow = pytest.mark.needs("window as narrow as a phone")
ORANGE = "rgb(255, 165, 0)"
LIT = f"""[...document.querySelectorAll("#keypad button")]
    .filter(key => getComputedStyle(key).backgroundColor == "{ORANGE}")
    .map(key => key.dataset.key).join("")"""


def tab_to(page, selector):
    for _ in range(40):
        page.press(Keys.TAB)
        if page.focused(selector):
            return
    raise AssertionError(f"Tab never reaches {selector}")


def lights(page):
    """Run a playback. What was orange, or "" for nothing, and for how many milliseconds."""
    return page.js(
        f"""const runs = [];
        while (document.getElementById("answer").disabled && runs.length < 99) {{
            const lit = {LIT}, last = runs[runs.length - 1];
            if (last && last[0] == lit) last[1] += 10; else runs.push([lit, 10]);
            if (last && last[1] > 9000) break;
            advance(10);
        }}
        return runs"""
    )


def watch(page):
    return "".join(symbol for symbol, _ in lights(page))


def answer(page, text):
    page.press(text, Keys.ENTER)


def close_message(page):
    page.click("dialog button")
    page.wait(lambda: page.of("dialog", "!e.open && !e.contains(document.activeElement)"))
    page.frame()  # The close event comes with the next frame.


def watch_blocks(page):
    """Run the clock through `watch`. The blocks that were lit, and when each began."""
    return page.js(
        """const lit = {};
        const phase = () => document.documentElement.dataset.phase;
        for (let time = 0; phase() == "watch" && time < 3e4; time += 50) {
            for (const block of document.querySelectorAll("button[data-block].lit"))
                lit[block.dataset.block] ??= time;
            advance(50);
        }
        return Object.entries(lit).sort((a, b) => a[1] - b[1])"""
    )


def path(page):
    return "".join(block for block, _ in watch_blocks(page))


def tap_blocks(page, blocks):
    page.mouse(*(step for block in blocks for step in (f'[data-block="{block}"]', "down", "up")))


def lose_sequence(page, rounds_won=0):
    page.click("#start")
    for _ in range(rounds_won):
        answer(page, watch(page))
        close_message(page)
    answer(page, watch(page) + "1")


def deal(seed, deck=None, pairs=10, players="1", level="medium", **looks):
    """What CPython says that this link deals."""
    return dealt(seed, deck, int(pairs), players, level)


def open_memory(page, seed="a", **settings):
    """Open a game by its link. Returns the places of each pair."""
    page.open("memory", seed=seed, **settings)
    return pairs_of(deal(seed, **settings))


def pairs_of(game):
    places = {}
    for place, card in enumerate(game.table.cards):
        places.setdefault(card // 2, []).append(place)
    return list(places.values())


def card(place):
    return f".card:nth-child({place + 1})"


def flip(page, *places):
    for place in places:
        page.click(card(place))


def clear_board(page, pairs):
    flip(page, *(place for pair in pairs for place in pair))


def states(page):
    return page.each(".card", "e.dataset.state")


def paste_words(page, text):
    """Waits for the editor to load, since its preview moves the buttons below."""
    page.fill("#deck-text", text)
    page.wait(lambda: page.text("#deck-preview") or page.text("#deck-notice"))


def paste_deck(page, text, name=""):
    paste_words(page, text)
    page.fill("#deck-name", name)
    page.click("#use-deck")
    page.wait(lambda: page.focused(".card"))


def shuffle(page, text):
    page.fill("#count", text)
    page.click("#shuffle")


def window(number, part=""):
    return f'.window[data-number="{number}"] {part}'.strip()


def tab(number):
    return f'[role="tab"]:nth-child({number})'


def titles(page):
    return page.texts(".window:not([hidden]) .title")


def drag(page, start, dx, dy):
    x, y = page.point(start)
    page.mouse((x, y), "down", (x + dx / 2, y + dy / 2), (x + dx, y + dy), "up")


def put(page, number, left, top):
    """Drag a window so that its top left corner is there."""
    box = page.box(window(number))
    drag(page, window(number, ".title"), left - box.left, top - box.top)


def open_windows(page, **query):
    """With the two windows at known places: 1 at (100, 100), and the active 2 at (700, 500)."""
    page.open("windows", seed="a", **query)
    put(page, 1, 100, 100)
    put(page, 2, 700, 500)


def command(page, name):
    page.click("#menu-button")
    page.click(f'#menu [data-command="{name}"]')


def hand_in(page, name):
    page.fill("#pupil", name)
    page.click("#hand-in")
    page.wait(lambda: page.text("#hand-in-notice"))  # copying the code takes the focus
    return page.value("#hand-in-code")


def add_person(page, name):
    if not page.shown("#person-name"):
        page.click("#progress summary")
    page.fill("#person-name", name)
    page.press(Keys.ENTER)
