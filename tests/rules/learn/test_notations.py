"""Whole columns as school lists write them, each judged as one deck."""

from pathlib import Path
from unicodedata import normalize

import pytest

from games.decks.deck import word
from games.learn.pupil.questions import Questions
from support.learn import notations

DECKS = notations(Path(__file__).with_name("notations.txt"))


@pytest.mark.parametrize("name", DECKS)
def test_a_list_is_judged_as_its_teacher_would(name):
    language, cards = DECKS[name]
    pairs = [(word(f"q{n}", ""), word(text, language)) for n, (text, _) in enumerate(cards)]
    asked = Questions(pairs, 0, normalize)
    assert [
        f"{text} <- {typed}: {asked.verdict(place, typed)}, not {verdict}"
        for place, (text, answers) in enumerate(cards)
        for typed, verdict in {asked.answers[place].text: "right", **answers}.items()
        if asked.verdict(place, typed) != verdict
    ] == []


@pytest.mark.parametrize(
    ("prompt", "answer", "typed", "verdict"),
    [
        ("avtobusna/železniška postaja", "bus/train station", "bus", "almost"),
        ("avtobusna/železniška postaja", "bus/train station", "bus station", "right"),
        ("avtobusna/železniška postaja", "bus/train station", "train station", "right"),
        ("avtobusna/železniška postaja", "bus/train station", "station", "wrong"),
        ("dnevna soba", "lounge/living room", "lounge", "right"),
    ],
)
def test_the_other_side_shows_whether_a_slash_parts_meanings(prompt, answer, typed, verdict):
    asked = Questions([(word(prompt, ""), word(answer, ""))], 0, normalize)
    assert asked.verdict(0, typed) == verdict
