"""Sequence's stored records: an unfinished run, and a result."""

from games.fields import count_in, has_list, list_in, text_in
from games.sequence.rules import MODES, SPEEDS, Run

RESULT_TEXTS = ["mode", "speed"]
RESULT_COUNTS = ["score", "longest", "span"]


def run_record(run: Run) -> dict[str, object]:
    return {
        "seed": run.seed,
        "mode": run.mode,
        "speed": run.speed,
        "hits": run.hits,
        "deals": run.deals,
    }


def restore_run(record: object) -> Run | None:
    """The run, ready to play its round afresh. None if the record is damaged or the run over."""
    run = Run(text_in(record, "seed"), text_in(record, "mode"), text_in(record, "speed"))
    if run.seed == "" or run.mode not in MODES or run.speed not in SPEEDS:
        return None
    for hit in list_in(record, "hits"):
        if not isinstance(hit, bool):
            return None
        run.count(hit)
        if run.phase == "over":
            return None
    run.deals = count_in(record, "deals")
    return run if run.deals >= 0 and has_list(record, "hits") else None


def result_record(run: Run) -> dict[str, object]:
    return {
        "mode": run.mode,
        "speed": run.speed,
        "score": run.score,
        "longest": run.longest,
        "span": round(run.mean_span() * 100),
    }


def measure(result: object) -> int:
    """What the chart follows."""
    return count_in(result, "span" if text_in(result, "mode") == "span" else "score")
