"""The report: one person's measured runs with their notes, and everyone's latest spans."""

from games.midend.life import MidEnd
from games.panels.progress.spreadsheet import download_rows
from games.panels.whose import called
from games.results.result import Result
from games.sequence.blocks import BLOCK_MODES
from games.sequence.game import MEASURED_MODES, measures_of
from games.sequence.ui.charts import chart_of
from games.sequence.ui.runs import draw_run, in_brief, kind_of, trial_rows
from games.store.person import Person
from games.web.browser import Event, window
from games.web.dom import clone, element, find, find_in, on_click, set_text
from games.web.language import say


class ClientReport:
    def __init__(self, midend: MidEnd) -> None:
        self.midend = midend
        self.ledger = midend.ledger
        self.people = midend.people
        self.client = self.people.current()
        self.own: list[Result] = []  # Theirs, the newest first.
        self.left_out: set[str] = set()  # The ids of the runs that are not to be printed.
        find("#runs").addEventListener("input", self.on_input)
        find("#print-all").addEventListener("change", self.on_all)
        on_click("#trials", self.download)
        on_click("#print-runs", lambda: window.print())

    def draw(self, results: list[Result], client: Person) -> None:
        """Given everyone's."""
        runs = [result for result in results if result.texts["mode"] in MEASURED_MODES]
        self.client = client
        self.own = [run for run in runs[::-1] if run.person == client.id]
        find("#report").hidden = len(self.own) == 0
        find("#overview").hidden = len(runs) == 0
        find("#progress").classList.toggle("unprinted", len(self.own) > 0)
        set_text(find("#client"), called(client))
        rows = find("#runs")
        while len(rows.children) > len(self.own):
            rows.lastElementChild.remove()
        while len(rows.children) < len(self.own):
            rows.appendChild(clone("#run-row"))
        for row, run in zip(rows.children, self.own):
            draw_run(row, run)
        self.draw_chosen()
        self.draw_overview(runs)

    def draw_chosen(self) -> None:
        """The charts are of the runs that are to be printed, with each kind apart."""
        chosen = [run for run in self.own[::-1] if run.id not in self.left_out]
        for row, run in zip(find("#runs").children, self.own):
            row.classList.toggle("unprinted", run.id in self.left_out)
            find_in(row, '[type="checkbox"]').checked = run.id not in self.left_out
        is_all = len(chosen) == len(self.own)
        find("#print-all").checked = is_all
        find("#print-runs").disabled = len(chosen) == 0
        find("#block-map").hidden = not any([run.texts["mode"] in BLOCK_MODES for run in chosen])
        count = "" if is_all else say("printed-runs", len(chosen), len(self.own))
        set_text(find("#printed-runs"), count)
        charts = []
        for kind in sorted({kind_of(run) for run in chosen}):
            alike = [run for run in chosen if kind_of(run) == kind]
            charts.extend([chart_of(alike, each) for each in measures_of(alike[0].texts["mode"])])
        find("#charts").replaceChildren(*charts)

    def draw_overview(self, runs: list[Result]) -> None:
        latest = {(run.person, run.texts["mode"]): run for run in runs}
        rows = []
        for person in self.people.everyone():
            found = [latest.get((person.id, mode)) for mode in MEASURED_MODES]
            lines = [element("dd", in_brief(run)) for run in found if run is not None]
            if len(lines) > 0:
                name = element("dt", called(person))
                name.setAttribute("translate", "no")
                rows.extend([name, *lines])
        find("#latest").replaceChildren(*rows)

    def on_input(self, event: Event) -> None:
        row = next(row for row in find("#runs").children if row.contains(event.target))
        run = self.own[list(find("#runs").children).index(row)]
        if event.target.matches('[type="checkbox"]'):
            self.left_out ^= {run.id}
            self.draw_chosen()
            return
        run.texts["note"] = event.target.value
        find_in(row, ".printed").textContent = event.target.value
        is_saved = self.ledger.update(run, window.Date.now())
        set_text(find("#note-notice"), "" if is_saved else say("note-unsaved"))

    def on_all(self, event: Event) -> None:
        self.left_out = set() if event.target.checked else {run.id for run in self.own}
        self.draw_chosen()

    def download(self) -> None:
        download_rows("trials", self.client, trial_rows(called(self.client), self.own[::-1]))
