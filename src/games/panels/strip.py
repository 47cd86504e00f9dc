"""The scroll container in which the screens lie side by side, and which of them it is at.

A script scrolls only as far as the control that it wants, and clicks where that then is. Scroll
snap would take the control away again, so the strip comes to rest only once the click is made.
"""

from collections.abc import Callable

from games.web.browser import Element, Event, document, window
from games.web.dom import find

SWIPE_MS = 150  # A scroll this soon after a finger or a wheel has moved is theirs.
PATIENCE_MS = 800  # For a click that may never come.


class Strip:
    def __init__(self, arrive: Callable[[Element], None]) -> None:
        self.node = find("#screens")
        self.arrive = arrive
        self.screen = self.node.firstElementChild
        self.left = 0.0
        self.swiped_at = -1.0 * SWIPE_MS
        self.timer = 0
        document.addEventListener("scroll", self.on_scroll, True)
        for kind in ("wheel", "touchmove"):
            self.node.addEventListener(kind, self.on_swipe, {"passive": True})
        for kind in ("click", "change"):
            self.node.addEventListener(kind, self.on_use, True)
        window.addEventListener("resize", lambda event: self.rest())

    def go_to(self, screen: Element) -> None:
        if screen.parentElement is self.node:
            self.screen = screen
            self.rest()

    def rest(self) -> None:
        window.clearTimeout(self.timer)
        if self.screen.parentElement is not self.node:  # The contest look took the board out.
            self.screen = self.node.firstElementChild
        self.node.scrollLeft += self.screen.getBoundingClientRect().left
        self.left = self.node.scrollLeft

    def on_swipe(self, event: Event) -> None:
        self.swiped_at = event.timeStamp

    def on_use(self, event: Event) -> None:
        # A field changes as it loses the focus, which is in the middle of a click elsewhere.
        is_done = event.js_type == "click" or event.target.matches("select")
        if is_done and is_in_sight(event.target):
            for screen in self.node.children:
                if screen.contains(event.target):
                    self.go_to(screen)
                    self.report()

    def on_scroll(self, event: Event) -> None:
        if event.target is self.node and self.node.scrollLeft != self.left:
            self.follow(event.timeStamp - self.swiped_at < SWIPE_MS)
        if event.target is self.node or event.target is document:
            self.report()

    def follow(self, is_swipe: bool) -> None:
        focus = document.activeElement
        for screen in self.node.children:
            if screen is not self.screen and screen.contains(focus) and leads(focus):
                self.go_to(screen)
                return
        # A swipe must go half way. Anything else brings its control in at the edge that leads.
        lead = 0.5 if is_swipe else 0.99 if self.node.scrollLeft > self.left else 0.01
        self.left = self.node.scrollLeft
        self.screen = self.node.children[int(self.left / self.node.clientWidth + lead)]
        window.clearTimeout(self.timer)
        self.timer = window.setTimeout(self.rest, SWIPE_MS if is_swipe else PATIENCE_MS)

    def report(self) -> None:
        """In the contest look the board lies above the strip."""
        is_below = self.node.getBoundingClientRect().top > window.innerHeight / 2
        self.arrive(find("#play-screen") if is_below else self.screen)


def leads(focus: Element) -> bool:
    """A control that is being pressed must stay where it is until its click."""
    return is_in_sight(focus) and not focus.matches(":active")


def is_in_sight(node: Element) -> bool:
    box = node.getBoundingClientRect()
    return box.width > 0 and 0 < box.left + box.width / 2 < window.innerWidth
