"""One sitting over all of a person's decks, and a test."""

from random import Random

import pytest

from games.decks.deck import picture
from games.home.due import todays
from games.learn.pupil.sender import to_hand_in
from games.learn.teacher.code import find_reports, read_score
from support.learn import START, Pupil, Teacher, deck_of, made_up, on, sit


def decks_of(pupil, *sizes):
    teacher = Teacher()
    return [pupil.follow(teacher.save(made_up(size, at))) for at, size in enumerate(sizes)]


def sit_through(study, day=0, skill=1.0):
    """Gives each step's deck and word."""
    asked, random = [], Random(day)

    def verdict(step):
        asked.append((study.course.deck, study.course.words.keys[step.word]))
        return "right" if random.random() < skill else "wrong"

    sit(study, day, verdict)
    return asked


def test_the_nearest_test_comes_first_and_a_finished_day_stays_finished():
    pupil = Pupil()
    past, far, near, free = decks_of(pupil, 30, 30, 30, 30)
    tests = {past: -3, far: 20, near: 7, free: None}
    order = list(dict(sit_through(pupil.today(tests), skill=0.7)))
    assert order[:2] == [near, far] and set(order[2:]) == {past, free}
    assert pupil.today(tests).step is None and pupil.open(near, test=7).step is None


def test_a_sitting_begun_by_a_decks_link_goes_on_in_today():
    pupil = Pupil()
    one, other = decks_of(pupil, 4, 4)
    pupil.learn(one, [0], test=5)
    study = pupil.today({one: 5, other: 9})
    assert study.steps() == (12, 12) and study.course.deck is other


def test_a_word_in_two_decks_is_asked_and_counted_once():
    pupil = Pupil()
    unit, revision = deck_of(made_up(4), "unit"), deck_of(made_up(6), "revision")
    study = pupil.today({unit: None, revision: 9})
    assert (study.steps(), study.piles) == ((0, 18), [6, 0, 0])
    sit(study)
    assert study.day.gains(START) == (6, 0)
    later = pupil.today({unit: None, revision: 9}, 2)
    assert len(sit(later, 2)) == 6 and later.day.gains(START + 2) == (0, 6)


def test_twenty_decks_make_a_short_day_and_each_gets_its_turn():
    pupil, seen = Pupil(), set()
    tests = dict.fromkeys(decks_of(pupil, *[20] * 20))
    for day in range(5):
        study = pupil.today(tests, day)
        assert study.steps()[1] <= 100
        seen |= set(dict(sit_through(study, day)))
    assert seen == set(tests)


def test_three_tests_are_each_met_in_their_first_half():
    pupil, met = Pupil(), {}
    tests = dict(zip(decks_of(pupil, 40, 30, 60), [8, 10, 14], strict=True))
    for day in range(7):
        for asked in sit_through(pupil.today(tests, day), day, 0.8):
            met.setdefault(asked, day)
    assert len(met) == 130 and all(day < tests[deck] // 2 for (deck, _), day in met.items())


@pytest.mark.parametrize("daily", [0, 3, 20])
def test_the_learners_number_of_new_words_holds_over_all_decks(daily):
    pupil = Pupil()
    tests = dict(zip(decks_of(pupil, 12, 40), [4, 6], strict=True))
    pupil.agenda(tests).set_daily(str(daily), on(0))
    for day in range(2):
        study = pupil.today(tests, day)
        sit(study, day)
        if daily > 0:
            study.sit_again(on(day))
            sit(study, day)
        assert study.day.gains(START + day)[0] == daily


@pytest.mark.parametrize("daily", ["", "5"])
def test_home_foretells_the_sitting_of_any_later_day(daily):
    pupil = Pupil()
    tests = dict(zip(decks_of(pupil, 40, 20, 12), [7, None, 12], strict=True))
    pupil.agenda(tests).set_daily(daily, on(0))
    pupil.agenda(tests).today(on(0))
    for day in [0, 1, 2, 5, 6]:
        [today] = todays(pupil.store, START + day)
        study = pupil.today(tests, day)
        assert today.steps == study.steps()[1] > 0
        assert [due.load.test - START for due in today.decks[:2]] == [7, 12]
        sit_through(study, day, 0.8)
        pupil.agenda(tests, day).today(on(day))
        assert [today.steps for today in todays(pupil.store, START + day)] == [0]


def test_a_deck_that_is_put_away_leaves_today_home_and_the_hand_in():
    pupil = Pupil()
    kept, away, over = decks_of(pupil, 4, 4, 4)
    tests = {kept: 9, away: 9, over: 1, deck_of(made_up(4), "own"): None}
    pupil.agenda(tests).today(on(0))
    pupil.course(away).put_in_today(False, on(0))
    pupil.code(over, "Ana", 1)
    agenda = pupil.agenda(tests, 2)
    assert len(agenda.today(on(2)).rounds) == 3
    assert away.id not in [due.deck for due in todays(pupil.store, START + 2)[0].decks]
    assert [course.deck for course in to_hand_in(agenda.courses, START + 2)] == [kept]


def scores(pupil, deck):
    return [read_score(score) for score in find_reports(pupil.code(deck, "Ana"))[0].scores]


def test_a_test_has_one_try_each_tells_nothing_and_reports_the_first_attempt():
    pupil, deck = Pupil(), deck_of(made_up(20))
    pupil.learn(deck, [0, 2], ask="type")
    for verdict in ["wrong", "almost", "right"]:  # The link is opened anew each time.
        trial = pupil.trial(deck, 3, count=5)
        trial.answer(verdict, "a b", on(3))
        trial.overrule(on(3))
        assert (trial.verdict, trial.piles, scores(pupil, deck)) == ("taken", [0, 0, 20], [])
        trial.go_on(on(3))
    assert [step.kind for step in sit(trial, 3)] == ["type"] * 2
    assert (trial.score(), trial.piles) == (3, [0, 2, 18])
    assert pupil.trial(deck, 3, is_reload=True, count=5).score() == 3
    second = pupil.trial(deck, 3, count=5)
    assert len({step.word for step in sit(second, 3)}) == second.score() == 5
    assert scores(pupil, deck) == [(3, 5)]


def test_a_class_gets_the_same_words_and_a_pupils_own_test_is_not_reported():
    deck, sent = deck_of(made_up(30)), {"version": 7, "sent": 7, "given": "test"}
    one, other = [[step.word for step in sit(Pupil().trial(deck, seed=s, **sent))] for s in "ab"]
    assert sorted(one) == sorted(other) and one != other
    pupil = Pupil()
    sit(pupil.trial(deck, **sent | {"version": 8}))
    assert scores(pupil, deck) == []


def test_a_test_offers_choices_only_for_a_picture_and_asks_no_more_than_the_deck_has():
    deck = deck_of(made_up(3))
    deck.pairs[0] = (deck.pairs[0][0], picture("owl"))
    assert sorted(step.kind for step in sit(Pupil().trial(deck))) == ["choose", "type", "type"]
