"""The report's charts, which can be read on paper: with a scale, values and dates."""

from games.measure import Measure
from games.results.result import Result
from games.sequence.plot import BOTTOM, LEFT, RIGHT, Plot
from games.sequence.ui.runs import kind_of
from games.web.browser import Element
from games.web.dates import day
from games.web.dom import clone, find_in
from games.web.language import say
from games.web.locales import page_mark

MOST_VALUES = 10
MOST_DATES = 3


def chart_of(runs: list[Result], measure: Measure) -> Element:
    """Of runs of one kind, oldest first."""
    unit: int = 10**measure.places
    plot = Plot([measure.value(run) for run in runs], unit)
    figure = clone("#span-chart")
    title = say(measure.unit.replace("unit-", "column-"))
    find_in(figure, "figcaption").textContent = f"{kind_of(runs[0])}: {title}"
    grid = "".join([f"M{LEFT} {plot.up(level)}H{RIGHT}" for level in plot.levels])
    find_in(figure, ".grid").setAttribute("d", grid)
    find_in(figure, ".line").setAttribute("d", "M" + "L".join(plot.points()))
    find_in(figure, ".dots").setAttribute("d", "".join([f"M{at}h0" for at in plot.points()]))
    shown = [measure.shown(page_mark(), value) for value in plot.values]
    find_in(figure, "svg").setAttribute("aria-label", say("chart", "; ".join(shown)))
    levels = [(LEFT - 6, plot.up(level) + 4, str(level // unit)) for level in plot.levels]
    values = [
        (plot.across(place), plot.up(plot.values[place]) - 7, shown[place])
        for place in plot.labelled(MOST_VALUES)
    ]
    dated = plot.labelled(MOST_DATES)
    dates = [(plot.across(place), BOTTOM + 18, day(runs[place].time)) for place in dated]
    ticks = "".join([f"M{plot.across(place)} {BOTTOM}v5" for place in dated])
    find_in(figure, ".ticks").setAttribute("d", ticks)
    for group, labels in [(".levels", levels), (".values", values), (".dates", dates)]:
        write(find_in(figure, group), labels)
    return figure


def write(group: Element, labels: list[tuple[int, int, str]]) -> None:
    """The group holds one <text> as a pattern."""
    nodes = []
    for x, y, text in labels:
        node = group.firstElementChild.cloneNode(True)
        node.setAttribute("x", str(x))
        node.setAttribute("y", str(y))
        node.textContent = text
        nodes.append(node)
    group.replaceChildren(*nodes)
