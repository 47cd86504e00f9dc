"""What starts ahead of the Solitaire page: the frame, and the proof of a newcomer's deal."""

from games.panels.opening import open_frame
from games.solitaire.quick import quick_deal
from games.solitaire.words import SOLITAIRE_WORDS
from games.web.address import parameter, random_text
from games.web.browser import window
from games.web.storage import read

# A seed and its cards for the first game, if that is a winnable one of draw one.
PROVED: list[tuple[str, list[int]]] = []


def start() -> None:
    declare_lengths()
    open_frame(SOLITAIRE_WORDS)
    if read("solitaire.game") + parameter("seed") + parameter("deal") + parameter("daily") == "":
        PROVED.append(quick_deal(random_text()))


def declare_lengths() -> None:
    """The browser then works them out once, not for each card. CSS's checker refuses @property."""
    declare = window.CSS.registerProperty
    if declare is not None:
        for name in ["--w", "--h", "--fan"]:
            declare({"name": name, "syntax": "<length>", "inherits": True, "initialValue": "0px"})
        declare({"name": "--step", "inherits": False})
