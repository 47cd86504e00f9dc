"""A deck on its way out: in a link, a game file or a deck file, on paper, or to the other page."""

from games.decks.deck import Deck, origin
from games.decks.file import Bundle
from games.decks.library import Library
from games.decks.link import write_link
from games.decks.ready import PREFIX
from games.decks.ui.export.paper import MOST_PRINTED, lay_out_paper
from games.decks.ui.host import DeckLink, DeckPage
from games.decks.ui.ready import usual_name
from games.web.address import is_from_disk
from games.web.browser import window
from games.web.download import download
from games.web.language import language, say
from games.web.share import encode
from games.web.standalone import copy_of_page

LONGEST_ADDRESS = 1000000  # Firefox opens none that is much longer.


class Export:
    def __init__(self, library: Library, page: DeckPage) -> None:
        self.library = library
        self.page = page

    def link(self, deck: Deck) -> DeckLink | None:
        fragment = write_link(deck)
        if len(fragment) == 0:
            return None
        parts = {"check": fragment["check"], "id": origin(deck.id)}
        parts.update({"v": str(deck.version)} if deck.version > 0 else {})
        return DeckLink({}, {**parts, "deck": fragment["deck"]})

    async def address(self, deck: Deck, page: str) -> str:
        """It names a saved deck. On disk it carries it too, since there Firefox gives each page a
        storage of its own."""
        start = f"{page}.html?lang={language()}&view=large"
        if deck.id == "" or deck.id.startswith(PREFIX):
            return f"{start}&ready={deck.id[len(PREFIX) :] or usual_name()}"
        is_saved = self.library.label(deck.id) is not None and deck.id not in self.library.held
        start += "&" + encode({"deck": deck.id}) if is_saved else ""
        if is_saved and not is_from_disk():
            return start
        link = self.link(deck)
        bundle = await self.library.bundle(deck) if link is None else None
        whole = {} if bundle is None else {"deck": window.JSON.stringify(bundle.record())}
        fragment = encode(whole if link is None else link.fragment)
        return f"{start}#{fragment}" if len(fragment) <= LONGEST_ADDRESS else start

    async def send(self, deck: Deck, way: str) -> str:
        """The `way` is "game", "deck" or "paper". Returns what to tell the user."""
        titled = Deck(deck.id, deck.title or say("our-pictures"), deck.pairs)
        titled.version = deck.version
        bundle = await self.library.bundle(titled)
        if bundle is None or not bundle.is_whole():
            return say("out-no-photos")
        if way == "paper":
            await lay_out_paper(bundle)
            window.print()
            return say("printed-some", MOST_PRINTED) if deck.size() > MOST_PRINTED else ""
        return await self.save_game(bundle) if way == "game" else save_deck(bundle)

    async def save_game(self, bundle: Bundle) -> str:
        record = {**bundle.record(), "parameters": self.page.parameters(bundle.deck)}
        copy = await copy_of_page(self.page.own_name, window.JSON.stringify(record))
        if copy == "":
            return say("part-missing")
        download(f"{bundle.deck.title}.html", "text/html", copy)
        return say("game-saved", bundle.deck.title) + " " + say("game-on-apple")


def save_deck(bundle: Bundle) -> str:
    text = window.JSON.stringify(bundle.record())
    download(f"{bundle.deck.title}.parlour.json", "application/json", text)
    return say("deck-file-saved", bundle.deck.title)
