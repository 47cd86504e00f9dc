"""FSRS against PyPI's `fsrs`, the pace before a test, a sitting, and what is stored."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random

import fsrs
import pytest

from games.chance import Chance
from games.learn.pupil.fsrs import W, first_trace, interval, retrievability, reviewed
from support.learn import START, course, made_up, on, sit
from support.midend import Disk

FORTY = made_up(40)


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


def asked_on(days, texts=FORTY, skill=1.0, disk=None, **lesson):
    """The days on which each word came up, at one sitting a day."""
    disk, random, found = Disk() if disk is None else disk, Random(skill), {}
    for day in days:
        opened = course(disk, texts, day, **lesson)
        assert len(opened.sitting.steps) <= 45
        steps = sit(opened, day, lambda step: "right" if random.random() < skill else "wrong")
        for place in {step.word for step in steps}:
            found.setdefault(place, []).append(day)
    return found


def test_reviews_come_on_the_days_that_fsrs_names():
    assert asked_on(range(70), FORTY[:2])[0] == [0, 2, 13, 59]


@pytest.mark.parametrize("skill", [0, 0.5, 0.8, 1])
@pytest.mark.parametrize("ask", ["mixed", "choose", "type"])
def test_forty_words_are_paced_for_a_test_in_two_weeks(skill, ask):
    found = asked_on(range(14), skill=skill, test=14, ask=ask)
    assert len(found) == 40
    assert all(days[0] < 7 and len(days) >= 3 for days in found.values())
    assert skill < 1 or all(days[-1] >= 11 for days in found.values())


def test_missed_days_are_made_up_for_in_sittings_of_the_usual_length():
    found = asked_on([0, 1, 6, 7, 9, 10, 11, 12, 13], test=14)
    assert len(found) == 40
    assert min(len(days) for days in found.values()) >= 3


@pytest.mark.parametrize("wrong_day", [400, 9000, -9000])
def test_a_changed_clock_loses_nothing_and_puts_nothing_out_of_reach(wrong_day):
    disk = Disk()
    asked_on([0, 2, wrong_day], FORTY[:4], disk=disk)
    assert course(disk, FORTY[:4], 3).known == 4
    found = asked_on(range(3, 260), FORTY[:4], disk=disk)
    assert all(days[0] == 3 and len(days) > 1 for days in found.values())


def test_new_words_are_met_a_few_at_a_time_then_chosen_then_typed():
    opened = course(Disk(), FORTY)
    steps = sit(opened)
    assert [step.kind for step in steps] == (["meet"] * 4 + ["choose"] * 4 + ["type"] * 4) * 2
    assert (opened.known, opened.days(), opened.due_by_day(START)) == (8, 1, {START + 2: 8})


def test_typing_can_be_off_and_both_sides_take_turns():
    disk = Disk()
    first, second = [sit(course(disk, FORTY[:4], d, side="both", ask="choose"), d) for d in [0, 2]]
    assert {step.kind for step in first} == {"meet", "choose"}
    assert len({(step.word, step.side) for step in first + second}) == 8


@pytest.mark.parametrize(("verdict", "known", "misses"), [("wrong", 5, 1), ("almost", 6, 0)])
def test_a_missed_word_comes_again_and_only_a_wrong_one_is_forgotten(verdict, known, misses):
    opened = course(Disk(), FORTY[:6], ask="type")
    missed = opened.sitting.steps[0].word
    opened.answer(verdict, on(0))
    assert [step.word for step in sit(opened)].index(missed) == 3
    assert (opened.known, opened.standing(missed).misses) == (known, misses)


def test_a_sitting_ends_even_for_someone_who_gets_nothing_right():
    opened = course(Disk(), FORTY)
    steps = sit(opened, 0, lambda step: "wrong")
    assert set(Counter(step.word for step in steps).values()) == {4}
    assert (opened.known, opened.due_by_day(START)) == (0, {START + 1: 8})


@pytest.mark.parametrize("ask", ["type", "mixed"])
@pytest.mark.parametrize("verdict", ["wrong", "almost"])
def test_overruling_is_as_if_the_answer_had_been_right(ask, verdict):
    disks = [Disk(), Disk()]
    honest, overruled = [course(disk, FORTY[:5], ask=ask) for disk in disks]
    while honest.sitting.steps:
        honest.answer("right", on(0))
        overruled.answer(verdict, on(0))
        overruled.overrule(on(0))
        assert (overruled.sitting.steps, overruled.known) == (honest.sitting.steps, honest.known)
    stored = [[s.record() for s in course(disk, FORTY[:5]).standings()] for disk in disks]
    assert stored[0] == stored[1]


def test_a_sitting_goes_on_where_it_stopped_for_that_person_alone():
    disk = Disk()
    opened = course(disk, FORTY)
    for verdict in ["right"] * 4 + ["wrong"] + ["right"] * 6:
        opened.answer(verdict, on(0))
    again = course(disk, FORTY)
    assert (again.sitting.steps, again.sitting.done) == (opened.sitting.steps, 11)
    other = course(disk, FORTY, person="7")
    assert (other.known, other.sitting.done, other.days()) == (0, 0, 0)


def test_progress_follows_the_words_through_edits_but_not_into_another_language():
    disk = Disk()
    sit(course(disk, FORTY, ask="type"))
    edited = [(right, left) for left, right in FORTY[:1:-1]] + [(FORTY[0][0], "mended")]
    opened = course(disk, [*edited, ("one", "more"), edited[0]], 1)
    assert (opened.known, len(opened.words.keys), opened.days()) == (39, 40, 1)
    other_side = [(left, "der " + right) for left, right in FORTY]
    assert course(disk, other_side, deck="german").known == 0
    assert course(disk, other_side).known == 39
    assert course(disk, FORTY).known == 40


def test_with_nothing_due_the_weakest_words_can_still_be_practised():
    opened = course(Disk(), FORTY, ask="type")
    sit(opened, 0, lambda step: "wrong" if step.word == 7 else "right")
    assert opened.planned(on(0)) == []
    opened.go_on(on(0), Chance(""))
    assert 7 in [step.word for step in sit(opened)]
    assert (opened.known, opened.standing(7).days) == (40, 1)


def test_full_or_damaged_storage_never_stops_a_sitting():
    disk = Disk()
    sit(course(disk, FORTY))
    for key in disk:
        disk[key] = disk[key].replace(" 1", " x").replace("1;", "1;,,")
    disk.is_full = True
    opened = course(disk, FORTY)
    sit(opened)
    assert (opened.known, opened.is_stored) == (8, False)


def test_a_year_of_two_thousand_words_takes_under_a_tenth_of_five_megabytes():
    disk = Disk()
    opened = course(disk, made_up(2000), person="123456789012")
    for place, key in enumerate(opened.words.keys):
        standing = opened.standing(place)
        for day in range(0, 365, 28):
            standing = standing.after(3 if day % 5 else 1, True, START + day)
        opened.progress.put(key, standing, on(365).time)
    opened.note({str(START + day): opened.progress.items[key] for day in range(365)})
    assert 2 * sum(len(key) + len(text) for key, text in disk.items()) < 5 * 2**20 / 10
