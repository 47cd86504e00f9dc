"""The time that a game has taken. It runs only while the table is in view."""

from games.panels.screens import is_watched
from games.play import Play
from games.solitaire.game import duration
from games.solitaire.setup import Setup
from games.web.browser import window
from games.web.dom import find, set_text
from games.web.timer import Timer


class Stopwatch:
    def __init__(self) -> None:
        self.timer = Timer()
        self.timed: Setup | None = None  # That of the play that it is running for.
        self.since = 0

    def read(self, play: Play, setup: Setup) -> None:
        """Add what has passed to the play that it ran for, and run on if this one is in play."""
        now = window.Date.now()
        timed = self.timed
        if timed is not None:
            timed.milliseconds += max(0, now - self.since)
        self.since = now
        is_running = play.is_under_way() and is_watched()
        self.timed = setup if is_running else None
        is_shown = find("#show-time").checked
        set_text(find("#time"), duration(setup.seconds()) if is_shown else "")
        self.timer.cancel()
        if is_shown and is_running:
            self.timer.start(1000, lambda: self.read(play, setup))
