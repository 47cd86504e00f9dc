"""The frame's screens: the board, and those that the toolbar opens.

They lie side by side in a scroll container, and the one that is scrolled to is the current one.
So it makes no difference whether the toolbar, the Tab key, a swipe or a script leads there.
"""

from games.panels.strip import Strip
from games.panels.view import ARRANGED, start_view
from games.web.address import arrival, parameter
from games.web.browser import Action, Element, Event, construct, document, window
from games.web.comfort import offer_comfort
from games.web.desktop import is_hidden, is_in_desktop
from games.web.dom import attribute, find
from games.web.life import when_ready
from games.web.sound import start_sound
from games.web.taps import guard_taps, is_double

PLAY = "play"
WANTED = "parlour-screen-wanted"
CHANGED = "parlour-screen"


def start_frame() -> None:
    offer_comfort()
    start_view()
    strip = Strip(mark)
    mark(screen(PLAY))
    document.addEventListener(WANTED, lambda event: strip.go_to(event.target), True)
    document.addEventListener(ARRANGED, lambda event: show_screen(PLAY))
    guard_taps()
    start_sound()
    document.addEventListener("click", on_click)
    document.addEventListener("keydown", on_key)
    window.addEventListener("popstate", lambda event: follow_history())
    if window.history.state is not None:  # A reload stays on its screen.
        when_ready(follow_history)
    elif arrival() == "navigate":
        when_ready(follow_address)


def current_screen() -> str:
    return attribute(document.documentElement, "data-screen")


def is_watched() -> bool:
    """Can the player see the board?"""
    return current_screen() == PLAY and not is_hidden()


def on_watching(action: Action) -> None:
    """Whenever `is_watched` may have changed."""
    document.addEventListener("visibilitychange", lambda event: action())
    on_screen(action)


def on_screen(action: Action) -> None:
    """After each change of the current screen."""
    document.addEventListener(CHANGED, lambda event: action())


def show_screen(name: str) -> None:
    """All the other screens share one entry in the history, so Back always leads to the board."""
    bring_up(name)
    screen(name).focus({"preventScroll": True})
    if name == PLAY:
        leave_entry()
    elif window.history.state is not None:
        window.history.replaceState(name, "")
    elif not is_in_desktop():  # There the history is that of the page around.
        window.history.scrollRestoration = "manual"  # Or Back would scroll away from the board.
        window.history.pushState(name, "")


def leave_entry() -> None:
    if window.history.state is not None:
        window.history.replaceState(None, "")  # Going back takes a moment, and must happen once.
        window.history.back()


def follow_address() -> None:
    for node in document.querySelectorAll(".sheet"):
        if node.id == f"{parameter('screen')}-screen":
            bring_up(parameter("screen"))


def follow_history() -> None:
    name = window.history.state or PLAY
    if name != current_screen():
        bring_up(name)
        screen(name).focus({"preventScroll": True})


def screen(name: str) -> Element:
    return find(f"#{name}-screen")


def bring_up(name: str) -> None:
    screen(name).dispatchEvent(construct(window.Event, WANTED))
    window.scrollTo(0, 0 if name == PLAY else document.documentElement.scrollHeight)
    mark(screen(name))


def mark(shown: Element) -> None:
    if shown.classList.contains("current"):
        return
    name = shown.id.removesuffix("-screen")
    document.documentElement.setAttribute("data-screen", name)
    for node in document.querySelectorAll(".screen"):
        node.classList.toggle("current", node is shown)
    for tool in document.querySelectorAll("#toolbar [data-opens]"):
        is_current = attribute(tool, "data-opens") == name
        tool.setAttribute("aria-current", "true" if is_current else "false")
    document.dispatchEvent(construct(window.Event, CHANGED))


def on_click(event: Event) -> None:
    opener = event.target.closest("[data-opens]")
    if opener is not None:
        is_open = attribute(opener, "aria-current") == "true"
        show_screen(PLAY if is_open and not is_double(event) else attribute(opener, "data-opens"))
    elif event.target.closest("#toolbar .tool:not(#sound)") is not None:
        bring_up(PLAY)  # It acts on the board.
        leave_entry()


def on_key(event: Event) -> None:
    is_spare = not event.defaultPrevented and document.querySelector("dialog[open]") is None
    if event.key == "Escape" and is_spare and not event.isComposing and current_screen() != PLAY:
        event.preventDefault()
        show_screen(PLAY)
