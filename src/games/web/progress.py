"""The panel with the personal best, the chart, "Download CSV" and "Clear"."""

from games.fields import count_in, text_in
from games.history import CHARTED, alike, chart_points, csv, latest
from games.text import decimal
from games.web.browser import Reader, construct, document, window
from games.web.dom import find, on_click
from games.web.language import language, say
from games.web.results import Results


class Progress:
    def __init__(self, results: Results, measure: Reader) -> None:
        self.results = results
        self.measure = measure
        self.kind: dict[str, object] = {}
        self.unit = ""
        on_click("#download", self.download)
        on_click("#clear", self.erase)
        for news in ["storage", "focus"]:  # WebKit doesn't always tell of another tab's result.
            window.addEventListener(news, lambda event: self.draw())

    def show(self, kind: dict[str, object], caption: str, unit: str) -> None:
        """Chart the results of this kind. Fewer "attempts" are better; of any other unit, more."""
        self.kind = kind
        self.unit = unit
        find("#kind").textContent = caption
        self.draw()

    def draw(self) -> None:
        results = alike(self.results.whole(), self.kind)
        find("#chart-box").hidden = len(results) == 0
        if len(results) == 0:
            find("#best").textContent = say("no-results")
            return
        values = [self.measure(result) for result in results]
        best = number(self.unit, min(values) if self.unit == "attempts" else max(values))
        find("#best").textContent = say("best", say(f"unit-{self.unit}", best), len(values))
        values = [self.measure(result) for result in latest(results, CHARTED)]
        points = chart_points(values)
        find("#chart-line").setAttribute("d", "M" + "L".join(points))
        find("#chart-dots").setAttribute("d", "".join([f"M{point}h0" for point in points]))
        # Equal results lie on the middle line.
        flat = min(values) == max(values)
        find("#chart-high").textContent = "" if flat else number(self.unit, max(values))
        find("#chart-flat").textContent = number(self.unit, values[0]) if flat else ""
        find("#chart-low").textContent = "" if flat else number(self.unit, min(values))
        listed = "; ".join([number(self.unit, value) for value in values])
        find("#chart").setAttribute("aria-label", say("chart", listed))

    def download(self) -> None:
        texts = self.results.texts
        counts = self.results.counts
        rows = [[say(f"column-{key}") for keys in [["time"], texts, counts] for key in keys]]
        for result in self.results.whole():
            # Swedish is ISO 8601 in local time, which spreadsheets everywhere take for a date.
            row = [construct(window.Date, count_in(result, "time")).toLocaleString("sv")]
            row.extend([text_in(result, key) for key in texts])
            row.extend([number(key, count_in(result, key)) for key in counts])
            rows.append(row)
        blob = construct(window.Blob, [csv(language(), rows)], {"type": "text/csv"})
        address = window.URL.createObjectURL(blob)
        link = document.createElement("a")
        link.setAttribute("href", address)
        link.setAttribute("download", f"parlour-{self.results.game}.csv")
        link.click()
        window.setTimeout(lambda: window.URL.revokeObjectURL(address), 60000)

    def erase(self) -> None:
        if window.confirm(say("clear-sure")):
            self.results.erase()
            self.draw()


def number(unit: str, value: int) -> str:
    """A span is stored in hundredths."""
    return decimal(language(), value / 100, 2) if unit == "span" else str(value)
