"""The mid-end in a page: it joins a game to the frame and its panels."""

from collections.abc import Awaitable, Callable

from games.game import Game
from games.midend.life import MidEnd
from games.panels.frame import Frame
from games.panels.progress.screen import ProgressScreen
from games.panels.settings import SettingsPanel
from games.panels.share import Link
from games.panels.whose import called
from games.play import Play
from games.results.result import Result
from games.store.keys import CHOSEN, PEOPLE, RESULT, read_key
from games.store.person import Person
from games.web.address import parameter, random_text, show_address, this_visit
from games.web.browser import Action, Event, document, window
from games.web.dom import announce, find, on_each, set_each
from games.web.language import say
from games.web.life import in_slices, when_ready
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
            self.midend.people, self.link, self.on_person, self.follow, self.take_up_restored
        )
        self.complete_link = complete_link
        self.opened_at = self.midend.address
        self.has_moved = parameter("continue") != ""
        self.progress: ProgressScreen | None = None
        self.caption = caption or self.settings.caption
        self.describe = describe
        self.on_people = on_people
        self.on_progress = on_progress
        self.on_restore = on_restore
        on_each("#new-game", "click", lambda event: self.new_game())
        on_each("#undo-new", "click", self.on_undo)
        on_each("#own-game", "click", lambda event: self.open_own())
        # The game may have moved while another screen had its own entry in the history.
        window.addEventListener("popstate", lambda event: self.draw_address())

    def open(self) -> None:
        self.midend.open()
        self.draw()
        self.frame.follow_other_tabs()
        when_ready(self.open_progress)

    def save(self, moves: list[int]) -> None:
        is_saved = self.midend.save(moves)
        if len(moves) > 0:
            set_each("#not-saved", "" if is_saved else say("not-saved"))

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

    def on_person(self) -> None:
        """Someone is chosen, added, renamed, joined or removed."""
        play = self.midend.play
        if not self.midend.follow():
            self.midend.follow_person()
        if self.midend.play is play:
            self.draw_people()
        else:
            self.draw()

    def open_own(self) -> None:
        """The game that was on the board stays as it is, for its own player."""
        self.midend.take_up(True)
        self.draw()
        find("#person").focus()

    def viewed(self) -> Person:
        """Whose results Progress shows."""
        return self.midend.people.current() if self.progress is None else self.progress.person()

    def view(self, person: Person) -> None:
        if self.progress is not None:
            self.progress.view(person.id)

    def follow(self, key: str) -> None:
        """Another tab has written this key, or with "" may have written any."""
        if self.midend.follow():
            self.draw()
        elif key in ("", CHOSEN) or read_key(key).area == PEOPLE or read_key(key).kind == RESULT:
            self.draw_people()

    async def take_up_restored(self) -> None:
        if self.on_restore is not None:
            await self.on_restore()
        if not self.midend.follow() and not self.midend.play.is_over:
            if not self.midend.saves.is_unfinished(self.midend.play):
                self.midend.take_up(False)
        self.settings.draw_preferences()
        self.settings.on_preference()
        self.draw()

    def draw(self) -> None:
        """Another game is on the board."""
        self.frame.share.withdraw()
        fault = self.midend.fault
        set_each("#not-kept", "")
        set_each("#not-saved", "" if fault is None else f"{say('set-aside')} {fault}".strip())
        self.midend.fault = None
        self.draw_address()
        self.draw_people()

    def draw_address(self) -> None:
        self.has_moved = self.has_moved or self.midend.address != self.opened_at
        if self.has_moved:
            show_address(self.midend.address)

    def draw_people(self) -> None:
        """Call it after choosing, adding or renaming someone."""
        self.settings.draw()
        self.on_people()  # Before the names, since a game with seats settles who is in them.
        self.frame.draw_people(self.midend.seated(self.midend.play))
        for button in document.querySelectorAll("#own-game"):
            button.hidden = not self.midend.is_others()
            button.textContent = say("own-game", called(self.midend.people.current()))
        self.draw_progress()

    def draw_progress(self) -> None:
        if self.progress is not None:
            self.on_progress(self.progress.draw(self.caption(), self.describe))

    async def open_progress(self) -> None:
        """Years of results are read a few at a time, while the game can be played."""
        if document.querySelector("#progress") is None:
            return
        await in_slices(self.midend.ledger.keys(), self.midend.ledger.load)
        await in_slices(self.midend.saves.ids(), self.midend.saves.outline)
        self.progress = ProgressScreen(self.midend, self.draw_progress)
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
