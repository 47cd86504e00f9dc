"""One person's results with the board's settings: best, chart, list, CSV and Clear."""

from collections.abc import Callable

from games.measure import Measure
from games.panels.progress.chart import draw_chart, in_words
from games.panels.progress.spreadsheet import download_csv
from games.panels.progress.words import WORDS
from games.released.midend import Midend
from games.released.panels.progress.people import PeopleForm, called
from games.results import Result
from games.trend import range_start
from games.web.browser import Event, window
from games.web.dates import moment
from games.web.dom import clone, find, find_in, on_click, set_text
from games.web.language import learn, say

ROWS = 10


class Progress:
    def __init__(self, midend: Midend, caption: Callable[[], str]) -> None:
        self.midend = midend
        self.ledger = midend.ledger
        self.caption = caption
        self.results: list[Result] = []
        self.rows = ROWS
        self.people = PeopleForm(midend, self.refresh)
        on_click("#download", self.download)
        on_click("#clear", self.erase)
        on_click("#more-results", self.show_more)
        find("#range").addEventListener("change", lambda event: self.draw())
        find("#results").addEventListener("click", self.on_delete)
        window.addEventListener("storage", self.on_storage)
        # WebKit doesn't always tell of another tab's result.
        window.addEventListener("focus", lambda event: self.refresh())
        self.refresh()

    def on_storage(self, event: Event) -> None:
        """Not for each move of another tab's game."""
        if not event.key or ".result" in event.key or ".people." in event.key:
            self.refresh()

    def refresh(self) -> None:
        self.results = self.ledger.results()
        self.people.draw(self.results)
        notices = ["results-unread"] if len(self.ledger.troubled()) > 0 else []
        notices.extend(["results-unsaved"] if len(self.ledger.unsaved) > 0 else [])
        set_text(find("#progress-notice"), " ".join([say(notice) for notice in notices]))
        self.draw()

    def own(self) -> list[Result]:
        return [result for result in self.results if result.person == self.midend.people.chosen]

    def draw(self) -> None:
        scoring = self.midend.game.scoring
        settings = self.midend.play.settings
        alike = [result for result in self.own() if scoring.is_alike(result, settings)]
        since = range_start(find("#range").value, window.Date.now())
        find("#kind").textContent = self.caption()
        find("#range-row").hidden = len(alike) == 0
        measure = scoring.measure(settings)
        draw_chart(alike, measure, since)
        self.draw_list([result for result in alike if result.time >= since], measure)

    def draw_list(self, results: list[Result], measure: Measure) -> None:
        """The newest first. Rows that stay keep their nodes, and so the focus."""
        find("#each-result").hidden = len(results) == 0
        find("#more-results").hidden = len(results) <= self.rows
        shown = results[::-1][: self.rows]
        rows = find("#results")
        while len(rows.children) > len(shown):
            rows.lastElementChild.remove()
        while len(rows.children) < len(shown):
            rows.appendChild(clone("#result-row"))
        for index, result in enumerate(shown):
            row = rows.children[index]
            when = moment(result.time)
            score = in_words(measure, measure.value(result))
            find_in(row, "span").textContent = when
            find_in(row, "b").textContent = score
            button = find_in(row, "button")
            button.value = result.id
            button.setAttribute("aria-label", f"{say('delete-result')}: {when}, {score}")

    def show_more(self) -> None:
        """The button may go, so the focus moves to the first of the new rows."""
        first = self.rows
        self.rows *= 4
        self.draw()
        find_in(find("#results").children[first], "button").focus()

    def on_delete(self, event: Event) -> None:
        button = event.target.closest("button")
        if button is None:
            return
        row = button.parentElement
        which = f"{find_in(row, 'span').textContent}, {find_in(row, 'b').textContent}"
        if window.confirm(say("delete-result-sure", which)):
            self.ledger.remove(button.value)
            self.refresh()
            if not button.isConnected:
                find("#progress-title").focus()

    def download(self) -> None:
        game = self.midend.game
        download_csv(game.name, game.scoring, self.ledger.results(), True)

    def erase(self) -> None:
        person = self.midend.people.chosen
        if window.confirm(say("clear-every", called(person), len(self.own()))):
            self.ledger.erase(person)
            self.refresh()


def start() -> type[Progress]:
    learn(WORDS)
    return Progress
