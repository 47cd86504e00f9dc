"""Solitaire's solver in the page: hints, a lost game, and the win."""

import pytest

from support.play import narrow
from support.solitaire import ask, face_up, follow_hints, shown_card, verdict


@pytest.mark.whole_game
def test_hints_win_the_game_which_finishes_by_itself_and_counts_once(page):
    page.open("solitaire", seed="a", draw=3)
    assert page.text("#result") == "" and verdict(page) == ""
    verdicts = follow_hints(page)
    assert set(verdicts[::2]) == {"win"} and set(verdicts[1::2]) == {""} and len(verdicts) < 200
    assert page.text("#result").startswith("You won in") and page.shown("#result")
    page.advance(9000)
    assert [len(cards.split()) for cards in face_up(page)[2:6]] == [13] * 4
    page.wait(lambda: len(page.all(".gone")) > 1)
    assert page.of(
        "canvas", "e.getContext('2d').getImageData(0, 0, e.width, e.height).data.some(Boolean)"
    )
    page.click("canvas")
    assert page.all("canvas, .gone") == []
    moves = page.text("#moves")
    page.reload()
    assert page.texts("#results b") == [moves] and page.text("#result") == ""


def test_a_lost_game_names_the_move_that_lost_it_and_goes_back(page):
    page.open("solitaire", seed="86", draw=3, deals="random")
    for card in ["QD", "7D", None, "3D", "QH", "2C"]:
        before = face_up(page)
        page.of(shown_card(card) if card else "#stock .spot", "e.click()")
    assert ask(page) == "lost" and not page.shown("#step")
    page.wait(lambda: page.shown("#rescue"))
    assert page.text("#advice").startswith("This game was lost 1 move ago: two of clubs to pile")
    page.click("#rescue")
    assert face_up(page) == before
    assert page.wait(lambda: verdict(page)) == "win" and page.focused("#hint")


def test_a_player_who_goes_round_the_stock_of_a_lost_deal_is_told_on_a_strict_host(page, host):
    page.go(host.address + "solitaire.html?seed=37&draw=3&deals=random")
    page.still()
    page.mouse("#stock", *["down", "up"] * 8)
    assert page.text("#moves") == "8 moves" and page.text("#advice") == ""
    page.click("#stock")
    page.wait(lambda: "lost from the start" in page.text("#advice"))
    assert verdict(page) == "lost" and not page.shown("#rescue")


def test_a_long_search_lets_the_page_draw_and_a_move_cancels_it(page):
    page.open("solitaire", seed="172", draw=3, deals="random")
    page.js(
        """const post = MessagePort.prototype.postMessage;
        window.slices = 0;
        MessagePort.prototype.postMessage = function (data) {
            window.slices++;
            post.call(this, data);
        }"""
    )
    page.click("#hint")
    page.wait(lambda: page.js("return window.slices") > 3)
    page.frame()
    assert page.text("#advice") == "Thinking…" and verdict(page) == ""
    page.click("#stock")
    slices = page.js("return window.slices")
    page.frame()
    assert page.js("return window.slices") == slices and page.text("#advice") == ""


@narrow
def test_with_comfort_on_a_phone_a_lost_games_notice_cuts_no_rank_and_the_toolbar_fits(page):
    page.open("solitaire", seed="86", draw=3, deals="random", lang="sl")
    page.of("html", "e.toggleAttribute('data-comfort', true)")
    for card in ["QD", "7D", None, "3D", "QH", "2C"]:
        page.of(shown_card(card) if card else "#stock .spot", "e.click()")
    ask(page)
    page.wait(lambda: page.shown("#rescue"))
    for size in [(320, 440), (568, 230)]:
        page.resize(*size)
        page.still()
        under, over = page.box(shown_card("3D")), page.box(shown_card("2C"))
        assert over.top - under.top >= 0.42 * under.size[0]
        assert page.box("#rescue").within(page.box("#play-screen"))
        assert page.of("#toolbar", "e.scrollWidth <= e.clientWidth")
