"""A word is known when it was recalled at the first try, on a later day than it was last shown."""

from random import Random

import pytest

from games.learn import marks
from games.learn.pupil.standing import read_standing
from support.learn import Pupil, deck_of, due_by_day, made_up, on, sit

FOUR = deck_of(made_up(4))


def stages(study):
    return {marks.stage(mark) for mark in study.course.marks()}


@pytest.mark.parametrize("ask", ["mixed", "type"])
def test_a_first_day_puts_words_on_their_way_and_a_later_one_proves_them(ask):
    pupil = Pupil()
    study = pupil.learn(FOUR, [0], ask=ask)
    study.sit_again(on(0))
    assert len(sit(study)) == 4 and study.piles == [0, 4, 0]
    assert stages(pupil.learn(FOUR, [2], ask=ask)) == {marks.TYPED}


@pytest.mark.parametrize(("verdict", "stage"), [("wrong", marks.MISSED), ("almost", marks.ALMOST)])
def test_no_second_try_on_the_same_day_makes_up_for_the_first(verdict, stage):
    pupil = Pupil()
    pupil.learn(FOUR, [0, 2])
    study = pupil.open(FOUR, 13)
    sit(study, 13, lambda step: "right" if step.wrongs + step.almosts else verdict)
    study.sit_again(on(13))
    sit(study, 13)
    assert (study.piles, stages(study)) == ([0, 4, 0], {stage})
    assert pupil.learn(FOUR, [14]).piles == [0, 0, 4]


def test_a_miss_counts_even_if_the_sitting_is_then_planned_anew():
    pupil = Pupil()
    pupil.learn(FOUR, [0])
    pupil.open(FOUR, 2).answer("almost", "text", on(2))
    assert pupil.learn(FOUR, [2], ask="type").piles == [0, 1, 3]


def test_a_word_met_just_before_the_day_ends_is_not_known_just_after():
    study = Pupil().open(FOUR)
    for _ in range(8):
        study.answer("right", "", on(0))
        study.go_on(on(0))
    assert len(sit(study, 1)) == 4 and study.piles == [0, 4, 0]


def test_luck_is_not_enough():
    deck, random, known = deck_of(made_up(40)), Random("guess"), []
    for _ in range(3):
        pupil = Pupil()
        for day in range(14):
            study = pupil.open(deck, day, ask="choose", test=14)
            sit(study, day, lambda step: "right" if random.random() < 1 / 4 else "wrong")
        known.append(study.piles[2])
    assert sum(known) <= 1


@pytest.mark.parametrize(("size", "days"), [(4, 5), (2, 8)])
def test_choosing_proves_a_word_over_more_days_the_fewer_the_choices(size, days):
    pupil, deck = Pupil(), deck_of(made_up(size))
    assert pupil.learn(deck, range(days - 1), ask="choose").piles[2] == 0
    assert stages(pupil.learn(deck, [days - 1], ask="choose")) == {marks.CHOSEN}


def test_a_word_must_be_typed_where_it_can_be():
    pupil = Pupil()
    assert pupil.learn(FOUR, range(6), ask="choose", given="mixed").piles == [0, 4, 0]
    assert pupil.open(FOUR, 5).piles == [0, 4, 0]
    assert stages(pupil.learn(FOUR, [6])) == {marks.TYPED}


@pytest.mark.parametrize("verdict", ["wrong", "almost"])
def test_an_answer_can_be_overruled_after_a_reload_and_is_marked_until_it_is_recalled(verdict):
    pupil, honest = Pupil(), Pupil().learn(FOUR, [0, 2])
    pupil.learn(FOUR, [0])
    for _ in range(4):
        pupil.open(FOUR, 2).answer(verdict, "a;b", on(2))
        study = pupil.open(FOUR, 2, is_reload=True)
        assert (study.verdict, study.round.typed) == (verdict, "a;b")
        study.overrule(on(2))
    study = pupil.open(FOUR, 2, is_reload=True)
    assert study.step is None and due_by_day(study) == due_by_day(honest)
    assert set(study.course.marks()) == {marks.TYPED + marks.OVERRULED}
    assert set(pupil.learn(FOUR, [13]).course.marks()) == {marks.TYPED}


def test_a_verdict_that_was_left_behind_does_not_come_back():
    pupil = Pupil()
    study = pupil.open(FOUR, ask="type")
    study.answer("wrong", "text", on(0))
    study.go_on(on(0))
    assert pupil.open(FOUR, is_reload=True, ask="type").verdict == ""


@pytest.mark.parametrize(
    ("record", "is_known", "due"),
    [("13826 2111 100 2 0 1", True, 114), ("2307 2118 100 1 0 1", False, 102)],
)
def test_format_3_keeps_its_schedule_and_what_was_known_after_two_days(record, is_known, due):
    standing = read_standing(read_standing(record).record())
    assert (standing.is_known(True), standing.due(100, 0, True)) == (is_known, due)
