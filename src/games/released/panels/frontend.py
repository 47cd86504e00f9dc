"""The mid-end in a page: it joins a game to the panels that the page includes."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from games.game import Game
from games.panels.settings import SettingsPanel
from games.panels.share import SharePanel
from games.panels.view import start_view
from games.released.midend import Midend
from games.released.web.later import load_later
from games.web.address import random_text, this_visit
from games.web.browser import Event, File, window
from games.web.dom import announce, on_each, set_each
from games.web.language import say, when_revealed
from games.web.later import first_paint
from games.web.storage import local_store

if TYPE_CHECKING:  # The page loads these later.
    from games.released.panels.backup.panel import Belongings
    from games.released.panels.progress.panel import Progress


class Frontend:
    """Call `open` once, `save` after every move, and `finish` after the last."""

    def __init__(self, game: Game) -> None:
        self.midend = Midend(game, local_store(), this_visit(), random_text)
        # These two panels use only what both mid-ends have.
        self.settings = SettingsPanel(self.midend, self.change)  # type: ignore[arg-type]
        self.share = SharePanel(self.midend)  # type: ignore[arg-type]
        self.progress: Progress | None = None
        # A game may replace these.
        self.caption: Callable[[], str] = self.settings.caption  # of the results on the chart
        self.belongings: Belongings | None = None  # what else its backup holds
        start_view()
        on_each("#new-game", "click", lambda event: self.new_game())
        on_each("#undo-new", "click", lambda event: self.bring_back())
        on_each("#backup", "click", lambda event: self.use_backup(None))
        on_each("#restore", "change", self.on_restore)

    def open(self) -> None:
        self.midend.open()
        self.draw()
        when_revealed(self.load_progress)

    def save(self, moves: list[int]) -> None:
        self.midend.save(moves)

    def finish(self, counts: dict[str, int], texts: dict[str, str] | None = None) -> None:
        """The result's texts are the game's settings, unless others are given."""
        texts = self.midend.play.settings if texts is None else texts
        kept = self.midend.finish(window.Date.now(), texts, counts)
        set_each("#not-kept", "" if kept else say("not-kept"))
        if self.progress is not None:
            self.progress.refresh()

    def new_game(self, changes: dict[str, str] | None = None) -> None:
        """With the board's settings, but for the `changes`."""
        self.midend.new_game({} if changes is None else changes)
        self.draw()

    def change(self, key: str, value: str) -> None:
        self.midend.change(key, value)
        self.draw()

    def bring_back(self) -> None:
        self.midend.bring_back()
        self.draw()
        announce(say("brought-back"))

    def draw(self) -> None:
        """Another game is on the board."""
        self.settings.draw()
        self.share.withdraw()
        set_each("#not-kept", "")
        if self.progress is not None:
            self.progress.draw()

    async def load_progress(self) -> None:
        """After the game is playable: years of results take a moment to read."""
        if window.location.protocol != "file:":
            await first_paint()  # Even asking a host for the files would delay that on a phone.
        panel = await load_later("games.released.panels.progress.panel")
        if panel is None:
            set_each("#progress-notice", say("panel-missing"))
        else:
            self.progress = panel(self.midend, lambda: self.caption())

    async def on_restore(self, event: Event) -> None:
        for file in list(event.target.files):
            await self.use_backup(file)
        event.target.value = ""  # Or the same file could not be chosen again.

    async def use_backup(self, file: File | None) -> None:
        """Restore a file, or without one make a backup."""
        panel = await load_later("games.released.panels.backup.panel")
        if panel is None:
            set_each("#backup-notice", say("panel-missing"))
        elif file is None:
            await panel(self.midend, self.belongings).download()
        elif await panel(self.midend, self.belongings).restore(file):
            self.midend.take_up_saves()
            self.settings.draw_preferences()
            self.settings.on_preference()
            self.draw()
            if self.progress is not None:
                self.progress.refresh()
