"""The "Your own cards" panel: the list of decks, and the way to the editor."""

# __pragma__("skip")
from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.memory.ui.editor import Editor
# __pragma__("noskip")

from games.memory.ui.shelf import Shelf
from games.web.browser import Action, Event, File, window
from games.web.dom import clone, element, find, find_in
from games.web.extra import load_extra
from games.web.language import say


async def load_editor() -> Editor:
    return await load_extra("memory")  # type: ignore[return-value]


class OwnDecks:
    """It listens from the start and passes events on, so none is lost while the editor loads."""

    def __init__(self, deal: Action) -> None:
        self.shelf = Shelf()
        self.deal = deal
        for kind in ["focusin", "input", "click"]:
            find("#own").addEventListener(kind, self.pass_on)
        find("#photo-files").addEventListener("change", self.on_files)
        # On the whole page: a photo dropped beside the form would replace the game with itself.
        window.addEventListener("dragover", accept_files)
        window.addEventListener("drop", self.on_drop)
        window.addEventListener("storage", lambda event: self.draw(find("#deck").value))

    async def pass_on(self, event: Event) -> None:
        editor = await load_editor()
        await editor.on_event(self, event)

    async def on_files(self, event: Event) -> None:
        await add_photos(list(event.target.files))
        event.target.value = ""  # Or the same file could not be chosen again.

    async def on_drop(self, event: Event) -> None:
        files = list(event.dataTransfer.files)
        if len(files) > 0:
            event.preventDefault()
            find("#photo-form").scrollIntoView({"block": "nearest"})
            await add_photos(files)

    def draw(self, chosen: str) -> None:
        """List the decks, and choose this one in the settings."""
        find("#deck").replaceChildren(find("#deck").firstElementChild)
        find("#decks").replaceChildren()
        for deck in self.shelf.decks():
            option = element("option", deck.title)
            option.value = deck.id
            find("#deck").appendChild(option)
            row = clone("#deck-row")
            find_in(row, "bdi").textContent = deck.title
            find_in(row, "small").textContent = say("unit-pairs", deck.size())
            for button in row.querySelectorAll("button"):
                button.value = deck.id
                button.setAttribute("aria-label", f"{button.textContent}: {deck.title}")
            find("#decks").appendChild(row)
        find("#deck").value = self.shelf.find(chosen).id


async def add_photos(files: list[File]) -> None:
    editor = await load_editor()
    await editor.photos.add(files)


def accept_files(event: Event) -> None:
    if "Files" in event.dataTransfer.types:
        event.preventDefault()
