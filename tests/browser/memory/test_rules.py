"""Rules M1 to M16, par and the review."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from support.play import card, clear_board, deal, flip, open_memory, states

PANELS = ["#player-1", "#player-2"]


def counts(page):
    return [
        int(number) for number in page.texts(":is(#player-1, #player-2) :is(.pairs, .attempts)")
    ]


def to_move(page):
    return [panel for panel in PANELS if page.shown(f"{panel} .turn")]


def test_m1_m2_settings(page):
    page.open("memory")
    assert page.each("#players option", "e.value") == ["1", "2", "3", "4", "computer"]
    assert page.each("#level option", "e.value") == ["easy", "medium", "hard", "perfect"]
    assert page.each("#pairs option", "e.value") == [str(n) for n in range(2, 31)]
    assert page.value("#pairs") == "10" and len(states(page)) == 20
    assert not page.shown("#player-2") and page.of("#level", "e.disabled")
    page.choose("#players", "computer")
    assert not page.of("#level", "e.disabled")
    page.choose("#players", "2")
    page.choose("#pairs", "7")
    page.click("#new-game")
    assert len(states(page)) == 14 and page.shown("#player-2")


def test_m3_each_picture_twice_as_cpython_deals_them(page):
    clear_board(page, open_memory(page, pairs=20))
    shown = page.each(".card img", "e.getAttribute('src')")
    hand = deal("a", pairs=20).dealt
    assert shown == [f"pictures/{hand.face_at(place).text}.svg" for place in range(40)]
    assert list(Counter(shown).values()) == [2] * 20
    page.wait(lambda: all(page.each(".card img", "e.naturalWidth > 0")))


def test_m3_a_new_game_starts_afresh(page):
    a, b, *_ = open_memory(page, players=2)
    flip(page, *a, b[0])
    page.click("#new-game")
    assert set(states(page)) == {"down"} and counts(page) == [0, 0, 0, 0]


def test_m3_a_face_down_card_gives_nothing_away(page):
    a, b, c, *_ = open_memory(page)
    flip(page, a[0], b[0], c[0])
    backs = page.each('.card[data-state="down"]', "e.outerHTML")
    assert len({re.sub(r"Card \d+", "", back) for back in backs}) == 1
    assert len(backs) == 19 and 'src="skrita.png"' in backs[0]


def test_m4_only_a_face_down_card_turns(page):
    a, b, *_ = open_memory(page, pairs=3)
    flip(page, *a, b[0])
    before = states(page), counts(page)
    assert before[0][b[0]] == "up"
    flip(page, b[0], a[0])
    assert (states(page), counts(page)) == before


def test_m5_m8_a_pair_stays_scores_and_goes_again(page):
    a, b, c = open_memory(page, pairs=3, players=2)
    flip(page, *a)
    assert counts(page) == [1, 1, 0, 0] and to_move(page) == ["#player-1"]
    flip(page, b[0], c[0], b[1])
    assert [states(page)[place] for place in a] == ["matched", "matched"]
    assert counts(page) == [1, 2, 0, 0]


def test_m6_a_miss_stays_until_the_next_face_down_card(page):
    a, b, c = open_memory(page, pairs=3, players=2)
    flip(page, a[0], b[0])
    page.advance(100000)
    flip(page, a[0])
    assert states(page).count("up") == 2 and to_move(page) == ["#player-2"]
    flip(page, c[0])
    assert [place for place, state in enumerate(states(page)) if state == "up"] == [c[0]]
    flip(page, c[1])
    assert counts(page) == [0, 1, 1, 1]


def test_m7_the_turn_notice(page):
    a, b = open_memory(page, pairs=2, players=2, lang="sl")
    notice = "Si na potezi. Odkrij dve enaki sliki"
    assert page.texts(".turn") == [notice, "", "", ""]
    flip(page, a[0], b[0])
    assert page.texts(".turn") == ["", notice, "", ""]


@pytest.mark.whole_game
def test_m9_alone_with_par_and_review(page):
    a, b, c = open_memory(page, pairs=3)
    assert page.text("#par") == "4.3" and page.shown("#par-note")
    flip(page, a[0], b[0], a[1], c[0])
    assert page.text("#result") == ""
    clear_board(page, [b, a, c])
    assert page.shown("#result") and page.text("#result") == "All pairs found in 5 attempts!"
    assert page.texts("#review li") == ["Player 1: 2 misses. Forgetting: 1. Bad luck: 1."]
    assert page.shown("#review-note")
    page.click("#again")
    assert set(states(page)) == {"down"} and not page.shown("#result")


def test_m9_a_winner(page):
    a, b = open_memory(page, pairs=2, players=2)
    flip(page, a[0], b[0], a[1], a[0], *b)
    assert page.text("#result") == "Player 2 wins with 2 pairs!"
    assert to_move(page) == [] and len(page.all("#review li")) == 2
    assert not page.shown("#par")


def test_m9_a_draw(page):
    a, b, c, d = open_memory(page, pairs=4, players=2)
    flip(page, *a, *b, c[0], d[0], c[1], c[0], *d)
    assert page.text("#result") == "It is a draw!"


def test_m10_no_table_no_styling_and_well_formed(page):
    clear_board(page, open_memory(page, pairs=2))
    assert page.all("table, style, [style], [width], [height]") == []
    root = ElementTree.parse(page.site / "memory.html").getroot()
    assert root.tag == "{http://www.w3.org/1999/xhtml}html"


@pytest.mark.parametrize("width", [800, 1280])
def test_m11_m13_layout(page, width):
    page.resize(width, 700)
    open_memory(page, players=2)
    names = ["div.okvir", "div.glava", "div#igralnaPlosca", *PANELS]
    frame, header, board, left, right = map(page.box, names)
    assert all(part.within(frame) for part in (header, board, left, right))
    assert len(page.all(".glava h1, .glava #players, .glava #pairs")) == 3
    assert left.right < board.left and board.right < right.left
    assert min(left.top, right.top) >= header.bottom
    assert header.bottom - board.top == 20
    assert page.of(page.at(board.left + 2, board.top + 2), "e.id") == "igralnaPlosca"
    assert board.middle[0] == pytest.approx(page.of("html", "e.clientWidth") / 2, abs=0.5)
    assert page.css(names[2], "width padding border") == "460px 3px 1px solid rgb(0, 0, 255)"
    assert page.css(names[2], "background-color") == "rgb(124, 184, 216)"


def test_m12_background_and_font(page):
    page.open("memory")
    assert page.css("body", "background-image").endswith('/ozadje.jpg")')
    assert (page.site / "ozadje.jpg").read_bytes().startswith(b"\xff\xd8")
    assert page.css("body", "font-family font-size") == "Verdana, sans-serif 12px"


def test_m14_pictures(page):
    page.open("memory")
    flip(page, 0)
    assert {picture.size for picture in page.boxes(".card img")} == {(80, 80)}
    assert page.css(card(0), "border-style border-width") == "solid 2px"
    cards = page.boxes(".card")
    assert cards[1].left - cards[0].right == cards[5].top - cards[0].bottom == 8
    assert page.of(f"{card(1)} img", "e.naturalWidth && e.getAttribute('src')") == "skrita.png"


def test_m15_m16_colours_and_lines(page):
    page.open("memory")
    assert page.css(".turn", "background-color padding") == "rgb(255, 255, 0) 6px"
    assert page.css(".turn", "border") == "1px dotted rgb(192, 192, 192)"
    assert page.css(".okvir", "border") == "1px solid rgb(206, 206, 206)"
    assert page.css(".glava", "background-color padding-bottom") == "rgb(252, 206, 140) 30px"
    assert page.css(".glava", "border-bottom") == "2px solid rgb(34, 34, 34)"
    assert page.css("#player-1", "border") == "2px solid rgb(136, 136, 136)"
    margins = page.css("h1", "margin-top margin-bottom").replace("px", "").split()
    assert list(map(float, margins)) == pytest.approx([3.6, 3.6], abs=1 / 64)
    assert page.css("h1 + p", "font-size") == "9.6px"


def test_the_settings_are_the_boards_and_a_game_can_be_brought_back(page):
    page.open("memory")
    flip(page, 0)
    page.choose("#pairs", "3")
    assert states(page) == ["down"] * 6
    page.click("#new-game")
    page.reload()
    page.click("#undo-new")
    assert len(states(page)) == 20 and states(page)[0] == "up" and page.value("#pairs") == "10"


@pytest.mark.parametrize(("language", "par"), [("en", "15.6"), ("cs", "15,6")])
def test_par_at_ten_pairs(page, language, par):
    page.open("memory", lang=language)
    assert page.text("#par") == par


@pytest.mark.parametrize("pairs", [10, 15])
def test_m9_the_result_is_in_sight_and_covers_no_card(page, pairs):
    page.resize(1280, 720)
    places = open_memory(page, pairs=pairs)
    page.js("arguments[0].flat().forEach(at => igralnaPlosca.children[at].click())", places)
    result = page.box("#outcome")
    assert page.box("#igralnaPlosca").bottom <= result.top and result.bottom <= 720
