"""The ledger, its people, and the chart's trend."""

import json
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.trend import DAY, Chart, range_start
from support.midend import Disk, finish, opened


def old_list(*rows):
    return Disk({"toy.results": json.dumps({"format": 1, "results": list(rows)})})


def row(points):
    return {"size": "m", "points": points, "time": 5}


def seen(midend):
    return [(result.person, result.counts["points"]) for result in midend.ledger.results()]


def test_the_old_list_goes_whole_and_in_order_to_the_first_person():
    disk = old_list(*map(row, range(1000)))
    midend = opened(disk)
    midend.people.choose("Ana")
    finish(midend, 7)
    assert seen(midend) == [*(("", points) for points in range(1000)), ("Ana", 7)]
    assert "toy.results" not in disk and seen(opened(disk)) == seen(midend)


def test_the_old_list_stays_until_there_is_room_to_unpack_it():
    disk = old_list(row(1), row(1))
    disk.is_full = True
    assert len(seen(opened(disk))) == 2 and "toy.results" in disk
    disk.is_full = False
    assert len(seen(opened(disk))) == 2 and "toy.results" not in disk


def test_a_damaged_row_costs_no_other_and_the_list_is_copied():
    disk = old_list(row(1), row("x"), None, row(2))
    text = disk["toy.results"]
    midend = opened(disk)
    assert seen(midend) == [("", 1), ("", 2)] and midend.ledger.troubled() == ["toy.results"]
    assert json.loads(disk["toy.results.damaged"])["text"] == text


def test_windows_that_have_not_seen_each_others_writes_lose_nothing():
    windows = [Disk() for _ in range(16)]
    for points, disk in enumerate(windows):
        finish(opened(disk), points)
    merged = Disk({key: text for disk in windows for key, text in disk.items()})
    assert seen(opened(merged)) == [("", points) for points in range(16)]


def test_points_lie_by_their_dates():
    assert Chart([0, DAY, 4 * DAY], [3, 12, 7]).points() == ["40,90", "88,10", "232,54"]
    assert Chart([5], [3]).points() == ["136,50"]
    assert [range_start(name, 400 * DAY) // DAY for name in ("week", "year", "all")] == [393, 35, 0]


@given(st.dictionaries(st.integers(0, 3000), st.integers(0, 500), min_size=1))
def test_the_trend_is_the_least_squares_line(scores):
    times = [1_700_000_000_000 + day * DAY for day in sorted(scores)]
    values = [scores[day] for day in sorted(scores)]
    expected = []
    if len(values) >= 5:
        slope, start = statistics.linear_regression(times, values)
        expected = [start + slope * times[0], start + slope * times[-1]]
    assert Chart(times, values).trend() == pytest.approx(expected, abs=1e-3)


@given(st.dictionaries(st.integers(0, 3000), st.integers(0, 500), min_size=5))
def test_the_trend_line_stays_on_the_chart(scores):
    chart = Chart([day * DAY for day in sorted(scores)], [scores[day] for day in sorted(scores)])
    ends = [tuple(map(int, point.split(","))) for point in chart.trend_points()]
    assert len(ends) == 2 and all(40 <= x <= 232 and 10 <= y <= 90 for x, y in ends)
