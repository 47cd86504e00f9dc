"""Sequence's rules (S1 to S7) and its training modes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.sequence.rules import MODES, SYMBOLS, Run, first_slip, foreign_character


def asked(run):
    run.deal()
    run.end_playback()
    return run


def played(mode, trials, seed="seed"):
    """`trials` has a + for each right answer and a - for each wrong one."""
    run = Run(seed, mode, "standard")
    for trial in trials:
        asked(run).answer(run.expected() + ("" if trial == "+" else "1"))
    return run


def showing(sequence, mode="classic", speed="standard"):
    run = asked(Run("seed", mode, speed))
    run.sequence = sequence
    return run


def test_the_keys_are_in_telephone_order():
    assert SYMBOLS == "123456789*0#"


def test_the_first_sequence_has_three_symbols_that_may_repeat():
    firsts = [asked(played("classic", "", str(seed))).sequence for seed in range(50)]
    assert {len(first) for first in firsts} == {3}
    assert any(len(set(first)) < 3 for first in firsts)


@pytest.mark.parametrize(("speed", "lit"), [("slow", 1500), ("standard", 1000), ("fast", 600)])
def test_only_equal_neighbours_get_a_dark_gap(speed, lit):
    steps = showing("5515", speed=speed).playback()
    assert steps == [("5", lit), ("", 200), ("5", lit), ("1", lit), ("5", lit)]


def test_an_answer_counts_only_after_the_playback_and_only_once():
    run = Run("seed", "classic", "standard")
    run.end_playback()
    assert run.answer("123") == "early"
    run.deal()
    assert run.answer(run.sequence) == "early"
    run.end_playback()
    assert [run.answer(run.sequence), run.answer(run.sequence)] == ["right", "early"]
    assert run.score == 3


@pytest.mark.parametrize("text", ["1*#", " 1 * # ", "1, *, #", "1-*-#", "1\u2013*\xa0#\n"])
def test_spaces_commas_and_dashes_are_ignored(text):
    assert showing("1*#").answer(text) == "right"


@pytest.mark.parametrize(
    ("text", "outcome", "culprit"),
    [("", "empty", ""), (" ,-", "empty", ""), ("1o3", "foreign", "o"), ("1🐎", "foreign", "🐎")],
)
def test_an_empty_answer_or_a_foreign_character_costs_nothing(text, outcome, culprit):
    run = showing("103")
    assert (run.answer(text), foreign_character(text)) == (outcome, culprit)
    assert run.answer("103") == "right"


def test_each_round_is_wholly_new_and_one_longer():
    sequences = [asked(played("classic", "+" * rounds)).sequence for rounds in range(6)]
    assert [len(sequence) for sequence in sequences] == [3, 4, 5, 6, 7, 8]
    assert len({sequence[:3] for sequence in sequences}) == 6


def test_a_right_answer_adds_its_length():
    assert [played("classic", "+" * rounds).score for rounds in (1, 2, 3)] == [3, 7, 12]


@pytest.mark.parametrize("text", ["12", "124", "1234", "321"])
def test_a_partly_right_answer_adds_nothing_and_ends_the_game(text):
    run = showing("123")
    assert run.answer(text) == "wrong"
    assert not run.deal()
    assert (run.phase, run.score, run.sequence, run.given) == ("over", 0, "123", text)


def test_an_interruption_deals_afresh_and_leaves_later_rounds_alike():
    run = Run("seed", "classic", "standard")
    run.deal()
    interrupted = run.sequence
    assert asked(run).sequence != interrupted and len(run.sequence) == 3
    assert not run.deal()
    run.answer(run.sequence)
    assert asked(run).sequence == asked(played("classic", "+")).sequence


def test_backward_wants_the_reverse():
    assert showing("12#", "backward").answer("#21") == "right"
    assert showing("12#", "backward").answer("12#") == "wrong"


def test_span_goes_up_after_a_hit_and_down_after_two_misses_in_a_row():
    run = played("span", "++-+----+-+--+")
    assert run.lengths == [3, 4, 5, 5, 6, 6, 5, 5, 4, 5, 5, 6, 6, 5]
    assert (run.phase, run.longest) == ("over", 5)
    assert run.mean_span() == pytest.approx(2.5 + 1 + 1 + 3 / 7 + 0)


def test_span_ends_at_the_fourteenth_trial_and_not_before():
    assert [played("span", "-" * trials).phase for trials in (13, 14)] == ["ready", "over"]


def test_the_extremes_of_span():
    worst, best = played("span", "-" * 14), played("span", "+" * 14)
    assert (min(worst.lengths), worst.longest, worst.mean_span()) == (1, 0, 0.5)
    assert (best.longest, best.mean_span()) == (16, 16.5)


@pytest.mark.parametrize(("given", "place"), [("923", 0), ("129", 2), ("1", 1), ("1234", 3)])
def test_the_first_slip(given, place):
    assert first_slip("123", given) == place


MOVES = st.sampled_from(["deal", "end", "right", "round", "round"]) | st.text("12# x", max_size=3)


@given(st.sampled_from(MODES), st.lists(MOVES, min_size=10, max_size=60))
def test_any_moves_keep_the_invariants(mode, moves):
    run = Run("seed", mode, "fast")
    for move in moves:
        before = repr(vars(run))
        was_over = run.phase == "over"
        refused = False
        if move == "deal":
            refused = not run.deal()
        elif move == "end":
            run.end_playback()
        elif move == "round":
            asked(run)
        else:
            refused = run.answer(run.expected() if move == "right" else move) not in (
                "right",
                "wrong",
            )
        if refused or was_over:
            assert repr(vars(run)) == before
        won = [length for length, hit in zip(run.lengths, run.hits, strict=True) if hit]
        assert (run.score, run.longest) == (sum(won), max(won, default=0))
        assert run.size >= 1 and set(run.sequence) <= set(SYMBOLS)
        assert (run.phase == "over") == (
            len(run.hits) == 14 if mode == "span" else False in run.hits
        )
        if run.phase in ("playing", "answering"):
            assert len(run.sequence) == run.size
        if run.hits:
            assert 0.5 <= run.mean_span() <= max(run.lengths) + 0.5
