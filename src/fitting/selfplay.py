"""The fair player's games against the deck. This runs in the browser, compiled as the game is."""

from games.chance import Chance
from games.solitaire.dealer import shuffled
from games.solitaire.fair.planning import Planning
from games.solitaire.fair.player import line_of
from games.solitaire.fair.view import table_of, view_of
from games.solitaire.fair.weights import WEIGHTS
from games.solitaire.rules import Klondike, draw_and_play
from games.web.browser import window


def play(seed: str, draw: int, width: int) -> tuple[bool, list[str]]:
    """Whether the game was won, and for each plan the signs of its best position."""
    table = Klondike(shuffled(Chance(seed)), draw)
    positions: list[str] = []
    while True:
        seen = table_of(view_of(table))
        planning = Planning(seen, width, widest=4 * width, patience=3)  # Hasty, to play more games.
        while not planning.advance():
            pass
        best = planning.best
        if best is None or sum(table.hidden) == 0:
            return best is not None, positions
        signs = planning.outlook.signs(best.piles, best.homes, best.stock)
        # Letters leave the browser far quicker than numbers do.
        positions.append("".join([chr(ord(" ") + sign) for sign in signs]))
        for move in line_of(seen, planning.plan()):
            draw_and_play(table, move)


def games(seeds: list[str], draw: int, width: int, weights: list[int]) -> object:
    WEIGHTS[draw] = weights
    return [play(seed, draw, width) for seed in seeds]


def start() -> None:
    setattr(window, "games", games)  # noqa: B010 - the browser's stubs are the site's alone
