"""The deck that comes with the page: in a link, or in a game file."""

from games.decks.deck import FROM_LINK, Deck
from games.decks.file import Bundle, by_content, is_plain, read_bundle
from games.decks.link import read_link
from games.decks.lists.wordlist import LONGEST_TEXT
from games.decks.placing import NEWER, OLDER, receive
from games.decks.ui.listing import Listing
from games.decks.ui.news import offer, show_news
from games.fields import field, texts_in
from games.text import is_digits, without_ending
from games.web.address import fragment_parameter
from games.web.dom import find, set_text
from games.web.language import say
from games.web.standalone import embedded
from games.web.storage import parse

MOST_NAMED = 10
LONGEST_ID = 30  # A deck file's may be longer, by what a link adds.


class Arrival:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.parameters: dict[str, str] = {}  # A game file's, for its page.
        self.is_outdated = False  # A later version of its deck is saved here.
        self.left_out: list[int] = []  # The numbers of a plain list's lines that gave no pair.

    async def receive(self) -> Deck | None:
        bundle = self.from_link() if embedded() == "" else self.from_file()
        if bundle is None:
            return None
        bundle.deck.title = bundle.deck.title or say("words")
        library = self.listing.library
        standing = await receive(library, bundle, self.listing.page.keeps_given)
        self.is_outdated = standing == OLDER
        deck = library.find(bundle.deck.id) or bundle.deck
        self.listing.follow(deck.id)
        if library.given == "" or embedded() != "" and not self.listing.page.keeps_given:
            return deck
        # Anyone can send a link, so none replaces a deck that was made here without a question.
        is_own = standing == NEWER and not deck.id.startswith(FROM_LINK)
        if is_own or not self.listing.page.keeps_given:
            self.offer_to_keep(deck)
        elif await self.listing.keep_given() and len(self.left_out) > 0:
            show_news(self.lines_left_out())
        return library.find(deck.id)

    def from_file(self) -> Bundle | None:
        record = parse(embedded())
        bundle = read_bundle(record)
        if bundle is None:
            set_text(find("#notice"), say("bad-game-file"))
            return None
        self.parameters = texts_in(field(record, "parameters"))
        find("title").textContent = f"{bundle.deck.title} · {say('title')}"
        return by_content(bundle)

    def from_link(self) -> Bundle | None:
        """From page to page of one device, a link may hold a whole deck file."""
        text = fragment_parameter("deck")
        bundle = read_bundle(parse(text)) if text.startswith("{") else None
        if bundle is not None:
            return by_content(bundle)
        linked = read_link(text, fragment_parameter("check"), fragment_parameter("name"))
        deck = linked.deck
        if deck is None:
            set_text(find("#notice"), say(linked.trouble, LONGEST_TEXT))
            return None
        id = fragment_parameter("id")
        deck.id = id if len(id) <= LONGEST_ID and is_plain(id) else ""
        version = without_ending(fragment_parameter("v"))
        deck.version = int(version) if is_digits(version) and len(version) < 15 else 0
        self.left_out = linked.left_out
        return Bundle(deck, {})

    def offer_to_keep(self, deck: Deck) -> None:
        is_new = self.listing.library.label(deck.id) is None
        news = say("from-link" if is_new else "other-link", deck.title)
        show_news(f"{news} {self.lines_left_out()}".strip())
        offer("keep-deck", lambda: self.keep(deck))

    def lines_left_out(self) -> str:
        numbers = ", ".join([str(number) for number in self.left_out[:MOST_NAMED]])
        more = "…" if len(self.left_out) > MOST_NAMED else ""
        return numbers and say("link-lines", numbers + more)

    async def keep(self, deck: Deck) -> None:
        if await self.listing.keep_given():
            show_news(say("deck-kept", deck.title))
