"""The classic or the large view, as `data-view` on <html>, and full screen."""

from games.fields import text_in
from games.text import one_of
from games.web.address import arrival, parameter, rewrite_parameter
from games.web.browser import construct, document, window
from games.web.comfort import is_comfort
from games.web.dom import attribute, find, on_click
from games.web.life import is_ready
from games.web.storage import load, save
from games.web.tab import note_for_tab, tab_note

VIEWS = ["classic", "large"]
ROOMY = "(min-width: 800px) and (min-height: 500px)"  # Where the contests' sizes hold.
PHONE = "(max-width: 559px), (max-height: 499px)"
TOUCH = "(pointer: coarse)"
ARRANGED = "parlour-view"  # The event of a change to the other view.


def start_view() -> None:
    if document.querySelector("#view") is not None:
        ViewSwitch().draw()
    for button in document.querySelectorAll("#full-screen"):
        button.hidden = not document.fullscreenEnabled
        on_click("#full-screen", toggle_full_screen)
        document.addEventListener("fullscreenchange", lambda event: draw_full_screen())


def saved_view() -> str:
    return one_of(text_in(load("view"), "view"), VIEWS, "")


class ViewSwitch:
    def __init__(self) -> None:
        self.chosen = one_of(parameter("view"), VIEWS, saved_view())
        self.usual = ""  # Decided once, so that a tablet keeps its view when it is turned.
        self.roomy = window.matchMedia(ROOMY)
        self.phone = window.matchMedia(PHONE)
        self.phone.addEventListener("change", lambda event: self.redraw())
        # The view may have been chosen on another screen, whose entry in the history is now left.
        window.addEventListener("popstate", lambda event: self.rewrite_address())
        on_click("#view", self.toggle)

    def toggle(self) -> None:
        is_large = attribute(document.documentElement, "data-view") == "large"
        self.chosen = "classic" if is_large else "large"
        save("view", {"view": self.chosen})
        self.rewrite_address()
        self.redraw()

    def rewrite_address(self) -> None:
        rewrite_parameter("view", self.chosen)

    def redraw(self) -> None:
        self.draw()
        # All has a new size, and what a game measures it must measure again.
        window.dispatchEvent(construct(window.Event, "resize"))

    def draw(self) -> None:
        if self.usual == "" and not self.phone.matches:
            self.usual = "classic" if self.has_room() and not is_comfort() else "large"
        view = self.chosen or ("large" if self.phone.matches else self.usual)
        if view != attribute(document.documentElement, "data-view"):
            document.documentElement.setAttribute("data-view", view)
            find("#view").setAttribute("aria-pressed", "true" if view == "large" else "false")
            arrange(view)

    def has_room(self) -> bool:
        """A tablet that was turned and then reloaded answers as it did before."""
        before = tab_note("view.size")
        if before is not None and arrival() == "reload" and window.matchMedia(TOUCH).matches:
            return before == "roomy"
        note_for_tab("view.size", "roomy" if self.roomy.matches else "tight")
        return self.roomy.matches


def arrange(view: str) -> None:
    """Move what has a place in each view, so that the order of reading is the order on screen."""
    for board in document.querySelectorAll("#play-screen"):
        after = find("#toolbar" if view == "classic" else ".sheet")
        if board.nextElementSibling is not after:
            after.parentElement.insertBefore(board, after)
    for node in document.querySelectorAll(f"[data-{view}-before]"):
        after = find(attribute(node, f"data-{view}-before"))
        after.parentElement.insertBefore(node, after)
    if is_ready():
        document.dispatchEvent(construct(window.Event, ARRANGED))


def toggle_full_screen() -> None:
    if document.fullscreenElement is None:
        _ = document.documentElement.requestFullscreen()
    else:
        _ = document.exitFullscreen()


def draw_full_screen() -> None:
    is_full = document.fullscreenElement is not None
    find("#full-screen").setAttribute("aria-pressed", "true" if is_full else "false")
