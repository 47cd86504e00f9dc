"""The blocks and the frog in the page. tests/rules/sequence/test_blocks.py has their rules."""

import csv
import io
import re

import pytest
from selenium.webdriver import Keys

from support.play import narrow, path, tap_blocks, touch, watch_blocks
from support.stored import latest_play

TEXT = """const texts = [];
const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
while (walker.nextNode()) {
    const e = walker.currentNode.parentElement, box = e.getBoundingClientRect();
    const is_seen = box.width > 1 && box.left < innerWidth && !e.closest("#announcer");
    if (is_seen && walker.currentNode.data.trim()) texts.push(walker.currentNode.data);
}
return texts"""


def phase(page):
    return page.of("html", "e.dataset.phase")


def begin(page, **query):
    page.open("sequence", seed="a", **query)
    page.click("#start")


@pytest.mark.whole_game
@pytest.mark.parametrize(("mode", "order"), [("blocks", 1), ("blocks-back", -1)])
def test_a_whole_run_tells_nothing_until_its_end(page, mode, order):
    begin(page, mode=mode)
    lists, seen = [], set()
    while phase(page) != "done":
        lit = watch_blocks(page)
        assert {b[1] - a[1] for a, b in zip(lit, lit[1:], strict=False)} == {1000}
        lists.append("".join(block for block, _ in lit))
        tap_blocks(page, lists[-1][:: order if len(lit) <= 3 else -order])
        if len(lists) > 2 and phase(page) == "watch":
            seen.add(page.of("body", "e.innerText.replace(announcer.innerText, '')"))
    assert [len(each) for each in lists] == [2, 2, 2, 2, 3, 3, 4, 4]
    assert len(seen) == 1 and not re.search(r"\d", seen.pop())
    assert page.texts("#block-span, #block-total") == ["3", "12"] and page.shown("#block-span")
    rows = list(csv.DictReader(io.StringIO(page.download("#trials")[1][1:])))
    assert [row["Right"] for row in rows] == list("111100") and rows[0]["Total score"] == "12"


def test_the_arrows_reach_every_block_and_enter_or_its_number_taps_it(page):
    begin(page, mode="blocks")
    first, second = path(page)
    focused = "return document.activeElement.dataset.block"
    page.press(Keys.LEFT)
    reached = [page.js(focused)]
    for block in reached:
        for key in [Keys.LEFT, Keys.UP, Keys.RIGHT, Keys.DOWN]:
            page.of(f'[data-block="{block}"]', "e.focus()")
            page.press(key)
            reached.extend({page.js(focused)} - set(reached))
    assert sorted(reached) == list("123456789")
    page.of(f'[data-block="{first}"]', "e.focus()")
    page.press(Keys.ENTER, second)
    assert "That's the way" in page.text("#hint") and page.focused("#blocks")


@touch
def test_a_double_tap_counts_once_and_an_interrupted_trial_is_marked(page):
    begin(page, mode="blocks")
    first, second = path(page)
    page.js("Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 1e9})")
    page.finger(f'[data-block="{first}"]', "down", "up", 40, "down", "up")
    page.tap(f'[data-block="{second}"]')
    page.press(path(page))
    page.press(path(page)[0])
    page.click("#pause")
    assert phase(page) is None
    page.reload()
    page.click("#start")
    page.press(blocks := path(page))
    setup = latest_play(page, "sequence")["setup"]
    assert list(setup) == ["trials"] and re.fullmatch(rf"{blocks}/{blocks}/\d+/1", setup["trials"])


@narrow
@pytest.mark.parametrize("mode", ["blocks", "frog"])
def test_the_places_lie_alike_and_in_sight_on_every_screen(page, mode):
    page.open("sequence", mode=mode, view="large", lang="sl")
    layouts = set()
    for size in [(320, 568), (667, 375), (1440, 900)]:
        page.resize(*size)
        board, screen = page.box("#blocks"), page.box("#play-screen")
        boxes = page.boxes("[data-block]")
        assert all(
            box.within(screen) and min(box.size) >= 44 for box in [*boxes, page.box("#start")]
        )
        shares = [(box.middle[0] - board.left, box.middle[1] - board.top) for box in boxes]
        layouts.add(tuple(round(100 * at / board.size[0]) for share in shares for at in share))
    assert len(layouts) == 1


def test_a_child_picks_the_frog_and_wins_without_a_word_and_is_charted_apart(page):
    page.open("sequence", view="large")
    page.click("#to-frog")
    assert page.js(TEXT) == []
    page.js(
        """window.tones = [];
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function () {
            tones.push(this.frequency.value); start.call(this) }"""
    )
    page.mouse(450, "#start", "down", "up")
    first = path(page)
    assert page.of("#hand", "e.dataset.at") == first[0]
    notes = page.js("return tones.splice(0)")[:4:2]
    tap_blocks(page, first[1])
    assert page.js("return tones")[0] == notes[1] != notes[0]
    assert page.of(".meant", "e.dataset.block") == first[0] and path(page) == first
    page.press(first)
    while phase(page) != "done":
        assert page.js(TEXT) == []
        page.press(path(page))
    assert len(page.all("#friends .won")) == 6 and page.shown("#frog .crown")
    assert page.text("#best") == "Best: 6 hops (1 game)" and not page.shown("#report")


def test_trouble_with_storage_can_be_read_over_the_pond(page):
    full = "Storage.prototype.setItem = () => { throw Error('full') }"
    page.open_after(full, "sequence", mode="frog", view="large")
    page.click("#start")
    page.press(path(page))
    assert "not being saved" in page.text("#not-saved")
    assert page.css("#not-saved", "background-color").startswith("rgb(")  # It is opaque.
