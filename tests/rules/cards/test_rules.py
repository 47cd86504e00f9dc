"""Cards: the opening hand, the count as typed, and the zoom (C1, C6, C8 to C10)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.cards.rules import (
    RANKS,
    SUITS,
    ZOOM,
    deal,
    opening_hand,
    origin_in_view,
    read_count,
    read_field,
    zoom_origin,
)
from games.chance import Chance

PROBLEMS = {
    "empty": ["", "  ", "\xa0"],
    "not-positive": ["0", "-3", "\u22123", "\u20133", "000", "0,0", "-0", "-2.5", "-1.000"],
    "not-a-number": ["abc", "12abc", "1e3", "0x10", "1 2", "12 00", "+", ".", "--3", "1.2.3"]
    + ["١٢", "²", "🐎", "inf", "1_000", "1,2.0", ",.", ",000.1"],
    "fraction": ["2.5", "2,5", ".5", "0.001", "1000.001", "1 000,5", "1,000.5", "1.000,500"],
    "ambiguous": ["1.000", "1,000", "10.000", "2,500"],
    "too-many": ["10001", "10 001", "1,000,000", "1.000.000", "4294967297", "9" * 400],
}


def test_ranks_and_suits():
    assert " ".join(RANKS) == "A 2 3 4 5 6 7 8 9 10 J Q K"
    assert [ord(suit) for suit in SUITS] == [0x2660, 0x2663, 0x2665, 0x2666]


def test_the_opening_hand_has_ten_cards_and_all_four_suits():
    for seed in range(200):
        hand = opening_hand(Chance(str(seed)))
        assert len(hand) == 10 and {card // 13 for card in hand} == {0, 1, 2, 3}


def test_each_shuffle_is_new_and_cards_may_repeat():
    chance = Chance("deal")
    first = deal(chance, 100)
    assert len(first) == 100 and first != deal(chance, 100)
    assert first == deal(Chance("deal"), 100)


@pytest.mark.parametrize("text", ["12", " 12 ", "+12", "012", "12.0", "12,0", "12.", "\u200312"])
def test_ways_to_write_twelve(text):
    assert read_count(text) == (12, "")


@pytest.mark.parametrize(
    "text", ["1 000", "1\xa0000", "1\u202f000", "1000.000", "1 000,00", "1,000.00", "1.000,000"]
)
def test_ways_to_write_a_thousand(text):
    assert read_count(text) == (1000, "")


def test_one_and_the_limit_are_allowed():
    assert [read_count("1"), read_count("10 000")] == [(1, ""), (10000, "")]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_no_cards_always_comes_with_its_cause(problem):
    found = {text: read_count(text) for text in PROBLEMS[problem]}
    assert found == dict.fromkeys(PROBLEMS[problem], (0, problem))


@given(st.text("0012 .,+-e", max_size=9) | st.text(max_size=4))
def test_any_text_gives_either_cards_or_a_cause(text):
    count, problem = read_count(text)
    assert (1 <= count <= 10000 and problem == "") or (count == 0 and problem in PROBLEMS)


def test_the_field_takes_a_hundred_characters():
    assert read_field("12".rjust(100)) == (12, "") and read_field("🐎" * 100)[1] == "not-a-number"
    assert read_field("12".rjust(101)) == read_field("9" * 10**6) == (0, "too-long")


def test_a_card_with_room_grows_from_its_centre():
    assert zoom_origin(400, 200, 0, 1000) == 100


@given(st.integers(300, 2000), st.floats(0, 1))
def test_an_enlarged_card_stays_on_the_page_and_covers_its_old_place(width, share):
    start = share * (width - 200)
    left = start - zoom_origin(start, 200, 0, width) * (ZOOM - 1)
    assert -1e-6 <= left <= start
    assert start + 200 - 1e-6 <= left + 300 <= width + 1e-6


@given(st.integers(480, 1200), st.floats(0, 1), st.integers(0, 320))
def test_a_card_in_sight_grows_wholly_into_view_and_stays_under_the_pointer(view, share, origin):
    start = share * (view + 320) - 320
    top = start - origin_in_view(origin, start, 320, view) * (ZOOM - 1)
    assert -1e-6 <= top <= max(start, 0) + 1e-6
    assert min(start + 320, view) - 1e-6 <= top + 480 <= view + 1e-6
