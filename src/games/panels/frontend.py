"""The mid-end in a page: it joins a game to the panels that the page includes."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from games.game import Game
from games.midend import MidEnd
from games.panels.backups import Backups
from games.panels.opening import is_opened
from games.panels.settings import SettingsPanel
from games.panels.share import Link, SharePanel
from games.panels.view import start_view
from games.panels.whose import draw_whose
from games.play import Play
from games.results import Result
from games.web.address import random_text, this_visit
from games.web.browser import Action, Event, window
from games.web.dom import announce, on_each, set_each
from games.web.language import say, when_revealed
from games.web.later import after_first_game, load_part
from games.web.storage import local_store, on_other_tab
from games.web.taps import is_double

if TYPE_CHECKING:
    from games.panels.progress import screen
    from games.panels.progress.screen import ProgressScreen


class FrontEnd:
    """Call `open` once, `save` after every move, and `finish` after the last.

    `caption` says what the results on the chart have in common, and `describe` adds a line to one.
    `complete_link` adds to a shared link. `on_progress` is given everyone's results whenever the
    chart is drawn. `on_restore` is awaited before a restored game is laid.
    """

    def __init__(
        self,
        game: Game,
        caption: Callable[[], str] | None = None,
        describe: Callable[[Result], str] = lambda result: "",
        complete_link: Callable[[Play, Link], Awaitable[None]] | None = None,
        on_preference: Action = lambda: None,
        on_people: Action = lambda: None,
        on_progress: Callable[[list[Result]], object] = lambda results: None,
        on_restore: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self.midend = MidEnd(game, local_store(), this_visit(), random_text, now)
        self.settings = SettingsPanel(self.midend, self.change, on_preference)
        self.share = SharePanel(self.midend, complete_link)
        self.backups = Backups(self.take_up_restored)
        self.progress: ProgressScreen | None = None
        self.caption = caption or self.settings.caption
        self.describe = describe
        self.on_people = on_people
        self.on_progress = on_progress
        self.on_restore = on_restore
        if not is_opened():
            start_view()
        on_each("#new-game", "click", lambda event: self.new_game())
        on_each("#undo-new", "click", self.on_undo)

    def open(self) -> None:
        self.midend.open()
        self.draw()
        on_other_tab(self.follow)
        when_revealed(self.load_progress)

    def save(self, moves: list[int]) -> None:
        is_saved = self.midend.save(moves)
        set_each("#not-saved", "" if is_saved or len(moves) == 0 else say("not-saved"))

    def finish(self, counts: dict[str, int], texts: dict[str, str] | None = None) -> None:
        """The result's texts are the game's settings, unless others are given."""
        self.finish_seats([counts], texts or self.midend.play.settings)

    def finish_seats(self, seats: list[dict[str, int]], texts: dict[str, str]) -> None:
        is_kept = self.midend.finish(texts, seats)
        set_each("#not-kept", "" if is_kept else say("not-kept"))
        set_each("#not-saved", "")
        self.draw_progress()

    def new_game(self, changes: dict[str, str] | None = None) -> None:
        """With the board's settings, but for the `changes`."""
        self.midend.new_game(changes or {})
        self.draw()

    def change(self, key: str, value: str) -> None:
        self.midend.change(key, value)
        self.draw()

    def on_undo(self, event: Event) -> None:
        if not is_double(event):  # It would swap the games back again.
            self.bring_back()

    def bring_back(self) -> None:
        self.midend.bring_back()
        self.draw()
        announce(say("brought-back"))

    def follow(self, key: str) -> None:
        """Another tab has written this key, or with "" may have written any."""
        if self.midend.follow():
            self.draw()
        elif key == "" or key.startswith(("people.", "person")) or ".result." in key:
            self.draw_people()

    async def take_up_restored(self) -> None:
        if self.on_restore is not None:
            await self.on_restore()
        self.midend.take_up_saves()
        self.settings.draw_preferences()
        self.settings.on_preference()
        self.draw()

    def draw(self) -> None:
        """Another game is on the board."""
        self.share.withdraw()
        set_each("#not-kept, #not-saved", "")
        self.draw_people()

    def draw_people(self) -> None:
        """Call it after choosing, adding or renaming someone."""
        self.midend.offer_own()
        self.settings.draw()
        draw_whose(self.midend.people, self.midend.seated(self.midend.play))
        self.on_people()
        self.draw_progress()

    def draw_progress(self) -> None:
        if self.progress is not None:
            self.on_progress(self.progress.draw(self.caption(), self.describe))

    async def load_progress(self) -> None:
        """After the game is playable: years of results take a moment to read."""
        await after_first_game()
        kind = await load_part(screen.start)
        if kind is None:
            set_each("#progress-notice", say("panel-missing"))
        else:
            self.progress = kind(self.midend, self.draw_people)
            self.draw_progress()


def now() -> int:
    return window.Date.now()
