"""Every table of words is complete, and its three languages agree."""

import importlib
import re
from pathlib import Path

import pytest

import games
from games.cards.rules import RANKS, SUITS
from games.decks.pictures import NAMES
from games.text import LANGUAGES, phrase

SOURCE = Path(games.__file__).parent
SLOT = re.compile(r"\{(\d)((?:\|[^{}|]+)*)\}")
FORMS = {"en": 2, "sl": 4, "cs": 3}
# Slovenian and Czech add an ending that English has no use for.
UNEVEN = {("cards.words.WORDS", "card")}


def find_tables():
    tables = {}
    for path in sorted(SOURCE.rglob("*words.py")):
        module = ".".join(path.relative_to(SOURCE).with_suffix("").parts)
        for name, value in vars(importlib.import_module(f"games.{module}")).items():
            if name.isupper() and isinstance(value, dict):
                tables[f"{module}.{name}"] = value
    return tables


TABLES = find_tables()
each_table = pytest.mark.parametrize("name", TABLES)


def words(game):
    """A game's words may be spread over several tables."""
    tables = [table for name, table in TABLES.items() if name.startswith(f"{game}.")]
    return {key: texts for table in tables for key, texts in table.items()}


def test_every_page_has_a_table():
    assert all(words(page.parent.name) for page in SOURCE.glob("*/page.py"))


@each_table
def test_every_phrase_is_there_in_three_languages(name):
    for key, texts in TABLES[name].items():
        assert len(texts) == len(LANGUAGES) and all(text.strip() for text in texts), key


@each_table
def test_translations_have_the_same_slots_and_lines(name):
    for key, texts in TABLES[name].items():
        shown = {frozenset(n for n, forms in SLOT.findall(text) if not forms) for text in texts}
        assert len(shown) == 1 or (name, key) in UNEVEN, key
        assert len({text.count("\n") for text in texts}) == 1, key


@each_table
def test_a_noun_has_as_many_forms_as_its_language(name):
    for key, texts in TABLES[name].items():
        for language, text in zip(LANGUAGES, texts, strict=True):
            counts = {forms.count("|") for _, forms in SLOT.findall(text)}
            assert counts <= {0, FORMS[language]}, (key, language)


@each_table
def test_every_phrase_fills_in_completely(name):
    for key, texts in TABLES[name].items():
        for language in LANGUAGES:
            assert not set("{|}") & set(phrase(language, texts, [3] * 10)), (key, language)


@pytest.mark.parametrize(
    ("game", "key", "separator", "count"),
    [
        ("cards", "ranks", " ", len(RANKS)),
        ("cards", "endings", ",", len(RANKS)),
        ("cards", "suits", " ", len(SUITS)),
    ],
)
def test_lists_of_names_are_as_long_as_what_they_name(game, key, separator, count):
    assert [len(text.split(separator)) for text in words(game)[key]] == [count] * 3


def test_no_two_pictures_share_a_name():
    assert [len(set(text.split())) for text in NAMES.values()] == [30] * 3


@pytest.mark.parametrize(
    ("game", "key", "language", "label"),
    [
        ("memory", "turn", "sl", "Si na potezi. Odkrij dve enaki sliki"),
        ("cards", "shuffle", "cs", "zamíchat"),
        ("windows", "window", "cs", "Okno 1"),
        ("windows", "send", "cs", "Odeslat zprávu o chybách"),
        ("windows", "dismiss", "cs", "Neodesílat"),
    ],
)
def test_labels_that_the_tasks_quote_are_exact(game, key, language, label):
    assert phrase(language, words(game)[key], [1]) == label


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
