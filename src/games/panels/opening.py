"""What a framed page can do while the rest of its code is still on its way from a host."""

from games.panels.view import start_view
from games.panels.words import FRAME, PANELS
from games.web.address import is_from_disk
from games.web.browser import Event, document, window
from games.web.dom import find
from games.web.language import is_revealed, speak, when_revealed
from games.web.later import first_paint
from games.words import COMMON, RECORDS


def open_frame(*tables: dict[str, list[str]]) -> None:
    """With the game's own words. The browser then lays the frame out, unseen until `reveal`."""
    speak(*tables, COMMON, RECORDS, PANELS, FRAME)
    start_view()
    document.documentElement.setAttribute("data-opened", "game")
    window.addEventListener("click", refuse_unseen, True)
    find("#screens").addEventListener("scroll", stay_on_board)
    when_revealed(open_after_paint)
    # A script takes this event to mean that it can reach every control.
    window.addEventListener("load", lambda event: open_sheets())


def refuse_unseen(event: Event) -> None:
    """A key or a screen reader can press what the style sheet keeps from a finger."""
    if not is_revealed():
        event.preventDefault()
        event.stopPropagation()


def stay_on_board(event: Event) -> None:
    """Tab scrolls to the unseen screens, and until one is current nothing would follow it."""
    if document.querySelector(".screen.current") is None:
        document.activeElement.blur()
        event.target.scrollLeft = 0


async def open_after_paint() -> None:
    await first_paint()
    open_sheets()


def open_sheets_while_waiting() -> None:
    """For a page with so little else to lay out that they fit into the wait for a host."""
    if not is_from_disk():
        open_sheets()


def open_sheets() -> None:
    document.documentElement.setAttribute("data-opened", "all")


def is_opened() -> bool:
    return document.documentElement.hasAttribute("data-opened")
