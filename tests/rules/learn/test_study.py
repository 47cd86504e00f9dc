"""The question that is up, and the test on paper."""

import pytest

from games.decks.deck import PICTURE, Deck, Face, word
from games.learn.keys import Words
from games.learn.teacher.exam import exam
from support.learn import Pupil, on, pairs_of

NOW = on(0)
PAIRS = [(word(f"left {n}", ""), word(f"right {n}", "")) for n in range(9)]


def test_only_the_first_answer_counts_and_none_can_be_skipped():
    study = Pupil().open(Deck("deck", "", PAIRS), ask="type")
    asked = study.step
    assert not study.go_on(NOW) and study.step is asked
    study.answer_typed("nonsense", NOW)
    study.answer_typed(f"right {asked.word}", NOW)
    assert (study.step, study.verdict) == (asked, "wrong")
    study.overrule(NOW)
    assert study.verdict == "right"
    assert study.go_on(NOW) and study.step.word != asked.word and study.verdict == ""


@pytest.mark.parametrize(("side", "left"), [("1", 9), ("2", 0), ("both", 5)])
def test_the_two_papers_have_the_same_questions_and_none_in_the_same_place(side, left):
    first, second = [[a.text for a, _ in paper] for paper in exam(Words(PAIRS), side)]
    assert sorted(first) == sorted(second) and len(set(first)) == len(PAIRS)
    assert all(one != other for one, other in zip(first, second, strict=True))
    assert sum(text.startswith("left") for text in first) == left


def test_a_picture_is_never_the_answer_on_paper():
    owl, cat = Face(PICTURE, "owl", ""), Face(PICTURE, "cat", "")
    paper = exam(Words([(word("sova", ""), owl), (cat, cat)]), "1")[0]
    assert [(prompt.text, answer.text) for prompt, answer in paper] == [("owl", "sova")]


def test_the_key_has_every_answer_to_a_prompt_that_stands_twice():
    pairs = pairs_of(("lock", "zámek"), ("lock", "zdymadlo"), ("key", "klíč"))
    key = sorted(answer.text for _, answer in exam(Words(pairs), "1")[0])
    assert key == ["klíč", "zdymadlo / zámek", "zámek / zdymadlo"]
