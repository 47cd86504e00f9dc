"""Solitaire as the mid-end sees it: its settings, its measure, and what a play keeps."""

from collections.abc import Callable

from games.chance import Chance
from games.fields import count_in, text_in
from games.measure import Measure, Scoring
from games.midend import Game
from games.play import Play
from games.settings import SWITCH, Setting
from games.solitaire.dealer import shuffled
from games.solitaire.notation import read_deal, write_deal

SETTINGS = [Setting("draw", ["1", "3"], "1"), Setting("deals", ["winnable", "random"], "winnable")]
MOVES = Measure("moves", lambda result: result.counts["moves"], True)


def solitaire(lay: Callable[[Play], bool]) -> Game:
    scoring = Scoring(["draw", "deals"], ["moves", "hints"], lambda settings: MOVES)
    game = Game("solitaire", SETTINGS, scoring, lay)
    game.preferences = [Setting("four-colours", SWITCH, "off")]
    game.parameters = ["deal"]
    return game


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
