"""The chart, "Download CSV" and "Clear", for a page that doesn't use the mid-end."""

from games.measure import Measure, Scoring
from games.panels.progress.chart import draw_chart
from games.panels.progress.spreadsheet import download_csv
from games.panels.progress.words import WORDS
from games.released.history import alike, is_whole
from games.released.web.results import Results, flat
from games.results import Result
from games.text import decimal
from games.web.browser import Reader, window
from games.web.dom import find, on_click
from games.web.language import language, learn, say


class Progress:
    def __init__(self, results: Results, measure: Reader) -> None:
        learn(WORDS)
        self.results = results
        self.measure = measure
        self.kind: dict[str, object] = {}
        self.unit = ""
        on_click("#download", self.download)
        on_click("#clear", self.erase)
        for news in ["storage", "focus"]:
            window.addEventListener(news, lambda event: self.draw())

    def show(self, kind: dict[str, object], caption: str, unit: str) -> None:
        """Chart the results of this kind. Fewer "attempts" are better; of any other unit, more."""
        self.kind = kind
        self.unit = unit
        find("#kind").textContent = caption
        self.draw()

    def measured(self) -> Measure:
        places = 2 if self.unit == "span" else 0
        is_less = self.unit == "attempts"
        return Measure(self.unit, lambda result: self.measure(flat(result)), is_less, places)

    def whole(self) -> list[Result]:
        texts = self.results.texts
        counts = self.results.counts
        results = self.results.ledger.results()
        return [result for result in results if is_whole(flat(result), texts, counts)]

    def draw(self) -> None:
        results = [result for result in self.whole() if len(alike([flat(result)], self.kind)) > 0]
        draw_chart(results, self.measured(), 0)

    def download(self) -> None:
        scoring = Scoring(self.results.texts, self.results.counts, lambda _: self.measured())
        scoring.cell = cell
        download_csv(self.results.game, scoring, self.whole(), False)

    def erase(self) -> None:
        if window.confirm(say("clear-sure")):
            self.results.erase()
            self.draw()


def cell(spoken: str, result: Result, key: str) -> str:
    return result.texts[key] if key in result.texts else number(key, result.counts[key])


def number(unit: str, value: int) -> str:
    """A span is stored in hundredths."""
    return decimal(language(), value / 100, 2) if unit == "span" else str(value)
