"""What starts ahead of the Solitaire page: the frame, and the proof of a newcomer's deal."""

from games.panels.opening import open_frame
from games.solitaire.quick import quick_deal
from games.solitaire.words import SOLITAIRE_WORDS
from games.web.address import parameter, random_text
from games.web.storage import read

# A seed and its cards for the first game, if that is a winnable one of draw one.
PROVED: list[tuple[str, list[int]]] = []


def start() -> None:
    open_frame(SOLITAIRE_WORDS)
    if read("solitaire.game") + parameter("seed") + parameter("deal") + parameter("daily") == "":
        PROVED.append(quick_deal(random_text()))
