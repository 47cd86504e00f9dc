"""One person's results as a CSV file."""

from games.measure import Scoring
from games.panels.whose import called
from games.results.csv import csv
from games.results.result import Result
from games.store.person import Person
from games.web.dates import sortable
from games.web.download import download
from games.web.language import say
from games.web.locales import device_mark


def download_results(game: str, scoring: Scoring, person: Person, results: list[Result]) -> None:
    """Of everyone's `results`, only this person's."""
    keys = scoring.texts + scoring.counts
    rows = [[say(f"column-{key}") for key in ["time", *keys, "person", *scoring.extras]]]
    for result in results:
        if result.person == person.id:
            cells = [scoring.cell(device_mark(), result, key) for key in keys]
            extras = [scoring.cell(device_mark(), result, key) for key in scoring.extras]
            rows.append([sortable(result.time), *cells, called(person), *extras])
    download_rows(game, person, rows)


def download_rows(subject: str, person: Person, rows: list[list[str]]) -> None:
    """The file is named after its person. The browser mends what a file's name can't hold."""
    whose = "" if person.name == "" else f"-{person.name}"
    download(f"parlour-{subject}{whose}.csv", "text/csv", csv(device_mark(), rows))
