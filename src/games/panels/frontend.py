"""The mid-end in a page: it joins a game to the frame and its panels."""

from collections.abc import Awaitable, Callable

from games.game import Game
from games.midend.life import MidEnd
from games.panels.frame import Frame
from games.panels.progress.screen import ProgressScreen
from games.panels.settings import SettingsPanel
from games.panels.share import Link
from games.play import Play
from games.results.result import Result
from games.store.keys import CHOSEN, PEOPLE, RESULT, read_key
from games.web.address import random_text, this_visit
from games.web.browser import Action, Event, document, window
from games.web.dom import announce, on_each, set_each
from games.web.language import say
from games.web.life import when_ready
from games.web.storage import local_store
from games.web.taps import is_double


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
        self.frame = Frame(
            self.midend.people, self.link, self.draw_people, self.follow, self.take_up_restored
        )
        self.complete_link = complete_link
        self.progress: ProgressScreen | None = None
        self.caption = caption or self.settings.caption
        self.describe = describe
        self.on_people = on_people
        self.on_progress = on_progress
        self.on_restore = on_restore
        on_each("#new-game", "click", lambda event: self.new_game())
        on_each("#undo-new", "click", self.on_undo)

    def open(self) -> None:
        self.midend.open()
        self.draw()
        self.frame.follow_other_tabs()
        when_ready(self.open_progress)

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
        elif key in ("", CHOSEN) or read_key(key).area == PEOPLE or read_key(key).kind == RESULT:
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
        self.frame.share.withdraw()
        set_each("#not-kept, #not-saved", "")
        self.draw_people()

    def draw_people(self) -> None:
        """Call it after choosing, adding or renaming someone."""
        self.midend.offer_own()
        self.settings.draw()
        self.frame.draw_people(self.midend.seated(self.midend.play))
        self.on_people()
        self.draw_progress()

    def draw_progress(self) -> None:
        if self.progress is not None:
            self.on_progress(self.progress.draw(self.caption(), self.describe))

    def open_progress(self) -> None:
        if document.querySelector("#progress") is not None:
            self.progress = ProgressScreen(self.midend, self.draw_people)
            self.draw_progress()

    async def link(self) -> Link:
        play = self.midend.shared()
        link = Link(self.midend.query(play))
        if play is not self.midend.play:
            link.remark = say("shares-finished")
        if self.complete_link is not None:
            await self.complete_link(play, link)
        return link


def now() -> int:
    return window.Date.now()
