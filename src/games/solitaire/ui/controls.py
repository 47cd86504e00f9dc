"""What stands around the cards: the buttons, the count of moves and the result."""

from games.results.result import Result
from games.solitaire.game import duration
from games.solitaire.patience import Patience
from games.solitaire.rules import is_won
from games.web.browser import document
from games.web.dom import announce, find, set_text
from games.web.language import say


def draw_controls(game: Patience | None, is_named: bool) -> None:
    count = 0 if game is None else len(game.moves)
    is_over = game is not None and is_won(game.table)
    enable("#hint", game is not None and not is_over)
    enable("#undo", count > 0 and not is_over)
    enable("#restart", count > 0 and (is_named or not is_over))
    enable("#redo", game is not None and len(game.undone) > 0)
    set_text(find("#moves"), say("unit-moves", count))
    set_text(find("#result"), say("won", count) if is_over else "")
    if document.activeElement.matches("#again"):
        find("#new-game").focus()
    find("#ending").hidden = not is_over
    if is_over:
        announce(say("won", count))
        find("#again").focus({"preventScroll": True})


def describe(result: Result) -> str:
    parts = [say("unit-hints", result.counts["hints"])]
    if find("#show-time").checked and "seconds" in result.counts:
        parts.append(duration(result.counts["seconds"]))
    return " · ".join(parts)


def enable(query: str, is_on: bool) -> None:
    """Not with `disabled`, which would drop the focus at the last undo."""
    find(query).setAttribute("aria-disabled", "false" if is_on else "true")
