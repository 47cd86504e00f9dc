"""Language choice (G4), filling in a text, and decimals."""

import pytest

from games.text import decimal, first_language, phrase


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["sl-SI", "en"], "sl"),
        (["de", "CS_cz", "en"], "cs"),
        (["", " en "], "en"),
        (["pt-br"], "pt-BR"),
        (["pt-AO"], "pt"),
        (["sk", "slv", "csb"], ""),
        ([], ""),
    ],
)
def test_the_first_language_that_we_speak_is_chosen(tags, language):
    assert first_language(tags, ["en", "sl", "cs", "pt-BR", "pt"]) == language


def test_an_english_noun_suits_its_count():
    said = [phrase("{0} {0|pair|pairs}", [count]) for count in (0, 1, 2, 101)]
    assert said == ["0 pairs", "1 pair", "2 pairs", "101 pairs"]


def test_slots_come_in_any_order_and_a_value_is_never_read_as_a_slot():
    assert phrase("{1}, {0}!", ["{1}", "a|b}"]) == "a|b}, {1}!"


@pytest.mark.parametrize(
    ("mark", "value", "places", "text"),
    [
        (".", 15.62165, 1, "15.6"),
        (",", 8 / 3, 1, "2,7"),
        (",", 5.05, 2, "5,05"),
        (".", 9.96, 1, "10.0"),
        (".", 0, 2, "0.00"),
    ],
)
def test_decimals(mark, value, places, text):
    assert decimal(mark, value, places) == text
