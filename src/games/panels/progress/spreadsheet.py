"""The results as a CSV file."""

from games.measure import Scoring
from games.results.csv import csv
from games.results.result import Result
from games.web.dates import sortable
from games.web.download import download
from games.web.language import say
from games.web.locales import device_mark


def download_csv(
    game: str,
    scoring: Scoring,
    results: list[Result],
    with_person: bool,
    names: dict[str, str] | None = None,
) -> None:
    """`names` are the people's, by their ids."""
    keys = scoring.texts + scoring.counts
    heading = ["time", *keys, *(["person"] if with_person else []), *scoring.extras]
    rows = [[say(f"column-{key}") for key in heading]]
    for result in results:
        row = [sortable(result.time), *[scoring.cell(device_mark(), result, key) for key in keys]]
        if with_person:
            row.append((names or {}).get(result.person, result.person) or say("me"))
        rows.append(row + [scoring.cell(device_mark(), result, key) for key in scoring.extras])
    download(f"parlour-{game}.csv", "text/csv", csv(device_mark(), rows))
