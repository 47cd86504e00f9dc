"""Sequence as the mid-end sees it: its settings, its measures and its older records."""

from collections.abc import Callable

from games.fields import count_in, field, has_list, list_in, text_in
from games.game import Game
from games.measure import Measure, Scoring, plain_cell, same_settings
from games.play import Play
from games.results.result import Result
from games.sequence.digits import DIGIT_MODES, DigitRun
from games.sequence.rules import MODES, SPEEDS, Run
from games.settings import SWITCH, Setting
from games.text import half_up

SETTINGS = [Setting("mode", MODES + DIGIT_MODES, "classic"), Setting("speed", SPEEDS, "standard")]
SWITCHES = ["tones", "flow", "spoken", "feedback"]
SPAN_MODES = ["span", *DIGIT_MODES]
TEXTS = ["mode", "speed"]
COUNTS = ["score", "longest", "span"]
SCORE = Measure("score", lambda result: result.counts["score"], False)
SPAN = Measure("span", lambda result: result.counts["span"], False, 2)


def sequence(lay: Callable[[Play], bool], is_spoken: Callable[[], bool] = lambda: False) -> Game:
    """`is_spoken` tells which runs of digit span are to be charted."""

    def is_alike(result: Result, settings: dict[str, str]) -> bool:
        if settings["mode"] not in DIGIT_MODES:
            return same_settings(result, settings)
        return result.texts["mode"] == settings["mode"] and was_spoken(result) == is_spoken()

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


def texts_of(play: Play) -> dict[str, str]:
    if play.settings["mode"] not in DIGIT_MODES:
        return play.settings
    kept = {key: text_in(play.setup, key) for key in ["given", "trials"]}
    return {"mode": play.settings["mode"], "speed": "standard", **kept}


def new_run(seed: str, mode: str, speed: str) -> Run:
    return DigitRun(seed, mode) if mode in DIGIT_MODES else Run(seed, mode, speed)


def counts_of(run: Run) -> dict[str, int]:
    counts = {"score": run.score, "longest": run.longest, "span": half_up(run.mean_span() * 100)}
    if isinstance(run, DigitRun):
        counts["two-misses"] = run.longest_before_two_misses()
    return counts


def measure_of(settings: dict[str, str]) -> Measure:
    return SPAN if settings["mode"] in SPAN_MODES else SCORE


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
