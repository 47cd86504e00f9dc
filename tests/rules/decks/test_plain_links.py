"""Word lists as people type and paste them."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.decks.lists.wordlist import WordList
from games.text import tidy
from support.memory import write_words

WORDS = ["dog", "pes", "ice cream", "zmrzlina", "7×8", "56"]
SPELLINGS = {
    "semicolons": "dog;pes\nice cream;zmrzlina\n7×8;56",
    "equals signs": "dog = pes\nice cream = zmrzlina\n7×8=56\n",
    "arrows": "dog => pes\nice cream=>zmrzlina\n7×8 = 56",
    "commas": "dog, pes\nice cream, zmrzlina\n7×8, 56",
    "two columns": "dog\tpes\r\nice cream\tzmrzlina\r\n7×8\t56\r\n",
    "old Mac line ends": "dog;pes\rice cream;zmrzlina\r7×8;56",
    "blank lines": "\n\ndog;pes\n \t\n\nice cream;zmrzlina\n7×8;56\n\n",
    "stray spaces": "\ufeff dog ;\xa0pes\n\tice   cream;zmrzlina\u2005\n7×8 ; 56\u200b",
    "quoted cells": '"dog","pes"\n"ice cream", "zmrzlina"\n"7×8",56',
    "empty rows": 'dog;pes\n;\nice cream;zmrzlina\n"";""\n7×8;56\n;;',
    "empty columns": ",dog,,pes,\n,ice cream,,zmrzlina,\n,7×8,,56,",
    "a line break in a cell": 'dog\tpes\n"ice\ncream"\tzmrzlina\n7×8\t56',
    "one odd row": "dog; pes\nice cream; zmrzlina\n7×8 = 56",
    "no two rows alike": "dog, pes\nice cream\tzmrzlina\n7×8 = 56",
    "a separator hint": "sep=;\ndog;pes\nice cream;zmrzlina\n7×8;56",
    "lined up after the mark": "dog;\t\tpes\nice cream;\tzmrzlina\n7×8;\t\t56",
    "lined up before the mark": "dog\t\t= pes\nice cream\t= zmrzlina\n7×8\t\t= 56",
    "lined up on both sides": "dog\t=\tpes\nice cream\t=\tzmrzlina\n7×8\t=\t56",
    "one row lined up": "dog,\tpes\nice cream, zmrzlina\n7×8, 56",
}


def problems(text, has_header=False):
    return [(problem.code, problem.line) for problem in WordList(text, has_header).problems]


def read(text, has_header=False):
    assert problems(text, has_header) == []
    return WordList(text, has_header).words


def numbered(pairs):
    return "\n".join(f"q{number};a{number}" for number in range(pairs))


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_one_list_in_many_spellings(spelling):
    assert read(SPELLINGS[spelling]) == WORDS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1/2 = 0,5\n1/4 = 0,25", ["1/2", "0,5", "1/4", "0,25"]),
        ("x+1=3; x=2\nx+1=4; x=3", ["x+1=3", "x=2", "x+1=4", "x=3"]),
        ("go\tjít; jet\nsay\tříci, říkat", ["go", "jít; jet", "say", "říci, říkat"]),
        ("equals\t=\nsemicolon\t;", ["equals", "=", "semicolon", ";"]),
        ('go,"jít; jet"\nsum,"a=b, c"', ["go", "jít; jet", "sum", "a=b, c"]),
        ('go,"jít; jet"\nsay,"říci; říkat"', ["go", "jít; jet", "say", "říci; říkat"]),
        ('5" nail; 127 mm\n6" nail; 6"', ['5" nail', "127 mm", '6" nail', '6"']),
        ('"say ""hi""";a\n"to be" or not;b', ['say "hi"', "a", '"to be" or not', "b"]),
        ("狗;كلب\n🐎;👩\u200d🔬", ["狗", "كلب", "🐎", "👩\u200d🔬"]),
        ("<b>\t&amp;\ntaxi\ttaxi", ["<b>", "&amp;", "taxi", "taxi"]),
    ],
)
def test_marks_inside_a_word_stay(text, words):
    assert read(text) == words


def test_a_header_is_a_pair_until_it_is_dropped():
    text = "\nEnglish;Czech\n" + SPELLINGS["semicolons"]
    assert read(text) == ["English", "Czech", *WORDS]
    assert read(text, True) == WORDS


@pytest.mark.parametrize("title", ["Animals", "Animals, week 3", "Animals;", "Animals\t"])
def test_a_title_is_named_and_can_be_dropped(title):
    text = f"{title}\n\n" + SPELLINGS["semicolons"]
    assert problems(text) == [("title", 1)]
    assert read(text, True) == WORDS


def test_dropping_the_first_row_is_not_suggested_twice():
    assert problems("Animals\nWeek 3\n" + SPELLINGS["semicolons"], True) == [("single", 2)]


@pytest.mark.parametrize(
    ("separator", "row", "code"),
    [
        (";", "horse", "single"),
        (";", "horse - kůň", "single"),
        (";", "horse;", "single"),
        (";", "1+1=2;", "single"),
        (",", "1+1=2,", "single"),
        ("\t", "1+1=2\t", "single"),
        (";", "horse;kůň;Pferd", "crowded"),
        (",", "1/2,0,5", "crowded"),
        (",", "sea\thorse,koník", "crowded"),
        (";", "horse;" + "ů" * 61, "long"),
        (";", "hound;pes", "twin"),
    ],
)
def test_a_bad_row_is_named_by_its_line(separator, row, code):
    good = SPELLINGS["semicolons"].replace(";", separator)
    assert problems(f"{good}\r\n\r\n{row}") == [(code, 5)]


def test_lines_are_counted_through_a_cell_with_a_line_break():
    assert problems(SPELLINGS["a line break in a cell"] + "\nhorse") == [("single", 5)]


def test_twins_name_the_word_and_both_lines():
    (problem,) = WordList("7×8=56\n1+1=2\n8×7=56", False).problems
    assert vars(problem) == {"code": "twin", "line": 3, "detail": "56", "other_line": 1}


def test_words_that_differ_only_in_case_get_a_warning_and_are_dealt():
    found = WordList("CO;carbon monoxide\nCo;cobalt", False)
    assert found.problems == []
    assert [(w.code, w.line, w.other_line) for w in found.warnings] == [("alike", 2, 1)]


@pytest.mark.parametrize("text", ["", " \n;\n", "dog;pes"])
def test_a_deck_needs_two_pairs(text):
    assert problems(text) == [("too-few", 0)]


def test_a_deck_holds_500_pairs_besides_its_header():
    assert len(read(numbered(500))) == len(read(numbered(501), True)) == 1000
    assert problems(numbered(501)) == problems("x" * 200001) == [("too-many", 0)]


@pytest.mark.parametrize("character", '🐎;"=,')
def test_sixty_characters_fit_and_read_back(character):
    words = [character * 60, "a", "b", "c"]
    assert read(write_words(words)) == words


WORD = st.text('ab🐎 ";=,', min_size=1, max_size=5).map(tidy).filter(bool)
DECKS = st.lists(WORD, min_size=4, max_size=8, unique=True).map(lambda w: w[: len(w) // 2 * 2])


@given(DECKS)
def test_written_words_read_back_exactly(words):
    assert read(write_words(words)) == words


@given(DECKS, st.sampled_from("\t;,"))
def test_a_spreadsheets_quoted_export_reads_back_exactly(words, separator):
    file = io.StringIO()
    rows = zip(words[::2], words[1::2], strict=True)
    csv.writer(file, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(rows)
    assert read(file.getvalue()) == words


@given(st.text('ab \t\n\n\r";=,', max_size=40), st.booleans())
def test_any_text_gives_a_playable_deck_or_a_problem(text, has_header):
    found = WordList(text, has_header)
    if found.problems:
        assert all(problem.line <= len(text.splitlines()) for problem in found.problems)
    else:
        assert len(found.words) >= 4 and read(write_words(found.words)) == found.words


def test_a_first_line_unlike_all_the_rest_may_be_a_title():
    text = "Lesson 3 = animals\ndog; pes\ncat; kočka"
    assert [(found.code, found.line) for found in WordList(text, False).warnings] == [("odd", 1)]
    assert WordList(text, True).warnings == []
    assert WordList("dog; pes\n7×8 = 56\ncat; kočka", False).warnings == []
