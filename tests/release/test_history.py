"""Past results: keeping, comparing and charting them."""

from hypothesis import given
from hypothesis import strategies as st

from games import history
from games.history import KEPT, alike, chart_points, is_whole, latest


def test_the_last_thousand_results_are_kept():
    assert latest(list(range(1003)), KEPT) == list(range(3, 1003))
    assert latest([1, 2], KEPT) == [1, 2]


def test_a_result_needs_its_time_and_every_field():
    result = {"time": 1760000000000, "mode": "", "score": 0}
    assert is_whole(result, ["mode"], ["score"])
    for key in result:
        assert not is_whole({**result, key: None}, ["mode"], ["score"])
    assert not is_whole("result", [], [])


def test_like_is_compared_with_like():
    results = [{"deck": "", "pairs": 2}, {"deck": "", "pairs": 3}, {"deck": "a", "pairs": 2}, {}]
    assert alike(results, {"deck": "", "pairs": 2}) == results[:1]


def test_the_chart_runs_left_to_right_with_the_largest_on_top():
    assert chart_points([3, 12, 7]) == ["40,90", "136,10", "232,54"]


def test_one_result_or_equal_results_lie_on_the_middle_line():
    assert chart_points([7]) == ["136,50"]
    assert chart_points([0, 0]) == ["40,50", "232,50"]


@given(st.lists(st.integers(0, 10**15), min_size=1, max_size=history.CHARTED))
def test_points_stay_in_the_drawing_area(values):
    for point in chart_points(values):
        x, y = map(int, point.split(","))
        assert history.LEFT <= x <= history.RIGHT and history.TOP <= y <= history.BOTTOM
