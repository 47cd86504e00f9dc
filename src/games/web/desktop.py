"""A page that runs in a frame of one of our own pages, and what the two tell each other.

From disk each file is an origin of its own, so they can only post messages, and to any origin.
A message is one of the words below and carries nothing of the player's.
"""

from games.web.browser import Event, construct, document, window

FRAME_NAME = "parlour-frame"  # In anyone else's frame a page stays as it is.
# From the page in the frame.
READY = "ready"
USED = "used"
LEAVE = "leave"
# To it.
HIDDEN = "hidden"
SHOWN = "shown"


def is_in_desktop() -> bool:
    return window.parent is not window and window.js_name == FRAME_NAME


def join_desktop() -> None:
    if not is_in_desktop():
        return
    for link in document.querySelectorAll("a.home, a.sibling"):
        link.hidden = True  # They would put another page under the frame's title.
    window.addEventListener("pointerdown", lambda event: report(USED), True)
    window.addEventListener("focus", lambda event: report(USED))
    window.addEventListener("keydown", on_key)
    window.addEventListener("message", on_message)
    report(READY)


def is_hidden() -> bool:
    """In a tab that is hidden, or in a frame that is. Either sends "visibilitychange"."""
    return document.hidden or document.documentElement.hasAttribute("data-away")


def report(news: str) -> None:
    window.parent.postMessage(news, "*")


def on_key(event: Event) -> None:
    is_spare = not event.defaultPrevented and document.querySelector("dialog[open]") is None
    if event.key == "F6" or (event.key == "Escape" and is_spare):
        event.preventDefault()
        report(LEAVE)


def on_message(event: Event) -> None:
    news = event.data
    if event.source is window.parent and news in (HIDDEN, SHOWN):
        was_hidden = is_hidden()
        document.documentElement.toggleAttribute("data-away", news == HIDDEN)
        if is_hidden() != was_hidden:
            document.dispatchEvent(construct(window.Event, "visibilitychange"))
