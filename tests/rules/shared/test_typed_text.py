"""Spaces, digits and lengths in typed text."""

import sys

import pytest

from games.text import is_digits, one_of, tidy


def test_tidy_trims_the_ends_and_closes_up_the_middle():
    assert tidy("\ufeff ice\xa0\t cream\u200b\r\n") == "ice cream"


def test_every_unicode_space_is_a_space():
    spaces = [chr(code) for code in range(32, sys.maxunicode) if chr(code).isspace()]
    assert [space for space in spaces if tidy(f"{space}a{space}b{space}") != "a b"] == []


def test_the_joiner_inside_an_emoji_stays():
    assert tidy("👩\u200d🔬") == "👩\u200d🔬"


@pytest.mark.parametrize("text", ["", "²", "١٢", "1 2", "-1", "1.0"])
def test_only_ascii_digits_are_digits(text):
    assert not is_digits(text)


def test_an_option_is_read_in_any_case_and_otherwise_falls_back():
    assert one_of(" Hard ", ["easy", "hard"], "easy") == "hard"
    assert one_of("harder", ["easy", "hard"], "easy") == "easy"
