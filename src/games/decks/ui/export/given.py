"""The deck that comes with the page: in a link, or in a saved game file."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

from games.decks.deck import Deck
from games.decks.file import Bundle, read_bundle
from games.decks.link import read_link
from games.decks.lists.wordlist import LONGEST_TEXT
from games.decks.ui.export.words import GIVEN_WORDS
from games.decks.ui.news import offer, show_news
from games.decks.ui.own_decks import OwnDecks
from games.decks.ui.storing import place_for, put
from games.web.address import fragment_parameter
from games.web.dom import find
from games.web.language import learn, say
from games.web.standalone import embedded
from games.web.storage import parse

MOST_NAMED = 10


def start() -> Callable[[OwnDecks], Deck | None]:
    learn(GIVEN_WORDS)
    return receive


def receive(own: OwnDecks) -> Deck | None:
    return from_link(own) if embedded() == "" else from_file(own)


def from_file(own: OwnDecks) -> Deck | None:
    find("#own").hidden = True
    find("#game-way").hidden = True
    bundle = read_bundle(parse(embedded()))
    if bundle is None:
        find("#notice").textContent = say("bad-game-file")
        return None
    find("title").textContent = f"{bundle.deck.title} · {say('title')}"
    bundle.deck.id = f"file-{bundle.fingerprint()}"
    hold(own, bundle)
    return bundle.deck


def from_link(own: OwnDecks) -> Deck | None:
    text = fragment_parameter("deck")
    linked = read_link(text, fragment_parameter("check"), fragment_parameter("name"))
    deck = linked.deck
    if deck is None:
        find("#notice").textContent = say(linked.trouble, LONGEST_TEXT)
        return None
    deck.title = deck.title or say("words")
    bundle = Bundle(deck, {})
    deck.id = f"link-{bundle.fingerprint()}"
    for label in own.shelf.labels:
        saved = own.find(label.id) if label.id == deck.id or label.title == deck.title else None
        if saved is not None and Bundle(saved, {}).content() == bundle.content():
            return saved
    while own.shelf.label(deck.id) is not None:  # It was kept, and edited since.
        deck.id += "-0"
    hold(own, bundle)
    numbers = [str(number) for number in linked.left_out[:MOST_NAMED]]
    lines = ", ".join(numbers) + ("…" if len(linked.left_out) > MOST_NAMED else "")
    show_news(
        say("from-link", deck.title) + ("" if lines == "" else " " + say("link-lines", lines))
    )
    offer("keep-deck", lambda: keep(own, bundle))
    return deck


def hold(own: OwnDecks, bundle: Bundle) -> None:
    own.hold(bundle.deck, bundle.photos)
    own.given = bundle.deck.id
    own.draw()


async def keep(own: OwnDecks, bundle: Bundle) -> None:
    """Under the same id, so that the game on the board and its results stay with it."""
    id = bundle.deck.id
    if not await place_for(own, bundle) or await put(own, bundle):
        own.let_go(id)
        own.given = ""
        own.tell([id])
        show_news(say("deck-kept", bundle.deck.title))
    else:
        show_news(say("deck-not-kept"))
        offer("keep-deck", lambda: keep(own, bundle))
