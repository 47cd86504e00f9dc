"""The Corsi blocks, the frog's game on the same places, and the report's chart."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.sequence.blocks import BLOCK_MODES, BLOCKS, BlockRun
from games.sequence.frog import FRIENDS, FrogRun
from games.sequence.game import counts_of, new_run
from games.sequence.moves import after_answer, after_deal, replay
from games.sequence.plot import BOTTOM, LEFT, RIGHT, TOP, Plot
from games.sequence.setup import Setup


def give(run, is_right):
    """One round. A wrong answer is the right one from its other end."""
    run.deal()
    run.end_playback()
    taps = run.expected() if is_right else run.expected()[::-1]
    if not is_right and len(taps) == 1:
        taps = BLOCKS.replace(taps, "")[0]
    return [run.tap(block) for block in taps if run.phase == "answering"]


def played(trials, mode="blocks"):
    run = BlockRun("seed", mode)
    for trial in "++" + trials.replace(" ", ""):
        assert run.phase == "ready"
        give(run, trial == "+")
    return run


@pytest.mark.parametrize("mode", BLOCK_MODES)
@pytest.mark.parametrize(
    ("trials", "span", "total"),
    [
        ("--", 0, 0),
        ("++ ++ +- -+ --", 5, 30),
        ("+- -+ +- --", 4, 12),
        ("++" * 8, 9, 144),
        ("-+" * 7 + "--", 8, 56),
    ],
)
def test_runs_worked_by_hand(mode, trials, span, total):
    run = played(trials, mode)
    assert run.phase == "over" and run.lengths == [2 + n // 2 for n in range(len(run.hits))]
    assert (counts_of(run)["longest"], counts_of(run)["score"]) == (span, total)


def test_backward_wants_the_last_block_first_and_an_answer_ends_with_its_last_tap():
    run = played("++", "blocks-back")
    assert run.tap("1") == "early"
    assert give(run, False) == ["more", "more", "wrong"] and run.given == run.sequence


def test_no_block_comes_twice_and_each_is_as_likely_at_each_place():
    run = BlockRun("fair", "blocks")
    run.size = 9
    lists = [run.sequence for _ in range(1800) if run.deal()]
    assert all(sorted(each) == list(BLOCKS) for each in lists)
    counts = Counter(pair for each in lists for pair in enumerate(each))
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 118  # p = 0.001


@given(st.sampled_from([*BLOCK_MODES, "frog"]), st.lists(st.booleans(), max_size=25))
def test_a_saved_run_goes_on_as_one_that_was_never_left(mode, answers):
    run, moves, setup = new_run("a", mode, "standard"), [], Setup({})
    for is_right in answers:
        loaded = new_run("a", mode, "standard", Setup(setup.record()).repeats)
        assert replay(loaded, moves)
        run.deal()
        moves = after_deal(run, moves)
        run.interrupt()
        run.deals -= 1
        assert give(loaded, is_right) == give(run, is_right) and loaded.sequence == run.sequence
        if run.phase == "over":
            break
        moves = after_answer(run, moves)
        setup.repeats = getattr(run, "repeats", 0)


def test_the_frog_shows_a_path_again_after_a_slip_and_a_shorter_one_after_two():
    run, paths = FrogRun("a"), []
    for trial in "++--+-++":
        outcomes = give(run, trial == "+")
        assert trial == "+" or outcomes == ["wrong"]
        paths.append(run.sequence)
    assert run.lengths == [2, 3, 4, 4, 3, 3, 3, 3]
    assert paths[2] == paths[3] and paths[5] == paths[6] != paths[7]


@given(st.lists(st.booleans(), max_size=30))
def test_the_frogs_game_ends_only_in_a_win(answers):
    run = FrogRun("a")
    for is_right in answers + [True] * FRIENDS:
        if run.phase != "over":
            assert run.friends() < FRIENDS and 1 <= run.size <= len(BLOCKS)
            give(run, is_right)
    assert run.phase == "over" and run.friends() == FRIENDS


@given(st.lists(st.integers(0, 1700), min_size=1, max_size=40), st.sampled_from([1, 100]))
def test_a_chart_holds_every_run_on_a_scale_of_a_few_whole_numbers(values, unit):
    plot = Plot(values, unit)
    assert 2 <= len(plot.levels) <= 7 and all(level % unit == 0 for level in plot.levels)
    assert all(TOP <= plot.up(value) <= BOTTOM for value in values)
    assert LEFT < plot.across(0) <= plot.across(len(values) - 1) < RIGHT
    assert len(plot.labelled(3)) <= 3 and plot.labelled(3)[-1] == len(values) - 1
