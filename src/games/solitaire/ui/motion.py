"""Cards are always laid where they belong. An animation only shows where they came from."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.web.browser import Rect

from games.web.browser import Element, window

FLIGHT_MS = 240
EASING = "cubic-bezier(.25, .7, .3, 1)"
IN_THE_AIR = 100  # Above every card at rest.


def is_calm() -> bool:
    return window.matchMedia("(prefers-reduced-motion: reduce)").matches


def fly(flights: list[tuple[Element, Rect]], stagger: int) -> None:
    """Each card from its rectangle, `stagger` milliseconds after the one before.

    A card in the air takes no press: the player aims at what lies below it.
    """
    if is_calm():
        return
    for node, _ in flights:
        land(node)
    ends = [node.getBoundingClientRect() for node, _ in flights]
    for n, (node, start) in enumerate(flights):
        away = f"translate({start.left - ends[n].left}px, {start.top - ends[n].top}px)"
        timing = {"duration": FLIGHT_MS, "delay": n * stagger, "fill": "backwards"}
        # Two animations, since the browser runs one of transforms alone off the main thread.
        node.animate([{"transform": away, "easing": EASING}, {"transform": "none"}], timing)
        node.animate([{"zIndex": IN_THE_AIR + n, "pointerEvents": "none"}] * 2, timing)


def land(node: Element) -> bool:
    """Ends the flights in a node. Were there any?"""
    flights = node.getAnimations({"subtree": True})
    for animation in flights:
        animation.finish()
    return len(flights) > 0


def shake(node: Element) -> None:
    if not is_calm():
        frames = [{"transform": f"translateX({shift}%)"} for shift in [0, -6, 5, -3, 0]]
        node.animate(frames, {"duration": FLIGHT_MS})
