"""The results as a CSV file."""

from games.history import csv
from games.measure import Scoring
from games.panels.progress.people import called
from games.results import Result
from games.web.dates import sortable
from games.web.download import download
from games.web.language import language, say


def download_csv(game: str, scoring: Scoring, results: list[Result], with_person: bool) -> None:
    keys = list(scoring.texts)
    keys.extend(scoring.counts)
    rows = [[say(f"column-{key}") for part in [["time"], keys] for key in part]]
    if with_person:
        rows[0].append(say("column-person"))
    for result in results:
        row = [sortable(result.time)]
        row.extend([scoring.cell(language(), result, key) for key in keys])
        if with_person:
            row.append(called(result.person))
        rows.append(row)
    download(f"parlour-{game}.csv", "text/csv", csv(language(), rows))
