"""The deck on the board as a game file, a deck file or paper."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

from games.decks.deck import Deck
from games.decks.file import Bundle
from games.decks.ui.export.paper import MOST_PRINTED, clear_paper, lay_out_paper
from games.decks.ui.export.words import OUT_WORDS
from games.decks.ui.own_decks import OwnDecks
from games.decks.ui.storing import bundle_of
from games.web.browser import document, window
from games.web.dom import find
from games.web.download import download
from games.web.language import learn, say
from games.web.standalone import copy_of_page


def start() -> Callable[[OwnDecks, str], Awaitable[None]]:
    learn(OUT_WORDS)
    # Not when printing ends: phones say so before they have drawn the pages.
    document.addEventListener("pointerdown", lambda event: clear_paper())
    document.addEventListener("change", lambda event: clear_paper())
    return send_out


async def send_out(own: OwnDecks, way: str) -> None:
    deck = own.on_board()
    bundle = await bundle_of(own, Deck(deck.id, deck.title or say("our-pictures"), deck.pairs))
    if bundle is None or not bundle.is_whole():
        outcome = say("out-no-photos")
    elif way == "paper":
        await lay_out_paper(bundle)
        window.print()
        outcome = say("printed-some", MOST_PRINTED) if deck.size() > MOST_PRINTED else ""
    else:
        outcome = await save_game(bundle) if way == "game" else save_deck(bundle)
    find("#out-notice").textContent = outcome


async def save_game(bundle: Bundle) -> str:
    page = await copy_of_page("memory", window.JSON.stringify(bundle.record()))
    if page == "":
        return say("editor-unloaded")
    download(f"{bundle.deck.title}.html", "text/html", page)
    return say("game-saved", bundle.deck.title)


def save_deck(bundle: Bundle) -> str:
    text = window.JSON.stringify(bundle.record())
    download(f"{bundle.deck.title}.parlour.json", "application/json", text)
    return say("deck-file-saved", bundle.deck.title)
