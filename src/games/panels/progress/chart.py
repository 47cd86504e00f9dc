"""The personal best, and the chart with its dates and its trend."""

from games.measure import Measure
from games.results.result import Result
from games.results.trend import CHARTED, FEWEST_FOR_TREND, Chart
from games.text import decimal
from games.web.browser import document
from games.web.dates import day
from games.web.dom import find, set_each
from games.web.language import say
from games.web.locales import page_mark


def in_words(measure: Measure, value: int) -> str:
    return say(measure.unit, measure.shown(page_mark(), value))


def draw_chart(results: list[Result], measure: Measure, since: int) -> None:
    """The best is that of all the results. The chart leaves out those before `since`."""
    charted = [result for result in results if result.time >= since]
    find("#chart-box").hidden = len(charted) == 0
    if len(results) == 0:
        find("#best").textContent = say("no-results")
        set_each("#trend", "")
        return
    best = measure.best([measure.value(result) for result in results])
    find("#best").textContent = say("best", in_words(measure, best), len(results))
    if len(charted) == 0:
        set_each("#trend", say("none-in-range"))
        return
    chart = Chart([each.time for each in charted], [measure.value(each) for each in charted])
    points = chart.points()
    find("#chart-line").setAttribute("d", "M" + "L".join(points))
    find("#chart-dots").setAttribute("d", "".join([f"M{point}h0" for point in points]))
    find("#chart").classList.toggle("crowded", len(points) > CHARTED)
    draw_axes(chart, measure)
    draw_trend(chart, measure)


def draw_axes(chart: Chart, measure: Measure) -> None:
    is_flat = chart.low == chart.high  # Equal results lie on the middle line.
    find("#chart-high").textContent = "" if is_flat else measure.shown(page_mark(), chart.high)
    find("#chart-flat").textContent = measure.shown(page_mark(), chart.low) if is_flat else ""
    find("#chart-low").textContent = "" if is_flat else measure.shown(page_mark(), chart.low)
    first = day(chart.first)
    last = day(chart.last)
    set_each("#chart-first", "" if first == last else first)
    set_each("#chart-day", first if first == last else "")
    set_each("#chart-last", "" if first == last else last)
    latest = chart.values[max(0, len(chart.values) - CHARTED) :]
    listed = "; ".join([measure.shown(page_mark(), value) for value in latest])
    find("#chart").setAttribute("aria-label", say("chart", listed))
    set_each("#chart-dates", say("chart-dates", first, last))


def draw_trend(chart: Chart, measure: Measure) -> None:
    ends = chart.trend()
    path = "M0 0"
    text = say("no-trend", FEWEST_FOR_TREND)
    if len(ends) > 0:
        path = "M" + "L".join(chart.trend_points())
        values = [max(0, end) / 10**measure.places for end in ends]
        shown = [decimal(page_mark(), value, max(1, measure.places)) for value in values]
        text = say("trend", shown[0], shown[1])
    for line in document.querySelectorAll("#chart-trend"):
        line.setAttribute("d", path)
    set_each("#trend", text)
