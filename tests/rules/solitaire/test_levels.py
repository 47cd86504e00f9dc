"""Graded deals, the daily deal and the record of games won."""

from hashlib import sha256

import pytest

from games.results.result import Result
from games.solitaire.daily import DAILY_LEVEL, daily_seed, read_day
from games.solitaire.game import duration
from games.solitaire.grader import PLAYS, WINS, Grader
from games.solitaire.record import Record, days_won, record_of
from games.solitaire.rules import Klondike
from support.klondike import casual_win, finished, wins

# Never renew these: links that people have shared would deal other cards.
PINS = {1: "cd0b221620b17af9", 3: "bab05ffb164b4e2d"}


@pytest.mark.parametrize("draw", PINS)
def test_the_grader_is_frozen_and_its_proofs_win(draw):
    record = []
    for level, (fewest, most) in WINS[draw].items():
        for seed in ["0", "1", daily_seed("2027-01-15")]:
            grader = finished(Grader(seed, draw, level))
            assert wins(Klondike(grader.deal, draw), grader.proof())
            assert grader.plays == PLAYS and fewest <= len(grader.wins) <= most
            record.append((grader.deal, grader.shuffles, grader.proof()))
    assert sha256(repr([DAILY_LEVEL, record]).encode()).hexdigest()[:16] == PINS[draw]


def test_another_strategy_wins_easy_deals_twice_as_often_as_hard_ones():
    """The benchmark has ten times the deals, and draw three, which is slow to grade here."""

    def won(level):
        deals = [finished(Grader(str(seed), 1, level)).deal for seed in range(20)]
        return sum(casual_win(Klondike(deal, 1)) for deal in deals)

    assert won("easy") >= max(2 * won("hard"), 5)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        (" 2027/1/5 ", "2027-01-05"),
        ("2028.02.29", "2028-02-29"),
        ("2000-02-29", "2000-02-29"),
        *[(text, "") for text in ["2100-02-29", "2027-04-31", "2027-13-01", "15. 1. 2027", "x"]],
    ],
)
def test_a_day_is_read_only_if_there_is_one(text, day):
    assert read_day(text) == day


def result(deals, is_given_up=False, daily="", **counts):
    made = Result("", 0, "", {"deals": deals, "draw": "1", "daily": daily}, counts)
    made.is_given_up = is_given_up
    return made


def test_wins_from_before_losses_were_kept_are_counted_apart():
    results = [
        result("easy", moves=90),
        result("easy", seconds=5, daily="2027-01-15"),
        result("easy", True, seconds=0, daily="2027-01-16"),
        result("hard", seconds=5),
    ]
    assert record_of(results, "", "easy", "1") == Record(played=2, won=1, earlier=1)
    assert record_of(results, "", "easy", "3") == Record(0, 0, 0)
    assert days_won(results, "") == {"2027-01-15"}
    assert [duration(5), duration(3661)] == ["0:05", "61:01"]


def test_a_day_that_is_won_is_never_lost_too():
    texts = {"deals": "medium", "draw": "1", "daily": "2027-01-15"}
    results = [Result(str(time), time, "Ana", texts, {"seconds": 1}) for time in range(3)]
    results[0].is_given_up = results[2].is_given_up = True
    assert record_of(results, "Ana", "medium", "1") == Record(played=1, won=1, earlier=0)
    assert days_won(results, "Bor") == set()
