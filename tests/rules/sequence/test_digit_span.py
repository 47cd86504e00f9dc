"""Digit span: its lists, its practice, its scores, and what they find in simulated people."""

from collections import Counter
from random import Random
from statistics import mean, stdev

import pytest

from games.sequence.digits import DIGIT_MODES, DigitRun
from games.sequence.moves import after_answer, after_deal, is_given_anew, replay, skip_ahead
from games.sequence.trials import Trial, as_cell, read_trials, with_trial


def played(mode, trials):
    """`trials` has a + for each right answer and a - for each wrong one, practice included."""
    run = DigitRun("seed", mode)
    for trial in trials.replace(" ", ""):
        run.deal()
        run.end_playback()
        digits = run.sequence[::-1] if mode == "digits-back" else run.sequence
        assert run.answer(digits if trial == "+" else "0") == ("right" if trial == "+" else "wrong")
    return run


def lists(size, count):
    run = DigitRun("lists", "digits")
    run.size = size
    return [[int(digit) for digit in run.sequence] for _ in range(count) if run.deal()]


@pytest.mark.parametrize("size", range(1, 17))
def test_lists_have_no_repeats_and_no_three_in_equal_steps(size):
    for digits in lists(size, 100):
        assert len(digits) == size and set(digits) <= set(range(1, 10))
        assert len(set(digits)) == min(size, 9)
        assert all(a != b for a, b in zip(digits, digits[1:], strict=False))
        assert all(b - a != c - b for a, b, c in zip(digits, digits[1:], digits[2:], strict=False))


def test_every_allowed_list_of_three_comes_about_as_often():
    counts = Counter(map(tuple, lists(3, 472 * 30)))
    assert len(counts) == 9 * 8 * 7 - 32
    assert sum((count - 30) ** 2 / 30 for count in counts.values()) < 570  # chi-squared, p = 0.001


def test_a_digit_a_second_with_a_blank_after_each():
    run = played("digits", "")
    run.deal()
    assert run.playback() == [step for d in run.sequence for step in [(d, 750), ("", 250)]]


@pytest.mark.parametrize(("mode", "first"), [("digits", 3), ("digits-back", 2)])
@pytest.mark.parametrize("practice", ["++", "-+-+", "------"])
def test_practice_does_not_count_and_fourteen_trials_follow(mode, first, practice):
    run = played(mode, practice)
    assert (run.size, run.score, run.longest, run.hits) == (first, 0, 0, [])
    assert played(mode, practice + "-").size == first
    assert played(mode, practice + "+" * 13).phase == "ready"
    run = played(mode, practice + "+" * 14)
    assert run.phase == "over" and run.lengths == list(range(first, first + 14))


@pytest.mark.parametrize("practice", ["-", "+-", "-+--", "-----"])
def test_failed_practice_is_repeated_and_leaves_a_seeds_trials_as_they_were(practice):
    run, plain = played("digits", practice), played("digits", "++")
    assert run.is_practice() and run.hits == []
    while run.is_practice():
        run.deal()
        run.end_playback()
        run.answer(run.sequence)
    assert run.deal() and plain.deal() and run.sequence == plain.sequence


def test_a_saved_run_whose_practice_failed_and_counted_goes_on():
    run = DigitRun("seed", "digits")
    assert replay(run, [1, 0, 1, 0, 1, 1, 1]) and run.deal()
    assert (run.hits, run.sequence) == ([True], "7563")


def test_a_run_worked_by_hand():
    run = played("digits", "+-+ ++++ -+ -- + -- + +-")
    assert run.lengths == [3, 4, 5, 6, 7, 7, 8, 8, 7, 8, 8, 7, 8, 9]
    assert run.mean_span() == pytest.approx(2.5 + 1 + 1 + 1 + 1 + 3 / 4 + 1 / 5 + 0)
    assert (run.longest, run.longest_before_two_misses()) == (8, 7)


@pytest.mark.parametrize(("trials", "longest"), [("--++++", 0), ("+-+-+-", 5), ("+++---+", 5)])
def test_the_longest_before_two_misses(trials, longest):
    assert played("digits", "++ " + trials).longest_before_two_misses() == longest


def test_an_answer_may_hold_a_zero_but_no_star():
    run = played("digits", "")
    run.deal()
    run.end_playback()
    assert [run.answer(text) for text in ["1*", " ", "1, 0"]] == ["foreign", "empty", "wrong"]


@pytest.mark.parametrize("skips", [[], [0, 0, 2]])
def test_a_reload_gives_a_trial_anew_and_only_that_is_marked(skips):
    moves, marks, dealt = [], [], []
    for reloads in [0, 1, 0, 2, 0]:
        for _ in range(reloads + 1):
            run = DigitRun("a", "digits")
            assert replay(run, moves)
            skip_ahead(run, skips)
            run.deal()
            dealt.append(run.sequence)
            moves = after_deal(run, moves)
        marks.append(is_given_anew(run, skips))
        run.end_playback()
        run.answer(run.sequence)
        moves = after_answer(run, moves)
    assert marks == [False, True, False, True, False]
    assert run.lengths == [3, 4, 5] and len(set(dealt)) == len(dealt)


def test_trials_come_back_from_their_text_without_the_damaged():
    trials = [Trial("381", "183", 2400, False), Trial("5", "05", 0, True)]
    text = with_trial(with_trial("", trials[0]) + " 1/x/3/0 12/12", trials[1])
    assert [vars(trial) for trial in read_trials(text)] == [vars(trial) for trial in trials]
    assert trials[0].is_right(True) and not trials[0].is_right(False)
    assert read_trials("") == [] and as_cell("319") == "[3 1 9]"


def simulated(mode, span, wavering, random):
    """This person holds `span` digits, give or take `wavering` from trial to trial."""
    run = DigitRun("", mode)
    while run.phase != "over":
        run.count(run.size < random.gauss(span, wavering))
    return run.mean_span()


@pytest.mark.parametrize("mode", DIGIT_MODES)
@pytest.mark.parametrize("span", [4, 5, 6.5, 8, 9])
def test_the_mean_span_finds_a_simulated_persons_span(mode, span):
    """The manual states these bounds. `span` is the length that they get right half of the time."""
    random = Random(f"{mode}/{span}")
    assert simulated(mode, int(span) + 0.5, 0, random) == int(span) + 0.5
    for wavering, bias, spread in [(0.5, 0.1, (0.2, 0.35)), (1, 0.2, (0.35, 0.55))]:
        found = [simulated(mode, span, wavering, random) for _ in range(2000)]
        assert abs(mean(found) - span) < bias
        assert spread[0] < stdev(found) < spread[1]
