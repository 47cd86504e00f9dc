"""A finger's double taps and long presses. Browsers disagree on both, so we count them."""

from games.web.browser import Element, Event, Handler
from games.web.timer import Timer

DOUBLE_TAP_MS = 400
LONG_PRESS_MS = 600
SLIP = 20  # How far a finger may slide in a tap.
SPREAD = 40  # How far apart two taps may land.


class Taps:
    def __init__(self, surface: Element, on_hold: Handler) -> None:
        self.surface = surface
        self.on_hold = on_hold
        self.timer = Timer()
        self.press: Event | None = None  # of a finger that has stayed in place
        self.tap: Event | None = None  # the press before it
        self.is_touch = False
        self.has_acted = False  # on this touch
        surface.addEventListener("touchend", self.on_touch_end)

    def down(self, event: Event) -> None:
        self.is_touch = event.pointerType == "touch"
        self.press = event if self.is_touch and event.isPrimary else None
        self.has_acted = False
        self.timer.cancel()
        if self.press is not None and event.target is self.surface:
            self.timer.start(LONG_PRESS_MS, lambda: self.held(event))

    def move(self, event: Event) -> None:
        if self.press is not None and not is_within(SLIP, self.press, event):
            self.press = None

    def up(self) -> Event | None:
        """The press that this ends, if it makes a double tap."""
        press = self.press
        earlier = self.tap
        self.press = None
        self.tap = press
        if press is None or earlier is None or not is_pair(earlier, press):
            return None
        self.tap = None
        self.has_acted = True
        return press

    def held(self, event: Event) -> None:
        if self.press is event:
            self.press = None
            self.has_acted = True
            self.on_hold(event)

    def on_touch_end(self, event: Event) -> None:
        """The click that follows a touch would hit whatever has just come under the finger."""
        if self.has_acted and event.cancelable:
            event.preventDefault()


def is_pair(first: Event, second: Event) -> bool:
    parts = "button, .title-bar, .window, #desktop"
    return (
        second.timeStamp - first.timeStamp < DOUBLE_TAP_MS
        and is_within(SPREAD, first, second)
        and first.target.closest(parts) is second.target.closest(parts)
    )


def is_within(distance: int, first: Event, second: Event) -> bool:
    dx = first.clientX - second.clientX
    dy = first.clientY - second.clientY
    return dx * dx + dy * dy < distance * distance
