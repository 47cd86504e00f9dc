"""The list of results, in which one can be deleted or moved to someone else."""

from collections.abc import Callable

from games.measure import Measure
from games.panels.progress.chart import in_words
from games.panels.whose import called
from games.results.ledger import Ledger
from games.results.result import Result
from games.store.people import Household
from games.web.address import random_text
from games.web.browser import Action, Element, Event, window
from games.web.dates import moment
from games.web.dom import announce, clone, find, find_in, on_click, option, set_text
from games.web.language import say

FIRST_ROWS = 10


class ResultRows:
    def __init__(self, ledger: Ledger, people: Household, changed: Action) -> None:
        self.ledger = ledger
        self.people = people
        self.changed = changed
        self.node = find("#results")
        self.shown: list[Result] = []
        self.most = FIRST_ROWS
        self.node.addEventListener("click", self.on_delete)
        self.node.addEventListener("change", self.on_move)
        on_click("#more-results", self.show_more)

    def draw(
        self, results: list[Result], measure: Measure, describe: Callable[[Result], str]
    ) -> None:
        """The newest first. Rows that stay keep their nodes, and so the focus."""
        find("#each-result").hidden = len(results) == 0
        find("#more-results").hidden = len(results) <= self.most
        self.shown = results[::-1][: self.most]
        while len(self.node.children) > len(self.shown):
            self.node.lastElementChild.remove()
        while len(self.node.children) < len(self.shown):
            self.node.appendChild(clone("#result-row"))
        for row, result in zip(self.node.children, self.shown):
            others = [each for each in self.people.everyone() if each.id != result.person]
            find_in(row, "span").textContent = moment(result.time)
            find_in(row, "b").textContent = in_words(measure, measure.value(result))
            find_in(row, "small").textContent = describe(result)
            find_in(row, "button").setAttribute(
                "aria-label", f"{say('delete-result')}: {told(row)}"
            )
            menu = find_in(row, "select")
            menu.hidden = len(others) == 0
            menu.setAttribute("aria-label", f"{say('move-result')} {told(row)}")
            choices = [option(f"to:{other.id}", called(other)) for other in others]
            menu.replaceChildren(option("", say("move-result")), *choices)

    def show_more(self) -> None:
        """The button may go, so the focus moves to the first of the new rows."""
        first = self.most
        self.most *= 4
        self.changed()
        find_in(self.node.children[first], "button").focus()

    def result_in(self, row: Element) -> Result:
        return self.shown[list(self.node.children).index(row)]

    def on_delete(self, event: Event) -> None:
        row = event.target.parentElement
        if event.target.matches("button") and window.confirm(say("delete-result-sure", told(row))):
            self.ledger.remove(self.result_in(row).id)
            self.redraw(row)

    def on_move(self, event: Event) -> None:
        """It asks first, since an arrow key changes a menu too."""
        row = event.target.parentElement
        heir = self.people.get(event.target.value[len("to:") :])
        event.target.value = ""
        if heir is None or not window.confirm(say("move-sure", told(row), called(heir))):
            return
        if self.ledger.move(self.result_in(row), heir.id, window.Date.now(), random_text()):
            announce(say("moved-result", called(heir)))
            self.redraw(row)
        else:
            set_text(find("#progress-notice"), say("not-changed"))

    def redraw(self, row: Element) -> None:
        self.changed()
        if not row.isConnected:
            find("#progress-title").focus()


def told(row: Element) -> str:
    return f"{find_in(row, 'span').textContent}, {find_in(row, 'b').textContent}"
