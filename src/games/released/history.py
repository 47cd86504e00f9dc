"""A game's past results: which to keep, which to compare, their chart and their CSV file."""

from games.fields import count_in, field
from games.trend import BOTTOM, LEFT, RIGHT, TOP

KEPT = 1000


def latest(results: list[object], count: int) -> list[object]:
    return results[len(results) - count :] if len(results) > count else results


def is_whole(result: object, texts: list[str], counts: list[str]) -> bool:
    """Does the result have its time, and all these text and number fields?"""
    return (
        count_in(result, "time") >= 0
        and all([isinstance(field(result, key), str) for key in texts])
        and all([count_in(result, key) >= 0 for key in counts])
    )


def alike(results: list[object], settings: dict[str, object]) -> list[object]:
    for key in settings:
        results = [result for result in results if str(field(result, key)) == str(settings[key])]
    return results


def chart_points(values: list[int]) -> list[str]:
    """An "x,y" for each value, left to right, with the largest at the top."""
    low = min(values)
    high = max(values)
    points = []
    for index, value in enumerate(values):
        across = index / (len(values) - 1) if len(values) > 1 else 0.5
        up = (value - low) / (high - low) if high > low else 0.5
        points.append(
            f"{round(LEFT + across * (RIGHT - LEFT))},{round(BOTTOM - up * (BOTTOM - TOP))}"
        )
    return points
