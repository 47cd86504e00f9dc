"""All that a page needs of decks. The editor, with the reader of links, is a later part."""

from typing import TYPE_CHECKING

from games.decks.deck import Deck, Face
from games.decks.ready import PREFIX, READY
from games.decks.ui.host import DeckLink, DeckPage
from games.decks.ui.listing import Listing
from games.decks.ui.ready import ready_decks
from games.store.keys import FOLDER, read_key
from games.text import one_of, without_ending
from games.web.address import fragment_parameter, parameter
from games.web.browser import document, window
from games.web.dom import find, option, set_text
from games.web.language import say
from games.web.later import load_part
from games.web.standalone import embedded
from games.web.storage import on_other_tab

if TYPE_CHECKING:
    from games.decks.ui.editor import editor


class Decks:
    def __init__(self, page: DeckPage) -> None:
        self.listing = Listing(page)
        self.library = self.listing.library
        self.file_parameters: dict[str, str] = {}
        self.is_outdated = False  # The page's link or file has an older version of a saved deck.
        # Asked for at once, since the page's load event then waits for it from disk.
        self.editor = load_part(editor.start, self.listing)
        self.ready = ready_decks()
        for deck in self.ready.values():
            find("#ready-decks").appendChild(option(deck.id, deck.title))
        find("#ready-decks").setAttribute("label", say("ready-made"))
        document.documentElement.classList.toggle("one-deck", embedded() != "")
        # A link that differs only in its deck doesn't load the page again by itself.
        window.addEventListener("hashchange", lambda event: window.location.reload())
        on_other_tab(self.on_stored)

    async def open(self) -> Deck | None:
        """Call this first. The deck that the address or the game file names."""
        id = without_ending(parameter("deck"))
        deck = self.find(id)
        if deck is None and embedded() + fragment_parameter("deck") + fragment_parameter("check"):
            loaded = await self.editor
            if loaded is not None:
                deck = await loaded.arrival.receive()
                self.file_parameters = loaded.arrival.parameters
                self.is_outdated = loaded.arrival.is_outdated
        elif deck is None and id != "":
            set_text(find("#notice"), say("deck-elsewhere"))
        return deck or self.ready.get(
            one_of(PREFIX + parameter("ready").strip(), list(self.ready), "")
        )

    def find(self, id: str) -> Deck | None:
        return self.ready.get(id) or self.library.find(id)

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
        self.listing.on_played(deck)

    async def link(self, deck: Deck) -> DeckLink | None:
        """For other people. None if the deck can't travel in a link."""
        if deck.id in [PREFIX + named for named in READY]:  # Every page has these.
            return DeckLink({"ready": deck.id[len(PREFIX) :]}, {})
        loaded = await self.editor
        return None if loaded is None else loaded.export.link(deck)

    async def add(self, title: str, pairs: list[tuple[Face, Face]]) -> Deck | None:
        """Save a deck that the page has made. The user is told how that went."""
        loaded = await self.editor
        return None if loaded is None else await loaded.add(Deck("", title, pairs))

    def is_saved(self, id: str) -> bool:
        return self.library.label(id) is not None

    def on_stored(self, key: str) -> None:
        if key == "" or read_key(key).is_deck() or read_key(key).kind == FOLDER:
            self.follow()

    def follow(self) -> None:
        """After another tab, or a restore, may have changed any deck."""
        self.listing.follow()
        self.listing.on_stored()
