"""A game's past results: which to keep, which to compare, their chart and their CSV file."""

from games.fields import count_in, field

KEPT = 1000
CHARTED = 30
# The chart's drawing area, inside the viewBox of #chart.
LEFT = 40
RIGHT = 232
TOP = 10
BOTTOM = 90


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


def csv(language: str, rows: list[list[str]]) -> str:
    """Spreadsheets want the byte order mark, and `;` wherever the comma is the decimal mark."""
    separator = "," if language == "en" else ";"
    lines = [separator.join([csv_cell(cell) for cell in row]) + "\r\n" for row in rows]
    return "\ufeff" + "".join(lines)


def csv_cell(text: str) -> str:
    if text != "" and text[0] in "=+-@\t\r":
        text = "'" + text  # Or a spreadsheet would run it as a formula.
    if any([mark in text for mark in '",;\r\n']):
        return '"' + text.replace('"', '""') + '"'
    return text
