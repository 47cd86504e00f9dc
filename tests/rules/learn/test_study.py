"""The question that is up, in all its manners, and the test on paper."""

from unicodedata import normalize

import pytest

from games.chance import Chance
from games.decks.card.sides import read_cards
from games.decks.deck import PICTURE, Deck, Face, word
from games.learn.teacher.exam import exam, writable
from support.learn import START, Pupil, deck_of, due_by_day, lesson_of, on, pairs_of, sit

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


def manners(study):
    """Of each word's step after meeting it, by the prompt."""
    found = {}
    while question := study.question:
        if question.manner not in ("meet", "type"):
            offers = [face.text for face in question.offers]
            asked = study.face(question.step.word, question.step.side).text
            found[asked] = (question.manner, offers, "".join(offers[question.right :][:1]))
        study.answer("right", "", NOW)
        study.go_on(NOW)
    return found


@pytest.mark.parametrize("side", ["1", "2"])
@pytest.mark.parametrize(
    ("language", "noun", "offers", "right"),
    [
        ("", "das Haus, ¨-er", "der Haus, ¨-er|die Haus, ¨-er|das Haus, ¨-er", 2),
        ("", "Fenster, das", "der Fenster|die Fenster|das Fenster", 2),
        ("de", "r Apfel", "der Apfel|die Apfel|das Apfel", 0),
        ("fr", "la maison", "le maison|la maison", 1),
        ("fr", "fenêtre f.", "un fenêtre|une fenêtre", 1),
        ("fr", "l'arbre (m)", "un arbre|une arbre", 0),
        ("es", "el agua", "el agua|la agua", 0),
        ("nl", "het huis", "de huis|het huis", 1),
    ],
)
def test_a_noun_is_asked_for_its_article_from_its_meaning(side, language, noun, offers, right):
    pairs = [(word("thing", ""), word(noun, language)), (word("x", ""), word("y", language))]
    found = manners(Pupil().open(Deck("deck", "", pairs), side=side))
    assert found["thing"] == ("article", offers.split("|"), offers.split("|")[right])


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "the house"), ("cs", "dům (m)"), ("de", "der/die Bekannte"), ("de", "Das ist gut.")],
)
def test_nothing_else_is_asked_for_an_article(language, text):
    pairs = [(word("thing", ""), word(text, language)), (word("x", ""), word("y", language))]
    assert manners(Pupil().open(Deck("deck", "", pairs)))["thing"][0] == "choose"


@pytest.mark.parametrize(("ask", "heard"), [("mixed", 3), ("choose", 0)])
def test_with_a_voice_some_new_words_are_heard_and_typed(ask, heard):
    study = Pupil().open(Deck("deck", "", PAIRS), ask=ask)
    study.can_hear = lambda face: face.text.startswith("right")
    assert [found[0] for found in manners(study).values()].count("hear") == heard


@pytest.mark.parametrize(("verdict", "steps", "due"), [("right", 1, 2), ("wrong", 3, 1)])
def test_a_word_that_is_known_already_is_typed_in_place_of_its_steps(verdict, steps, due):
    pupil, deck = Pupil(), deck_of([("one", "ena"), ("two", "dve")])
    pupil.open(deck).claim(NOW)
    study = pupil.open(deck, is_reload=True)
    assert (study.question.manner, study.step.kind) == ("prove", "type")
    asked = sit(study, 0, lambda step: verdict if step.word == 0 else "right")
    assert [step.word for step in asked].count(0) == steps
    assert min(due_by_day(study)) == START + due and study.piles == [0, 2, 0]


def test_an_answer_that_is_looked_up_proves_nothing_that_day():
    pupil, deck = Pupil(), deck_of([("one", "ena"), ("two", "dve")])
    pupil.learn(deck, [0])
    course = pupil.course(deck, 2)
    course.peek(0, on(2))
    assert [course.is_at_stake(place, START + 2) for place in (0, 1)] == [False, True]
    assert pupil.learn(deck, [2]).piles == [0, 1, 1]


def papers(pairs, side="1", places=None):
    places = writable(pairs) if places is None else places
    return exam(read_cards(pairs, normalize), places, lesson_of(side), Chance("paper"))


@pytest.mark.parametrize(("side", "left"), [("1", 9), ("2", 0), ("both", 5)])
def test_the_two_papers_have_the_same_questions_and_none_in_the_same_place(side, left):
    first, second = [[task.prompt.text for task in paper] for paper in papers(PAIRS, side)]
    assert sorted(first) == sorted(second) and len(set(first)) == len(PAIRS)
    assert all(one != other for one, other in zip(first, second, strict=True))
    assert sum(text.startswith("left") for text in first) == left


def test_a_picture_is_never_the_answer_on_paper():
    owl, cat = Face(PICTURE, "owl", ""), Face(PICTURE, "cat", "")
    [task] = papers([(word("sova", ""), owl), (cat, cat)])[0]
    assert (task.prompt.text, task.answer.text) == ("owl", "sova")


def test_the_key_has_every_answer_to_a_prompt_that_stands_twice():
    pairs = pairs_of(("lock", "zámek"), ("lock", "zdymadlo"), ("key", "klíč"))
    key = sorted(task.answer.text for task in papers(pairs, places=[1, 2])[0])
    assert key == ["klíč", "zdymadlo / zámek"]
