"""Language choice (G4), plurals and decimals."""

import pytest

from games.text import decimal, first_language, phrase

PAIRS = ["{0} {0|pair|pairs}", "{0} {0|par|para|pari|parov}", "{0} {0|pár|páry|párů}"]


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["sl-SI", "en"], "sl"),
        (["de", "CS_cz", "en"], "cs"),
        (["", " en "], "en"),
        (["sk", "slv", "csb"], ""),
        ([], ""),
    ],
)
def test_the_first_language_that_we_speak_is_chosen(tags, language):
    assert first_language(tags) == language


@pytest.mark.parametrize(
    ("language", "noun", "counts"),
    [
        ("en", "pair", [1]),
        ("en", "pairs", [0, 2, 5, 21, 101]),
        ("sl", "par", [1, 101, 1001]),
        ("sl", "para", [2, 102]),
        ("sl", "pari", [3, 4, 103, 204]),
        ("sl", "parov", [0, 5, 11, 21, 22, 100, 111, 10000]),
        ("cs", "pár", [1]),
        ("cs", "páry", [2, 3, 4]),
        ("cs", "párů", [0, 5, 11, 21, 22, 101, 102]),
    ],
)
def test_plurals(language, noun, counts):
    assert [phrase(language, PAIRS, [n]) for n in counts] == [f"{n} {noun}" for n in counts]


def test_slots_come_in_any_order_and_a_value_is_never_read_as_a_slot():
    assert phrase("en", ["{1}, {0}!"], ["{1}", "a|b}"]) == "a|b}, {1}!"


@pytest.mark.parametrize(
    ("language", "value", "places", "text"),
    [
        ("en", 15.62165, 1, "15.6"),
        ("sl", 8 / 3, 1, "2,7"),
        ("cs", 5.05, 2, "5,05"),
        ("en", 9.96, 1, "10.0"),
        ("en", 0, 2, "0.00"),
    ],
)
def test_decimals(language, value, places, text):
    assert decimal(language, value, places) == text
