"""A run and its result as flat records, in the shape of format 1."""

from games.fields import count_in, text_in
from games.play import read_play
from games.sequence.game import COUNTS, SETTINGS, TEXTS, counts_of, play_from_1
from games.sequence.moves import replay
from games.sequence.rules import Run

RESULT_TEXTS = TEXTS
RESULT_COUNTS = COUNTS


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
    play = read_play(play_from_1(record), SETTINGS)
    if play is None:
        return None
    run = Run(play.seed, play.settings["mode"], play.settings["speed"])
    return run if replay(run, play.moves) else None


def result_record(run: Run) -> dict[str, object]:
    record: dict[str, object] = {"mode": run.mode, "speed": run.speed}
    record.update(counts_of(run))
    return record


def measure(result: object) -> int:
    """What the chart follows."""
    return count_in(result, "span" if text_in(result, "mode") == "span" else "score")
