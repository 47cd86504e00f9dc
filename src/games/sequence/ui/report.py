"""Digit span's report: the chosen person's runs with their notes, and everyone's latest span."""

from games.midend.life import MidEnd
from games.panels.whose import called
from games.results.csv import csv
from games.results.result import Result
from games.results.trend import Chart
from games.sequence.digits import BACKWARD, DIGIT_MODES
from games.sequence.game import SPAN, was_spoken
from games.sequence.trials import as_cell, read_trials
from games.text import decimal
from games.web.browser import Element, Event, document, window
from games.web.dates import day, moment, sortable
from games.web.dom import clone, element, find, find_in, on_click, set_text
from games.web.download import download
from games.web.language import say
from games.web.locales import device_mark, page_mark

PRINTED = 8  # So many runs fit on the page, with four charts and notes of the longest kind.
COLUMNS = "person time mode given trial length list answer right ms anew span note".split()


class Report:
    def __init__(self, midend: MidEnd) -> None:
        self.midend = midend
        self.ledger = midend.ledger
        self.people = midend.people
        self.own: list[Result] = []  # The newest first.
        find("#runs").addEventListener("input", self.on_note)
        on_click("#trials", self.download)
        on_click("#print-runs", lambda: window.print())

    def draw(self, runs: list[Result]) -> None:
        self.own = [run for run in runs[::-1] if run.person == self.people.chosen]
        find("#report").hidden = len(self.own) == 0
        find("#overview").hidden = len(runs) == 0
        rows = find("#runs")
        while len(rows.children) > len(self.own):
            rows.lastElementChild.remove()
        while len(rows.children) < len(self.own):
            rows.appendChild(clone("#run-row"))
        for row, run in zip(rows.children, self.own):
            draw_run(row, run)
        is_cut = len(self.own) > PRINTED
        set_text(find("#printed-runs"), say("printed-runs", PRINTED, len(self.own)) * is_cut)
        self.draw_charts()
        self.draw_overview(runs)

    def draw_charts(self) -> None:
        """One for each direction and way of giving, but for that on the page's own chart."""
        is_alike, settings = self.midend.game.scoring.is_alike, self.midend.play.settings
        others = [run for run in self.own[::-1] if not is_alike(run, settings)]
        kinds = sorted({kind_of(run) for run in others})
        charts = [chart_of([run for run in others if kind_of(run) == kind]) for kind in kinds]
        find("#other-charts").replaceChildren(*charts)
        find("#progress").classList.toggle("unprinted", 0 < len(self.own) == len(others))

    def draw_overview(self, runs: list[Result]) -> None:
        latest = {(run.person, run.texts["mode"]): run for run in runs}
        rows = []
        for person in self.people.everyone():
            found = [latest.get((person.id, mode)) for mode in DIGIT_MODES]
            if any([run is not None for run in found]):
                row = clone("#overview-row")
                for cell, text in zip(row.children, [called(person), *map(in_brief, found)]):
                    cell.textContent = text
                rows.append(row)
        find("#latest").replaceChildren(*rows)

    def on_note(self, event: Event) -> None:
        row = event.target.parentElement
        run = self.own[list(find("#runs").children).index(row)]
        run.texts["note"] = event.target.value
        find_in(row, ".printed").textContent = event.target.value
        is_saved = self.ledger.update(run, window.Date.now())
        set_text(find("#note-notice"), "" if is_saved else say("note-unsaved"))

    def download(self) -> None:
        name = called(self.people.current())
        rows = [[say(f"column-{key}") for key in COLUMNS]]
        for run in self.own[::-1]:
            rows.extend([[name, *row] for row in trial_rows(run)])
        download("parlour-digit-span.csv", "text/csv", csv(device_mark(), rows))


def span_of(run: Result) -> str:
    return SPAN.shown(page_mark(), run.counts["span"])


def how_given(run: Result) -> str:
    return say("given-spoken" if was_spoken(run) else "given-shown")


def kind_of(run: Result) -> str:
    return f"{say(run.texts['mode'])} · {how_given(run)}"


def chart_of(runs: list[Result]) -> Element:
    chart = Chart([run.time for run in runs], [run.counts["span"] for run in runs])
    figure = clone("#span-chart")
    days = " – ".join(list({day(time): True for time in [chart.first, chart.last]}))
    find_in(figure, "figcaption").textContent = f"{kind_of(runs[0])}\n{days}"
    find_in(figure, ".line").setAttribute("d", "M" + "L".join(chart.points()))
    find_in(figure, ".dots").setAttribute("d", "".join([f"M{at}h0" for at in chart.points()]))
    for label, value in zip(figure.querySelectorAll("text"), [chart.high, chart.low]):
        label.textContent = SPAN.shown(page_mark(), value)
        if chart.high == chart.low:  # Equal results lie on the middle line.
            label.setAttribute("y", "54")
    return figure


def in_brief(run: Result | None) -> str:
    return "–" if run is None else f"{span_of(run)} ({how_given(run)}, {day(run.time)})"


def draw_run(row: Element, run: Result) -> None:
    heading = f"{moment(run.time)} · {kind_of(run)}"
    two_misses = run.counts.get("two-misses", 0)
    find_in(row, "b").textContent = heading
    find_in(row, "span").textContent = say("spans", span_of(run), run.counts["longest"], two_misses)
    field = find_in(row, "input")
    field.setAttribute("aria-label", f"{say('column-note')}: {heading}")
    field.setAttribute("placeholder", say("column-note"))
    if field is not document.activeElement:
        field.value = run.texts.get("note", "")
    find_in(row, ".printed").textContent = field.value
    is_backward = run.texts["mode"] == BACKWARD
    lines = [
        say(
            "trial-line",
            as_cell(each.digits),
            as_cell(each.answer),
            say(["wrong", "hit"][each.is_right(is_backward)]),
            decimal(page_mark(), each.milliseconds / 1000, 1),
        )
        + (" " + say("trial-anew") if each.is_anew else "")
        for each in read_trials(run.texts.get("trials", ""))
    ]
    find_in(row, "summary").textContent = say("each-trial")
    find_in(row, "ol").replaceChildren(*[element("li", line) for line in lines])


def trial_rows(run: Result) -> list[list[str]]:
    """As COLUMNS, after the person."""
    mode = run.texts["mode"]
    span = SPAN.shown(device_mark(), run.counts["span"])
    return [
        [sortable(run.time), mode, "spoken" if was_spoken(run) else "shown", str(number + 1)]
        + [str(len(trial.digits)), as_cell(trial.digits), as_cell(trial.answer)]
        + [str(int(trial.is_right(mode == BACKWARD))), str(trial.milliseconds)]
        + [str(int(trial.is_anew)), span, run.texts.get("note", "")]
        for number, trial in enumerate(read_trials(run.texts.get("trials", "")))
    ]
