"""A run's moves resume it, and its link plays the sequences that were answered."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.sequence.game import counts_of
from games.sequence.moves import (
    after_answer,
    after_deal,
    read_skips,
    replay,
    skip_ahead,
    write_skips,
)
from games.sequence.rules import Run
from games.text import decimal

ROUNDS = st.lists(st.tuples(st.integers(0, 2), st.booleans()), min_size=1, max_size=13)


def play(rounds, link):
    """Each round is its number of reloads and whether it is a hit. What was answered; the link."""
    skips = read_skips(link)
    moves = []
    answered = []
    for reloads, hit in rounds:
        for _ in range(reloads + 1):
            run = Run("a", "span", "fast")
            assert replay(run, moves)
            promised = write_skips(moves, skips, True)
            skip_ahead(run, skips)
            run.deal()
            moves = after_deal(run, moves)
            assert write_skips(moves, skips, False) == promised
        answered.append(run.sequence)
        run.end_playback()
        run.answer(run.sequence + ("" if hit else "1"))
        moves = after_answer(run, moves)
    return answered, write_skips(moves, skips, True)


@given(ROUNDS, st.sampled_from(["", "0.2", "1.x.9999999999.3"]))
def test_the_link_plays_what_was_answered(rounds, first_link):
    answered, link = play(rounds, first_link)
    assert play([(0, hit) for _, hit in rounds], link) == (answered, link)


def test_an_undisturbed_run_needs_no_skips():
    assert play([(0, True), (0, False)], "")[1] == ""
    assert play([(0, True), (2, False), (0, True)], "")[1] == "0.2"


@pytest.mark.parametrize("moves", [[1, 2], [1, 0], [1, 1, 1, 0, 1]])
def test_moves_that_end_or_do_not_fit_are_refused(moves):
    assert not replay(Run("a", "classic", "fast"), moves)


def test_a_half_is_rounded_up():
    run = Run("a", "span", "fast")
    run.lengths, run.hits = [4] * 8, [True] + [False] * 7
    assert run.mean_span() == 3.625 and counts_of(run)["span"] == 363
    assert [decimal(".", value, 2) for value in (3.625, 1.005, 0.125)] == ["3.63", "1.01", "0.13"]
