"""FSRS against PyPI's `fsrs`, the pace before a test, a sitting, and what is stored."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from random import Random

import fsrs
import pytest

from games.days import date_of, day_of
from games.decks.deck import photo
from games.learn.pupil.fsrs import W, first_trace, interval, retrievability, reviewed
from games.learn.pupil.standing import Answer
from support.learn import START, Pupil, deck_of, due_by_day, made_up, on, sit

FORTY = deck_of(made_up(40))
FOUR = deck_of(made_up(4))


def test_the_formulas_agree_with_the_reference_over_seeded_histories():
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    assert list(scheduler.parameters) == W
    random = Random("fsrs")
    for _ in range(300):
        card, trace, time = fsrs.Card(card_id=1), None, datetime(2027, 1, 1, tzinfo=UTC)
        for _ in range(12):
            days = random.choice([0, 1, 2, random.randrange(40), random.randrange(900)])
            rating = random.randint(1, 4)
            time += timedelta(days=days)
            if trace is not None:
                chance = scheduler.get_card_retrievability(card, time)
                assert retrievability(trace, days) == pytest.approx(chance)
            card, _ = scheduler.review_card(card, fsrs.Rating(rating), time)
            trace = first_trace(rating) if trace is None else reviewed(trace, days, rating)
            assert trace.stability == pytest.approx(card.stability)
            assert trace.difficulty == pytest.approx(card.difficulty)
            assert interval(trace) == (card.due - time).days


def test_days_are_written_as_the_calendar_has_them():
    for day in [*range(1, 800), *range(10900, 11100), *range(20700, 21600), 47541, 2932896]:
        text = (date(1970, 1, 1) + timedelta(day)).isoformat()
        assert (date_of(day), day_of(text)) == (text, day)
    assert {day_of(text) for text in ["2027-02-29", "2027-13-01", "0002-01-01", "soon", ""]} == {0}


def asked_on(days, deck=FORTY, skill=1.0, pupil=None, **lesson):
    """The days on which each word came up, at one sitting a day."""
    pupil, random, found = pupil or Pupil(), Random(skill), {}
    for day in days:
        study = pupil.open(deck, day, **lesson)
        assert len(study.round.sitting.steps) <= 72
        steps = sit(study, day, lambda step: "right" if random.random() < skill else "wrong")
        for place in {step.word for step in steps}:
            found.setdefault(place, []).append(day)
    return found


def test_reviews_come_on_the_days_that_fsrs_names():
    assert asked_on(range(70), FOUR)[0] == [0, 2, 13, 59]


@pytest.mark.parametrize("skill", [0, 0.5, 0.8, 1])
@pytest.mark.parametrize("ask", ["mixed", "choose", "type"])
@pytest.mark.parametrize(("size", "test"), [(40, 14), (60, 10)])
def test_all_words_are_met_in_the_first_half_and_asked_on_three_days(skill, ask, size, test):
    found = asked_on(range(test), deck_of(made_up(size)), skill, test=test, ask=ask)
    assert len(found) == size
    assert all(days[0] < test // 2 and len(days) >= 3 for days in found.values())


def test_missed_days_are_made_up_for():
    found = asked_on([0, 1, 6, 7, 9, 10, 11, 12, 13], test=14)
    assert len(found) == 40
    assert min(len(days) for days in found.values()) >= 3


@pytest.mark.parametrize("wrong_day", [400, 9000, -9000])
def test_a_changed_clock_loses_nothing_and_puts_nothing_out_of_reach(wrong_day):
    pupil = Pupil()
    asked_on([0, 2, wrong_day], FOUR, pupil=pupil)
    assert pupil.open(FOUR, 3).piles == [0, 0, 4]
    found = asked_on(range(3, 260), FOUR, pupil=pupil)
    assert all(days[0] == 3 and len(days) > 1 for days in found.values())


def test_new_words_are_met_a_few_at_a_time_then_chosen_then_typed():
    study = Pupil().open(FORTY)
    assert [step.kind for step in sit(study)] == (["meet"] * 4 + ["choose"] * 4 + ["type"] * 4) * 2
    assert (study.piles, due_by_day(study)) == ([32, 8, 0], {START + 2: 8})


def test_typing_can_be_off_and_both_sides_take_turns():
    pupil = Pupil()
    first, second = [sit(pupil.open(FOUR, day, side="both", ask="choose"), day) for day in [0, 2]]
    assert {step.kind for step in first} == {"meet", "choose"}
    assert len({(step.word, step.side) for step in first + second}) == 8


@pytest.mark.parametrize(("verdict", "misses"), [("wrong", 1), ("almost", 0)])
def test_a_missed_word_comes_again_and_only_a_wrong_one_is_forgotten(verdict, misses):
    study = Pupil().open(FORTY, ask="type")
    missed = study.step.word
    study.answer(verdict, "text", on(0))
    study.go_on(on(0))
    assert [step.word for step in sit(study)].index(missed) == 3
    assert study.course.standing(missed).misses == misses


def test_a_sitting_ends_even_for_someone_who_gets_nothing_right():
    study = Pupil().open(FORTY)
    steps = sit(study, 0, lambda step: "wrong")
    assert set(Counter(step.word for step in steps).values()) == {4}
    assert due_by_day(study) == {START + 1: 8}


def test_a_sitting_goes_on_where_it_stopped_for_that_person_alone_and_stays_over():
    pupil = Pupil()
    study = pupil.open(FORTY)
    for verdict in ["right"] * 4 + ["wrong"] + ["right"] * 6:
        study.answer(verdict, "", on(0))
        study.go_on(on(0))
    again = pupil.open(FORTY, is_reload=True)
    assert (again.round.sitting.steps, again.round.sitting.done) == (study.round.sitting.steps, 11)
    assert Pupil(pupil.device, "7").open(FORTY).piles == [40, 0, 0]
    sit(again)
    assert pupil.open(FORTY).step is None
    again.sit_again(on(0))
    assert pupil.open(FORTY).step.kind == "meet"


def test_a_photo_that_cannot_be_read_is_neither_asked_nor_offered():
    deck = deck_of(made_up(6))
    deck.pairs = [(one, photo(f"p{place}/0")) for place, (one, _) in enumerate(deck.pairs)]
    course = Pupil().course(deck)
    course.keep_to(["p1/0", "p4/0", "p5/0"])
    assert [pair[1].text for pair in course.words.pairs] == ["p1/0", "p4/0", "p5/0"]
    assert (len(course.marks()), len(course.versions.words.keys)) == (3, 6)


def test_full_or_damaged_storage_never_stops_a_sitting():
    pupil = Pupil()
    disk = pupil.device.disk
    pupil.learn(FORTY, [0])
    for key in disk:
        disk[key] = disk[key].replace(" 1", " x").replace(";", ";,,")
    disk.is_full = True
    assert not pupil.learn(FORTY, [0]).course.progress.is_stored
    assert pupil.open(FORTY).piles == [32, 8, 0]


def test_a_year_of_two_thousand_words_takes_under_a_tenth_of_the_storage():
    pupil = Pupil(person="123456789012")
    course = pupil.course(deck_of(made_up(2000)))
    for place, key in enumerate(course.words.keys):
        standing = course.standing(place)
        for day in range(START, START + 365, 28):
            standing = standing.answered(Answer(True, True), day).rated(3 if day % 5 else 1, day)
        course.progress.put(key, standing, on(365).time)
    course.note({str(START + day): "" for day in range(365)}, on(365))
    assert sum(len(key) + len(text) for key, text in pupil.device.disk.items()) < 500_000
