"""Cards are always laid where they belong. An animation only shows where they came from."""

# __pragma__("skip")
from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.web.browser import Rect
# __pragma__("noskip")

from games.web.browser import Element, window

FLIGHT_MS = 240
IN_THE_AIR = 100  # Above every card at rest.


def is_calm() -> bool:
    return window.matchMedia("(prefers-reduced-motion: reduce)").matches


def fly(flights: list[tuple[Element, Rect]], stagger: int) -> None:
    """Each card from its rectangle, `stagger` milliseconds after the one before."""
    if is_calm():
        return
    for node, _ in flights:
        land(node)
    ends = [node.getBoundingClientRect() for node, _ in flights]
    for n, (node, start) in enumerate(flights):
        away = f"translate({start.left - ends[n].left}px, {start.top - ends[n].top}px)"
        frames = [
            {"transform": away, "zIndex": IN_THE_AIR + n},
            {"transform": "none", "zIndex": IN_THE_AIR + n},
        ]
        easing = "cubic-bezier(.25, .7, .3, 1)"
        node.animate(
            frames,
            {"duration": FLIGHT_MS, "delay": n * stagger, "easing": easing, "fill": "backwards"},
        )


def land(node: Element) -> None:
    for animation in node.getAnimations():
        animation.finish()


def shake(node: Element) -> None:
    if not is_calm():
        frames = [{"transform": f"translateX({shift}%)"} for shift in [0, -6, 5, -3, 0]]
        node.animate(frames, {"duration": FLIGHT_MS})
