"""Putting a deck with its photos on the shelf, and taking it off."""

from games.decks.deck import Deck
from games.decks.file import Bundle
from games.decks.lists.wordlist import LONGEST_WORD
from games.decks.ui.own_decks import OwnDecks
from games.web.address import random_text
from games.web.album import erase_photos, save_photos
from games.web.browser import window


async def bundle_of(own: OwnDecks, deck: Deck | None) -> Bundle | None:
    """None without a deck, or if its photos can't be read just now."""
    photos = None if deck is None else await own.photos(deck)
    return None if deck is None or photos is None else Bundle(deck, photos)


async def put(own: OwnDecks, bundle: Bundle) -> bool:
    """What it replaces goes only once it is safe itself. If it fails, nothing is left behind."""
    old = own.shelf.label(bundle.deck.id)
    old_album = "" if old is None else old.album
    keys = bundle.deck.photo_keys()
    before = own.shelf.deck(bundle.deck.id) if old_album != "" else None
    album = old_album if len(keys) > 0 else ""
    if len(keys) > 0 and (before is None or before.photo_keys() != keys):
        # A new album, since a game under way in another tab knows its photos by their keys.
        album = random_text()
        bundle = bundle.in_album(album)
        if not await save_photos(album, bundle.album()):
            return False
    is_saved = own.shelf.save(bundle.deck, window.Date.now())
    unused = old_album if is_saved else album
    if album != old_album and unused != "":
        await erase_photos(unused)
    if is_saved:
        own.let_go(bundle.deck.id)
        own.given = "" if own.given == bundle.deck.id else own.given
        if not own.has_asked:
            own.has_asked = True
            _ = own.draw_risk(True)  # Not awaited: Firefox asks the user, who may never answer.
    return is_saved


async def put_or_hold(own: OwnDecks, bundle: Bundle) -> bool:
    """If the storage refuses it, it can still be played while the page is open."""
    if await put(own, bundle):
        return True
    held = bundle.in_album(random_text())
    own.hold(held.deck, held.photos)
    return False


async def take_off(own: OwnDecks, id: str) -> None:
    label = own.shelf.label(id)
    own.let_go(id)
    own.shelf.remove(id)
    if label is not None and label.album != "" and own.shelf.label(id) is None:
        await erase_photos(label.album)


async def place_for(own: OwnDecks, bundle: Bundle) -> bool:
    """Give a deck from elsewhere an id and a title that harm no saved deck. False if it is on the
    shelf already: then it has the id that it has there."""
    deck = bundle.deck
    content = bundle.content()
    spare_id = f"file-{bundle.fingerprint()}"
    for label in own.shelf.labels:
        if label.id in (deck.id, spare_id) or label.title == deck.title:
            other = await bundle_of(own, own.shelf.deck(label.id))
            if other is not None and other.content() == content:
                deck.id = label.id
                return False
    if deck.id == "" or own.shelf.label(deck.id) is not None:
        deck.id = spare_id if own.shelf.label(spare_id) is None else random_text()
    titles = [label.title for label in own.shelf.labels]
    stem = deck.title[: LONGEST_WORD - 6]
    number = 1
    while deck.title in titles:
        number += 1
        deck.title = f"{stem} ({number})"
    return True
