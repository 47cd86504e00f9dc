"""A measured run in words: its row in the report, and its trials for a spreadsheet."""

from games.results.result import Result
from games.sequence.blocks import BLOCK_MODES, BLOCKS_BACK
from games.sequence.digits import BACKWARD
from games.sequence.game import SPAN, measures_of, was_spoken
from games.sequence.trials import Trial, as_cell, read_trials
from games.text import decimal
from games.web.browser import Element, document
from games.web.dates import day, moment, sortable
from games.web.dom import element, find_in
from games.web.language import say
from games.web.locales import device_mark, page_mark

COLUMNS = (
    "person time mode given trial length list answer right ms anew span note block-span block-total"
)


def is_blocks(run: Result) -> bool:
    return run.texts["mode"] in BLOCK_MODES


def is_right(run: Result, trial: Trial) -> bool:
    return trial.is_right(run.texts["mode"] in (BACKWARD, BLOCKS_BACK))


def kind_of(run: Result) -> str:
    mode = say(run.texts["mode"])
    given = say("given-spoken" if was_spoken(run) else "given-shown")
    return mode if is_blocks(run) else f"{mode} · {given}"


def in_brief(run: Result) -> str:
    measure = measures_of(run.texts["mode"])[0]
    return f"{kind_of(run)}: {measure.shown(page_mark(), measure.value(run))} ({day(run.time)})"


def scores(run: Result) -> str:
    counts = run.counts
    if is_blocks(run):
        lines = [say("block-scores", counts["longest"], counts["score"])]
    else:
        span = SPAN.shown(page_mark(), counts["span"])
        lines = [say("spans", span, counts["longest"], counts.get("two-misses", 0))]
    if counts.get("repeats", 0) > 0:
        lines.append(say("practice-repeats", counts["repeats"]))
    if run.texts.get("feedback", "") == "on":
        lines.append(say("had-feedback"))
    return " ".join(lines)


def trial_line(run: Result, trial: Trial) -> Element:
    verdict = say("hit" if is_right(run, trial) else "wrong")
    seconds = decimal(page_mark(), trial.milliseconds / 1000, 1)
    line = say("trial-line", as_cell(trial.digits), as_cell(trial.answer), verdict, seconds)
    node = element("li", f"{line} {say('trial-anew')}" if trial.is_anew else line)
    node.classList.toggle("missed", not is_right(run, trial))
    return node


def draw_run(row: Element, run: Result) -> None:
    heading = f"{moment(run.time)} · {kind_of(run)}"
    find_in(row, "b").textContent = heading
    find_in(row, '[type="checkbox"]').setAttribute("aria-label", f"{say('print-runs')}: {heading}")
    find_in(row, "span").textContent = scores(run)
    field = find_in(row, ".field")
    field.setAttribute("aria-label", f"{say('column-note')}: {heading}")
    field.setAttribute("placeholder", say("column-note"))
    if field is not document.activeElement:
        field.value = run.texts.get("note", "")
    find_in(row, ".printed").textContent = field.value
    trials = read_trials(run.texts.get("trials", ""))
    find_in(row, "ol").replaceChildren(*[trial_line(run, trial) for trial in trials])


def trial_rows(name: str, runs: list[Result]) -> list[list[str]]:
    """With their heading."""
    rows = [[say(f"column-{key}") for key in COLUMNS.split()]]
    for run in runs:
        counts = run.counts
        given = "spoken" if was_spoken(run) else "shown"
        span = "" if is_blocks(run) else SPAN.shown(device_mark(), counts["span"])
        blocks = [str(counts["longest"]), str(counts["score"])] if is_blocks(run) else ["", ""]
        for number, trial in enumerate(read_trials(run.texts.get("trials", ""))):
            rows.append(
                [name, sortable(run.time), run.texts["mode"], given, str(number + 1)]
                + [str(len(trial.digits)), as_cell(trial.digits), as_cell(trial.answer)]
                + [str(int(is_right(run, trial))), str(trial.milliseconds)]
                + [str(int(trial.is_anew)), span, run.texts.get("note", ""), *blocks]
            )
    return rows
