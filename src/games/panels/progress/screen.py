"""One person's results with the board's settings: best, chart, list, CSV and Clear."""

from collections.abc import Callable

from games.midend.life import MidEnd
from games.panels.progress.chart import draw_chart
from games.panels.progress.rows import ResultRows
from games.panels.progress.spreadsheet import download_results
from games.panels.whose import called
from games.results.result import Result
from games.results.trend import range_start
from games.store.person import Person
from games.web.browser import Action, document, window
from games.web.dom import find, on_click, option, set_text
from games.web.language import say


class ProgressScreen:
    """`changed` must lead to `draw`."""

    def __init__(self, midend: MidEnd, changed: Action) -> None:
        self.midend = midend
        self.ledger = midend.ledger
        self.people = midend.people
        self.changed = changed
        self.rows = ResultRows(midend.ledger, midend.people, changed)
        self.viewed = self.playing = midend.people.chosen  # Ids. Looking changes no game.
        find("#viewed").addEventListener("change", lambda event: self.view(event.target.value))
        on_click("#download", self.download)
        on_click("#clear", self.erase)
        find("#range").addEventListener("change", lambda event: changed())

    def view(self, id: str) -> None:
        self.viewed = id
        self.changed()

    def person(self) -> Person:
        """Whose results are on show: the player's, until someone else's are asked for."""
        playing = self.people.current()
        if playing.id != self.playing:
            self.viewed = self.playing = playing.id
        return self.people.get(self.viewed) or playing

    def draw_menu(self) -> None:
        everyone = self.people.everyone()
        find("#viewed-row").hidden = len(everyone) == 1
        find("#viewed").replaceChildren(*[option(each.id, called(each)) for each in everyone])
        find("#viewed").value = self.person().id

    def draw(self, caption: str, describe: Callable[[Result], str]) -> list[Result]:
        """Returns everyone's results."""
        results = self.ledger.results()
        scoring = self.midend.game.scoring
        settings = self.midend.play.settings
        self.draw_menu()
        own = [result for result in self.own(results) if not result.is_given_up]
        alike = [result for result in own if scoring.is_alike(result, settings)]
        since = range_start(find("#range").value, window.Date.now())
        measure = scoring.measure(settings)
        set_text(find("#kind"), caption)
        draw_chart([result for result in alike if scoring.is_fair(result)], measure, since)
        if len(alike) > 0 and not any([scoring.is_fair(result) for result in alike]):
            set_text(find("#best"), say("no-best"))
        self.rows.draw([result for result in alike if result.time >= since], measure, describe)
        notices = ["results-unread"] if len(self.ledger.troubled()) > 0 else []
        notices.extend(["results-unsaved"] if len(self.ledger.unsaved) > 0 else [])
        set_text(find("#progress-notice"), " ".join([say(notice) for notice in notices]))
        find("#range-row").hidden = len(alike) == 0
        find("#keeping-results").hidden = len(self.own(results)) + len(notices) == 0
        for warning in document.querySelectorAll("#backup-why"):
            warning.hidden = len(results) == 0
        return results

    def own(self, results: list[Result]) -> list[Result]:
        id = self.person().id
        return [result for result in results if result.person == id]

    def download(self) -> None:
        game = self.midend.game
        download_results(game.name, game.scoring, self.person(), self.ledger.results())

    def erase(self) -> None:
        person = self.person()
        count = len(self.own(self.ledger.results()))
        if window.confirm(say("clear-every", called(person), count)):
            self.ledger.erase(person.id)
            self.changed()
            find("#progress-title").focus()
