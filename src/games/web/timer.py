"""A timer that holds at most one pending action."""

from games.web.browser import Action, window


class Timer:
    def __init__(self) -> None:
        self.handle = 0

    def start(self, milliseconds: int, action: Action) -> None:
        self.cancel()
        self.handle = window.setTimeout(action, milliseconds)

    def cancel(self) -> None:
        window.clearTimeout(self.handle)
