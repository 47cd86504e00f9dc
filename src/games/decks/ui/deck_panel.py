"""All that the game needs of the player's own decks.

It listens from the start, and hands each event on once the code for it has loaded. So a first game
waits for none of that code, and no click is lost.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from games.decks.ui.editor.editor import Editor
    from games.decks.ui.own_decks import OwnDecks

from games.decks.deck import Deck
from games.decks.ui.belongings import DeckBelongings
from games.decks.ui.draft import restore_draft, save_draft
from games.web.address import fragment_parameter
from games.web.browser import Event, File, window
from games.web.dom import find, on_each
from games.web.language import say
from games.web.later import load_later
from games.web.standalone import embedded
from games.web.storage import local_store

SHELF = "memory.deck"  # How the keys start that list decks, in any format.


class DeckPanel:
    def __init__(
        self,
        on_board: Callable[[], Deck],
        play: Callable[[Deck], object],
        changed: Callable[[str], object],
    ) -> None:
        self.game = (on_board, play, changed)
        self.belongings = DeckBelongings(self.load_own)
        self.own: OwnDecks | None = None
        self.editor: Editor | None = None
        find("#own").addEventListener("focusin", lambda event: self.load_editor(""))
        find("#own").addEventListener("click", self.on_click)
        on_each("#deck-text, #deck-name", "input", self.on_input)
        on_each("#deck-name, #photo-name", "keydown", save_on_enter)
        on_each("#deck-file, #photo-files", "change", self.on_files)
        on_each("#save-game, #share-file", "click", lambda event: self.send_out("game"))
        on_each("#save-deck", "click", lambda event: self.send_out("deck"))
        on_each("#print", "click", lambda event: self.send_out("paper"))
        if embedded() == "":
            self.listen_to_window()
            restore_draft()
            _ = self.show_list()

    def listen_to_window(self) -> None:
        # On the whole page: a file dropped beside the form would replace the game with itself.
        window.addEventListener("dragover", accept_files)
        window.addEventListener("drop", self.on_drop)
        window.addEventListener("storage", self.on_storage)
        window.addEventListener("focus", lambda event: self.follow_shelf())
        window.addEventListener("pageshow", lambda event: self.show_list())

    # For the game

    async def given(self) -> Deck | None:
        """Call this first. The deck that came with the page, in its link or its file."""
        if embedded() + fragment_parameter("deck") + fragment_parameter("check") == "":
            await self.follow_shelf()
            return None
        loading = load_later("games.decks.ui.export.given")
        own = await self.load_own()
        receive = await loading
        if own is None or receive is None:
            find("#notice").textContent = say("link-unloaded")
            return None
        deck: Deck | None = receive(own)
        return deck

    def find(self, id: str) -> Deck | None:
        return None if self.own is None else self.own.find(id)

    def first_title(self, id: str) -> str:
        return "" if self.own is None else self.own.first_title(id)

    async def photos(self, deck: Deck) -> dict[str, str] | None:
        own = await self.load_own()
        return None if own is None else await own.photos(deck)

    async def fragment(self, deck: Deck) -> dict[str, str]:
        """For a link. Empty if the deck can't travel in one."""
        write_link = await load_later("games.decks.ui.export.sharing")
        return {} if write_link is None else write_link(deck)

    # Loading, and events

    async def load_own(self) -> OwnDecks | None:
        kind = await load_later("games.decks.ui.own_decks")
        if kind is not None and self.own is None:
            self.own = kind(*self.game)
        return self.own

    async def follow_shelf(self) -> None:
        """Its code loads only once a deck is stored, here or by another tab."""
        if self.own is not None:
            self.own.follow_other_tabs()
        elif len(local_store().keys_under(SHELF)) > 0 and await self.load_own() is None:
            find("#decks-notice").textContent = say("editor-unloaded")

    async def load_editor(self, notice: str) -> Editor | None:
        """If that fails, this notice says so."""
        loading = load_later("games.decks.ui.editor.editor")
        own = await self.load_own()
        kind = await loading
        if own is not None and kind is not None and self.editor is None:
            self.editor = kind(own)
        if self.editor is None and notice != "":
            find(notice).textContent = say("editor-unloaded")
        return self.editor

    async def show_list(self) -> None:
        """Also after Back, when the browser has filled the field again."""
        editor = await self.load_editor("#deck-notice") if find("#deck-text").value != "" else None
        if editor is not None:
            editor.words.on_typing()

    async def on_input(self, event: Event) -> None:
        save_draft()
        editor = await self.load_editor("#deck-notice")
        if editor is not None and event.target.id == "deck-text":
            editor.words.on_typing()

    async def on_click(self, event: Event) -> None:
        button = event.target.closest("button")
        if button is None:
            return
        notice = "#photo-notice" if button.matches("#photo-form *") else "#deck-notice"
        editor = await self.load_editor(notice)
        if editor is not None:
            await editor.press(button)

    async def on_files(self, event: Event) -> None:
        await self.take(list(event.target.files), event.target.id == "photo-files")
        event.target.value = ""  # Or the same file could not be chosen again.

    async def on_drop(self, event: Event) -> None:
        files = list(event.dataTransfer.files)
        if len(files) > 0:
            event.preventDefault()
            await self.take(files, False)

    async def take(self, files: list[File], are_photos: bool) -> None:
        editor = await self.load_editor("#photo-notice" if are_photos else "#deck-notice")
        if editor is not None:
            await editor.take(files, are_photos)

    async def on_storage(self, event: Event) -> None:
        if not event.key or SHELF in event.key:  # No key: all has been cleared.
            await self.follow_shelf()

    async def send_out(self, way: str) -> None:
        send_out = await load_later("games.decks.ui.export.ways_out")
        own = await self.load_own()
        if own is None or send_out is None:
            find("#out-notice").textContent = say("editor-unloaded")
        else:
            await send_out(own, way)


def save_on_enter(event: Event) -> None:
    if event.key == "Enter" and not event.isComposing and not event.repeat:
        event.preventDefault()
        find("#use-deck" if event.target.id == "deck-name" else "#use-photos").click()


def accept_files(event: Event) -> None:
    if "Files" in event.dataTransfer.types:
        event.preventDefault()
