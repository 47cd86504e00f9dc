"""The ledger, its people, and the chart's trend."""

import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.results.trend import DAY, Chart, range_start
from support.midend import Disk, finish, opened


def seen(midend):
    return [(result.person, result.counts["points"]) for result in midend.ledger.results()]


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
