"""A Sequence run survives a reload, and a damaged record is dropped."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.history import is_whole
from games.sequence import saves
from games.sequence.rules import Run
from games.sequence.saves import measure, restore_run, result_record, run_record

RECORD = {"seed": "s", "mode": "classic", "speed": "fast", "hits": [True, True], "deals": 1}


def after(mode, hits):
    run = Run("s", mode, "slow")
    for hit in hits:
        run.count(hit)
    return run


def test_a_run_resumes_at_its_round():
    run = restore_run(RECORD)
    assert (run.phase, run.size, run.score, run.speed) == ("ready", 5, 7, "fast")


@given(st.lists(st.booleans(), max_size=13))
def test_a_span_run_comes_back_exactly(hits):
    run = after("span", hits)
    assert vars(restore_run(json.loads(json.dumps(run_record(run))))) == vars(run)


def test_reloading_does_not_show_the_same_sequence_again():
    run = after("classic", [True])
    run.deal()
    resumed = restore_run(run_record(run))
    resumed.deal()
    assert resumed.sequence != run.sequence and len(resumed.sequence) == 4


@pytest.mark.parametrize(
    "damage",
    [
        {"seed": ""},
        {"seed": 5},
        {"mode": "sideways"},
        {"speed": None},
        {"hits": [1]},
        {"hits": "true"},
        {"hits": [True, False]},
        {"mode": "span", "hits": [True] * 14},
        {"deals": -1},
        {"deals": "1"},
    ],
    ids=str,
)
def test_a_damaged_or_finished_run_is_not_resumed(damage):
    assert restore_run(RECORD | damage) is None


@pytest.mark.parametrize("record", [None, [], "run", 1, {}])
def test_what_is_no_record_is_not_resumed(record):
    assert restore_run(record) is None


def test_a_classic_result_is_measured_by_its_score():
    result = result_record(after("classic", [True, True, False]))
    assert result == {"mode": "classic", "speed": "slow", "score": 7, "longest": 4, "span": 450}
    assert is_whole(result | {"time": 1}, saves.RESULT_TEXTS, saves.RESULT_COUNTS)
    assert measure(result) == 7


def test_a_span_result_is_measured_in_hundredths():
    assert measure(result_record(after("span", [True] * 14))) == 1650
