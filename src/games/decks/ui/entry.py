"""All that a page needs of decks.

It listens from the start, and hands each event on once the code for it has loaded: the saved decks,
a deck that came with the page, or the editor. So a first game waits for none, and no click is lost.
"""

from typing import TYPE_CHECKING

from games.decks.deck import Deck, Face
from games.decks.ready import PREFIX, READY, ready_deck
from games.decks.ui.host import DeckLink, DeckPage
from games.typed import one_of, without_ending
from games.web.address import fragment_parameter, parameter
from games.web.browser import Event, document, window
from games.web.dom import find, on_each, option, set_text
from games.web.language import say
from games.web.later import load_part
from games.web.standalone import embedded
from games.web.storage import local_store

if TYPE_CHECKING:
    from games.decks.ui import given, listing
    from games.decks.ui.editor import editor
    from games.decks.ui.editor.editor import Editor
    from games.decks.ui.listing import Listing

SAVED = ("memory.deck", "memory.earlier")  # How their keys start, in any format.
UNFINISHED = "memory.draft"


class Decks:
    def __init__(self, page: DeckPage) -> None:
        self.page = page
        self.listing: Listing | None = None
        self.editor: Editor | None = None
        self.file_parameters: dict[str, str] = {}
        for named in READY:
            find("#ready-decks").appendChild(option(PREFIX + named, say(f"ready-{named}")))
        find("#ready-decks").setAttribute("label", say("ready-made"))
        document.documentElement.classList.toggle("one-deck", embedded() != "")
        on_each("#own, #ways-out, .other-page, #share-file", "click", self.hand_on)
        for kind in ("focusin", "input", "change"):
            find("#own").addEventListener(kind, self.hand_on)
        find("#deck-name").addEventListener("keydown", save_on_enter)
        # A link that differs only in its deck doesn't load the page again by itself.
        window.addEventListener("hashchange", lambda event: window.location.reload())
        if embedded() == "":
            # On the whole page: a file dropped beside the form would replace the page with itself.
            window.addEventListener("dragover", accept_files)
            window.addEventListener("drop", self.on_drop)
        for kind in ("storage", "focus", "pageshow"):
            window.addEventListener(kind, self.on_return)

    async def open(self) -> Deck | None:
        """Call this first. The deck that the address or the game file names."""
        carried = embedded() + fragment_parameter("deck") + fragment_parameter("check")
        loading = None if carried == "" else load_part(given.start)
        await self.follow()
        id = without_ending(parameter("deck"))
        deck = self.find(id)
        if deck is None and loading is not None:
            shown = await self.load_listing()
            kind = await loading
            if shown is None or kind is None:
                set_text(find("#notice"), say("link-unloaded"))
            else:
                arrival = kind(shown)
                deck = await arrival.receive()
                self.file_parameters = arrival.parameters
        elif deck is None and id != "":
            set_text(find("#notice"), say("deck-elsewhere"))
        return deck or self.find(PREFIX + one_of(parameter("ready"), READY, ""))

    def find(self, id: str) -> Deck | None:
        named = id[len(PREFIX) :]
        if id.startswith(PREFIX) and named in READY:
            return ready_deck(named, say(f"ready-{named}"))
        return None if self.listing is None else self.listing.library.find(id)

    def first_title(self, id: str) -> str:
        """What the first release's results call the deck."""
        return "" if self.listing is None else self.listing.first_title(id)

    def show(self, deck: Deck) -> None:
        """It is the one in play. The menu lists it, even if only a saved game still holds it."""
        menu = find("#deck")
        for old in menu.querySelectorAll(".stray"):
            old.remove()
        if deck.id not in [listed.value for listed in menu.querySelectorAll("option")]:
            menu.appendChild(option(deck.id, deck.title))
            menu.lastElementChild.classList.add("stray")
        menu.value = deck.id
        set_text(find("#out-played"), say("out-title", deck.title or say("our-pictures")))
        if self.editor is not None:
            self.editor.form.give_way_to(deck)

    async def photos(self, deck: Deck) -> dict[str, str] | None:
        """By their keys, without those that are gone. None if they can't be read just now."""
        if len(deck.photo_keys()) == 0:
            return {}
        shown = await self.load_listing()
        return None if shown is None else await shown.library.photos(deck)

    async def link(self, deck: Deck) -> DeckLink | None:
        """For other people. None if the deck can't travel in a link."""
        if deck.id.startswith(PREFIX):
            return DeckLink({"ready": deck.id[len(PREFIX) :]}, {})
        loaded = await self.load_editor()
        return None if loaded is None else loaded.export.link(deck)

    async def add(self, title: str, pairs: list[tuple[Face, Face]]) -> Deck | None:
        """Save a deck that the page has made. The user is told how that went."""
        loaded = await self.load_editor()
        return None if loaded is None else await loaded.add(Deck("", title, pairs))

    def is_saved(self, id: str) -> bool:
        return self.listing is not None and self.listing.library.label(id) is not None

    async def follow(self) -> None:
        """Code loads only once there is something stored for it, here or by another tab."""
        keys = local_store().keys_under("memory.")
        if self.listing is not None:
            self.listing.follow()
        elif any([key.startswith(SAVED) for key in keys]):
            await self.load_listing()
        if self.editor is not None:
            self.editor.form.follow()
        elif any([key.startswith(UNFINISHED) for key in keys]) or find("#deck-text").value != "":
            await self.load_editor()

    async def load_listing(self) -> "Listing | None":
        kind = await load_part(listing.start)
        if self.listing is None and kind is not None:
            self.listing = kind(self.page)
        elif kind is None:
            set_text(find("#decks-notice"), say("editor-unloaded"))
        return self.listing

    async def load_editor(self) -> "Editor | None":
        loading = load_part(editor.start)
        shown = await self.load_listing()
        kind = await loading
        if self.editor is None and shown is not None and kind is not None:
            self.editor = kind(shown)
        elif self.editor is None:
            for notice in document.querySelectorAll("#deck-notice, #out-notice"):
                set_text(notice, say("editor-unloaded"))
        return self.editor

    async def hand_on(self, event: Event) -> None:
        loaded = self.editor or await self.load_editor()
        if loaded is not None:
            await loaded.on_event(event)

    async def on_drop(self, event: Event) -> None:
        files = list(event.dataTransfer.files)
        if len(files) > 0:
            event.preventDefault()
            loaded = await self.load_editor()
            if loaded is not None:
                await loaded.files.take(files)

    async def on_return(self, event: Event) -> None:
        """From elsewhere, or with news of a key. No key: all has been cleared."""
        if not event.key or any([start in event.key for start in [*SAVED, UNFINISHED]]):
            await self.follow()


def save_on_enter(event: Event) -> None:
    if event.key == "Enter" and not event.isComposing and not event.repeat:
        event.preventDefault()
        find("#use-deck").click()


def accept_files(event: Event) -> None:
    if "Files" in event.dataTransfer.types:
        event.preventDefault()
