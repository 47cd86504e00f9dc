"""The time that a game has taken. It runs only while the table is in view."""

from games.panels.screens import is_watched
from games.play import Play
from games.solitaire.game import add_time, duration, seconds_of
from games.web.browser import window
from games.web.dom import find, set_text
from games.web.timer import Timer


class Stopwatch:
    def __init__(self) -> None:
        self.timer = Timer()
        self.play: Play | None = None  # The one that it is running for.
        self.since = 0

    def read(self, play: Play) -> None:
        """Add what has passed to the play that it ran for, and run on if this one is in play."""
        now = window.Date.now()
        timed = self.play
        if timed is not None:
            add_time(timed, max(0, now - self.since))
        self.since = now
        is_running = play.is_under_way() and is_watched()
        self.play = play if is_running else None
        is_shown = find("#show-time").checked
        set_text(find("#time"), duration(seconds_of(play)) if is_shown else "")
        self.timer.cancel()
        if is_shown and is_running:
            self.timer.start(1000, lambda: self.read(play))
