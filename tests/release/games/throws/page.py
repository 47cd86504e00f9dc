from games.measure import Measure, Scoring
from games.midend import Game
from games.panels.frontend import Frontend
from games.panels.words import PANELS
from games.play import Play
from games.settings import Setting
from games.throws.rules import THROWS, roll
from games.throws.words import WORDS
from games.web.dom import find, on_click
from games.web.language import reveal, speak
from games.words import COMMON, RECORDS

SIDES = Setting("sides", ["6", "12"], "6")
TOTAL = Measure("total", lambda result: result.counts["total"], less_is_better=False)


def start() -> None:
    speak(WORDS, COMMON, RECORDS, PANELS)
    front = Frontend(Game("throws", [SIDES], Scoring(["sides"], ["total"], lambda _: TOTAL), lay))
    on_click("#throw", lambda: throw_die(front, front.midend.play))
    front.open()
    reveal()


def lay(play: Play) -> bool:
    find("#die").textContent = " ".join([str(pips) for pips in play.moves])
    find("#throw").disabled = len(play.moves) >= THROWS
    return True


def throw_die(front: Frontend, play: Play) -> None:
    play.moves.append(roll(play.seed, int(play.settings["sides"]), len(play.moves)))
    front.save(play.moves)
    if len(play.moves) == THROWS:
        front.finish({"total": sum(play.moves)})
    lay(play)
