"""Sequence as the mid-end sees it: its settings, its measures and its older records."""

from collections.abc import Callable

from games.fields import count_in, field, has_list, list_in, text_in
from games.game import Game
from games.measure import Measure, Scoring, plain_cell, same_settings
from games.play import Play
from games.results.result import Result
from games.sequence.blocks import BLOCK_MODES, BlockRun
from games.sequence.digits import DIGIT_MODES, DigitRun
from games.sequence.frog import FROG, FrogRun
from games.sequence.measured import MeasuredRun
from games.sequence.rules import MODES, SPEEDS, Run
from games.sequence.setup import Setup
from games.settings import SWITCH, Setting
from games.text import half_up

MEASURED_MODES = DIGIT_MODES + BLOCK_MODES
EVERY_MODE = [*MODES, *MEASURED_MODES, FROG]
SETTINGS = [Setting("mode", EVERY_MODE, "classic"), Setting("speed", SPEEDS, "standard")]
SWITCHES = ["tones", "flow", "spoken", "feedback"]
SPAN_MODES = ["span", *DIGIT_MODES]
TEXTS = ["mode", "speed"]
COUNTS = ["score", "longest", "span"]
SCORE = Measure("score", lambda result: result.counts["score"], False)
SPAN = Measure("span", lambda result: result.counts["span"], False, 2)
BLOCK_SPAN = Measure("block-span", lambda result: result.counts["longest"], False)
BLOCK_TOTAL = Measure("block-total", lambda result: result.counts["score"], False)
HOPS = Measure("hops", lambda result: result.counts["longest"], False)


def sequence(lay: Callable[[Play], bool], is_spoken: Callable[[], bool] = lambda: False) -> Game:
    """`is_spoken` tells which runs of digit span are to be charted."""

    def is_alike(result: Result, settings: dict[str, str]) -> bool:
        mode = settings["mode"]
        if mode in MODES:
            return same_settings(result, settings)
        is_given_alike = mode not in DIGIT_MODES or was_spoken(result) == is_spoken()
        return result.texts["mode"] == mode and is_given_alike

    return Game(
        "sequence",
        SETTINGS,
        Scoring(TEXTS, COUNTS, measure_of, is_alike, cell),
        lay,
        [Setting(key, SWITCH, "off") for key in SWITCHES],
        parameters=["skip"],
        waits_for_start=True,
        play_migrations=[play_from_1],
        settings_migrations=[settings_from_1],
    )


def was_spoken(result: Result) -> bool:
    return result.texts.get("given", "") == "spoken"


def texts_of(run: Run, setup: Setup) -> dict[str, str]:
    texts = {"mode": run.mode, "speed": run.speed}
    if isinstance(run, MeasuredRun):
        texts.update({"given": setup.given, "trials": setup.trials})
        texts["feedback"] = "on" if setup.had_feedback else "off"
    return texts


def new_run(seed: str, mode: str, speed: str, repeats: int = 0) -> Run:
    """`repeats` are those of practice so far."""
    if mode in MEASURED_MODES:
        run = DigitRun(seed, mode) if mode in DIGIT_MODES else BlockRun(seed, mode)
        run.repeats = repeats
        return run
    return FrogRun(seed) if mode == FROG else Run(seed, mode, speed)


def counts_of(run: Run) -> dict[str, int]:
    counts = {"score": run.score, "longest": run.longest, "span": half_up(run.mean_span() * 100)}
    if isinstance(run, MeasuredRun):
        counts["repeats"] = run.repeats
    if isinstance(run, DigitRun):
        counts["two-misses"] = run.longest_before_two_misses()
    if isinstance(run, BlockRun):
        counts["score"] = run.total()
    return counts


def measures_of(mode: str) -> list[Measure]:
    """The chief one first."""
    if mode in BLOCK_MODES:
        return [BLOCK_SPAN, BLOCK_TOTAL]
    return [HOPS if mode == FROG else SPAN if mode in SPAN_MODES else SCORE]


def measure_of(settings: dict[str, str]) -> Measure:
    return measures_of(settings["mode"])[0]


def cell(mark: str, result: Result, key: str) -> str:
    """A mean span says something only where the lengths adapt."""
    if key != "span":
        return plain_cell(mark, result, key)
    return SPAN.shown(mark, result.counts[key]) if result.texts["mode"] in SPAN_MODES else ""


def play_from_1(record: object) -> dict[str, object]:
    """Format 1 has `hits`, and counts the deals of the last round only."""
    moves = []
    for hit in list_in(record, "hits"):
        moves.extend([1, int(hit) if isinstance(hit, bool) else -1])
    if count_in(record, "deals") != 0:
        moves.append(count_in(record, "deals"))
    return {
        "seed": text_in(record, "seed"),
        "settings": {key: text_in(record, key) for key in TEXTS},
        "moves": moves if has_list(record, "hits") else None,
        "link": text_in(record, "link"),
    }


def settings_from_1(record: object) -> dict[str, object]:
    """Format 1 has "" for a setting that was never chosen, and a boolean for the tones."""
    settings = {key: field(record, key) for key in TEXTS if text_in(record, key) != ""}
    settings["tones"] = "on" if field(record, "tones") is True else "off"
    return settings
