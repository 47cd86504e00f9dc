"""The tables have a word for every code that the rules return."""

import importlib

import pytest

from games.decks.pictures import OUR_PICTURES
from games.decks.ready import NAMES


def words(package):
    tables = vars(importlib.import_module(f"games.{package}.words"))
    return tables.get("WORDS") or tables["DECK_WORDS"]


def test_every_picture_has_a_name_and_no_ready_made_deck_has_one_twice():
    assert {f"picture-{name}" for name in OUR_PICTURES} <= set(words("decks"))
    assert [len(set(text.split())) for text in NAMES.values()] == [30] * 3


@pytest.mark.parametrize(
    ("game", "codes"),
    [
        ("sequence", "right wrong empty foreign classic backward span slow standard fast"),
        ("cards", "empty not-a-number not-positive ambiguous fraction too-many"),
        ("memory", "match miss down up matched easy medium hard perfect"),
        ("decks", "why-single why-half why-gap why-long why-twice why-title why-heading"),
        ("decks", "why-garbled why-cloze list-cloze"),
        (
            "decks",
            "why-crowded why-stray why-odd why-unlike why-short why-error",
        ),
        ("decks", "too-many too-few too-long bad-link vast-link"),
        ("decks", "list-columns"),
        ("decks", "list-garbled list-guessed list-lopsided deck-foreign deck-newer deck-damaged"),
        ("windows", "window-limit desktop-limit last-desktop long-name"),
    ],
)
def test_the_codes_that_rules_return_have_words(game, codes):
    assert set(codes.split()) <= set(words(game))


@pytest.mark.parametrize(("game", "module"), [("sequence", "game"), ("memory", "scoring")])
def test_every_column_of_a_result_has_a_heading(game, module):
    scoring = importlib.import_module(f"games.{game}.{module}")
    headings = {f"column-{key}" for key in scoring.TEXTS + scoring.COUNTS}
    assert headings <= {*words(game), *words("decks")}
