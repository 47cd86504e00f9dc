"""The one switch for weak eyes and a shaky hand, as `data-comfort` on <html>."""

from games.fields import field
from games.web.browser import construct, document, window
from games.web.dom import on_each
from games.web.storage import load, save


def is_comfort() -> bool:
    return document.documentElement.hasAttribute("data-comfort")


def start_comfort() -> None:
    """Follow the saved choice, also when another tab makes it, or a page that Back has left."""
    follow_saved()
    window.addEventListener("storage", lambda event: follow_saved())
    window.addEventListener("pageshow", lambda event: follow_saved())


def offer_comfort() -> None:
    """For a page with the switch, which knows the choice before it measures anything."""
    follow_saved()
    on_each("#comfort", "change", lambda event: choose(event.target.checked))


def choose(is_on: bool) -> None:
    save("comfort", {"on": is_on})
    draw(is_on)


def follow_saved() -> None:
    saved = load("comfort")
    if saved is not None:
        draw(field(saved, "on") is True)


def draw(is_on: bool) -> None:
    for switch in document.querySelectorAll("#comfort"):
        switch.checked = is_on
    if is_on != is_comfort():
        document.documentElement.toggleAttribute("data-comfort", is_on)
        # All has a new size, and what a game measures it must measure again.
        window.dispatchEvent(construct(window.Event, "resize"))
