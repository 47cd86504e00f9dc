"""Solitaire as the mid-end sees it: its settings, its measure, and what a play keeps."""

from collections.abc import Callable

from games.chance import Chance
from games.fields import count_in, text_in
from games.game import Game
from games.measure import Measure, Scoring, plain_cell
from games.play import PLAYED, SEEN, Play
from games.results.result import Result
from games.settings import SWITCH, Setting
from games.solitaire.daily import read_day
from games.solitaire.dealer import shuffled
from games.solitaire.notation import read_deal, write_deal
from games.text import without_ending

DEALS = ["winnable", "easy", "medium", "hard", "random"]
SETTINGS = [Setting("draw", ["1", "3"], "1"), Setting("deals", DEALS, "winnable")]
MOVES = Measure("moves", lambda result: result.counts["moves"], True)


def solitaire(lay: Callable[[Play], bool]) -> Game:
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
        stage=lambda play: PLAYED if len(play.moves) > 0 or "restarted" in play.setup else SEEN,
        resumes=lambda play: day_of(play) != "",
        given_up=lambda play: (texts_of(play), counts_of(play)),
    )


def texts_of(play: Play) -> dict[str, str]:
    return {**play.settings, "daily": day_of(play)} if day_of(play) != "" else play.settings


def counts_of(play: Play) -> dict[str, int]:
    return {"moves": len(play.moves), "hints": hints_of(play), "seconds": seconds_of(play)}


def cell(mark: str, result: Result, key: str) -> str:
    return str(int(not result.is_given_up)) if key == "won" else plain_cell(mark, result, key)


def day_of(play: Play) -> str:
    """Of a daily deal, or ""."""
    return read_day(without_ending(text_in(play.setup, "daily"))) if given_deal(play) == "" else ""


def given_deal(play: Play) -> str:
    """What `?deal=` said, or ""."""
    return text_in(play.setup, "deal")


def known_deal(play: Play) -> list[int]:
    """The play's cards. There are none if the dealer has yet to find them, or they are refused."""
    if given_deal(play) == "" and play.settings["deals"] == "random":
        return shuffled(Chance(play.seed))
    return read_deal(given_deal(play) or text_in(play.setup, "found"))[0]


def keep_found_deal(play: Play, deal: list[int]) -> None:
    """So that resuming needs no search."""
    play.setup["found"] = write_deal(deal)


def hints_of(play: Play) -> int:
    return max(0, count_in(play.setup, "hints"))


def count_hint(play: Play) -> None:
    play.setup["hints"] = hints_of(play) + 1


def seconds_of(play: Play) -> int:
    return max(0, count_in(play.setup, "ms")) // 1000


def duration(seconds: int) -> str:
    return f"{seconds // 60}:{str(seconds % 60).zfill(2)}"


def add_time(play: Play, milliseconds: int) -> None:
    play.setup["ms"] = max(0, count_in(play.setup, "ms")) + milliseconds
