"""Long work in slices shorter than a frame, so that the page never freezes.

A worker would be simpler, but a page opened from disk may not start one from a file.
"""

from collections.abc import Callable

from games.web.browser import Action, construct, window

SLICE_MS = 5


class Slices:
    """Holds at most one piece of work."""

    def __init__(self) -> None:
        self.work: tuple[Callable[[], bool], Action] | None = None
        self.is_due = False
        # Unlike a timer, a message comes with no delay, also in a tab that is out of sight.
        self.channel = construct(window.MessageChannel)
        self.channel.port1.addEventListener("message", lambda event: self.run_slice())
        self.channel.port1.start()

    def start(self, advance: Callable[[], bool], then: Action) -> None:
        """From the next task on, call `advance` until it is true."""
        self.work = (advance, then)
        self.plan_slice()

    def cancel(self) -> None:
        self.work = None

    def plan_slice(self) -> None:
        if not self.is_due:
            self.is_due = True
            self.channel.port2.postMessage(0)

    def run_slice(self) -> None:
        self.is_due = False
        if self.work is None:
            return
        advance, then = self.work
        end = window.performance.now() + SLICE_MS
        while not advance():
            if window.performance.now() >= end:
                self.plan_slice()
                return
        self.work = None
        then()
