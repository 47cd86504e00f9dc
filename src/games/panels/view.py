"""The classic or the large view, as `data-view` on <html>, and full screen."""

from games.fields import text_in
from games.typed import one_of
from games.web.address import parameter, rewrite_parameter
from games.web.browser import construct, document, window
from games.web.dom import attribute, find, on_click
from games.web.storage import load, save

VIEWS = ["classic", "large"]
ROOMY = "(min-width: 800px) and (min-height: 500px)"  # Where the contests' sizes hold.


def start_view() -> None:
    if document.querySelector("#view") is not None:
        View().draw()
    for button in document.querySelectorAll("#full-screen"):
        button.hidden = not document.fullscreenEnabled
        on_click("#full-screen", toggle_full_screen)
        document.addEventListener("fullscreenchange", lambda event: draw_full_screen())


class View:
    def __init__(self) -> None:
        saved = one_of(text_in(load("view"), "view"), VIEWS, "")
        self.chosen = one_of(parameter("view"), VIEWS, saved)
        self.roomy = window.matchMedia(ROOMY)
        self.roomy.addEventListener("change", lambda event: self.redraw())
        on_click("#view", self.toggle)

    def toggle(self) -> None:
        is_large = attribute(document.documentElement, "data-view") == "large"
        self.chosen = "classic" if is_large else "large"
        save("view", {"view": self.chosen})
        rewrite_parameter("view", self.chosen)
        self.redraw()

    def redraw(self) -> None:
        self.draw()
        # All has a new size, and what a game measures it must measure again.
        window.dispatchEvent(construct(window.Event, "resize"))

    def draw(self) -> None:
        view = self.chosen or ("classic" if self.roomy.matches else "large")
        document.documentElement.setAttribute("data-view", view)
        find("#view").setAttribute("aria-pressed", "true" if view == "large" else "false")


def toggle_full_screen() -> None:
    if document.fullscreenElement is None:
        _ = document.documentElement.requestFullscreen()
    else:
        _ = document.exitFullscreen()


def draw_full_screen() -> None:
    is_full = document.fullscreenElement is not None
    find("#full-screen").setAttribute("aria-pressed", "true" if is_full else "false")
