"""Solitaire as the mid-end sees it: its settings, its measure and its results."""

from collections.abc import Callable

from games.game import Game, Outcome
from games.measure import Measure, Scoring, plain_cell
from games.play import Play
from games.results.result import Result
from games.settings import SWITCH, Setting
from games.solitaire.daily import DAILY_LEVEL
from games.solitaire.setup import Setup

DEALS = ["winnable", "easy", "medium", "hard", "random"]
DRAWS = ["1", "3"]
SETTINGS = [Setting("draw", DRAWS, "1"), Setting("deals", DEALS, "winnable")]
MOVES = Measure("moves", lambda result: result.counts["moves"], True)


def solitaire(lay: Callable[[Play], bool], is_won: Callable[[str], bool]) -> Game:
    """`is_won` tells whether the player has won that day's deal, which no later try can undo."""

    def given_up(play: Play) -> Outcome | None:
        day = Setup(play).day
        return None if day != "" and is_won(day) else (texts_of(play), counts_of(play))

    scoring = Scoring(
        ["draw", "deals"],
        ["moves", "hints"],
        lambda settings: MOVES,
        cell=cell,
        extras=["won", "seconds", "daily"],
        is_fair=lambda result: result.counts["hints"] == 0,
    )
    switches = [Setting(key, SWITCH, "off") for key in ["four-colours", "other-side", "show-time"]]
    return Game(
        "solitaire",
        SETTINGS,
        scoring,
        lay,
        [*switches, Setting("hints", ["all", "fair"], "all", in_query=True)],
        parameters=["deal", "daily"],
        is_named=is_named,
        given_up=given_up,
    )


def is_named(play: Play) -> bool:
    """A day's deal has its own level, so choosing another leaves the day."""
    setup = Setup(play)
    return setup.given != "" or setup.day != "" and play.settings["deals"] == DAILY_LEVEL


def texts_of(play: Play) -> dict[str, str]:
    day = Setup(play).day
    return {**play.settings, "daily": day} if day != "" else play.settings


def counts_of(play: Play) -> dict[str, int]:
    setup = Setup(play)
    return {"moves": len(play.moves), "hints": setup.hints, "seconds": setup.seconds()}


def cell(mark: str, result: Result, key: str) -> str:
    return str(int(not result.is_given_up)) if key == "won" else plain_cell(mark, result, key)


def duration(seconds: int) -> str:
    return f"{seconds // 60}:{str(seconds % 60).zfill(2)}"
