"""Putting decks and their photos on the shelf, and taking them off."""

from games.fields import text_in
from games.memory.decks import Deck
from games.memory.ui.shelf import KEY, Shelf
from games.web.album import erase_photos, load_photos, save_photos
from games.web.storage import save


async def keep(shelf: Shelf, deck: Deck, photos: list[str], replaced: list[str]) -> bool:
    """The decks that it replaces go only once the new one is safe."""
    if len(photos) == 0 or await save_photos(deck.id, photos):
        records = [record for record in shelf.stored() if text_in(record, "id") not in replaced]
        records.append(deck.record())
        if save(KEY, {"decks": records}):
            for id in replaced:
                await remove(shelf, id)
            return True
        if len(photos) > 0:
            await erase_photos(deck.id)
    shelf.loose.append(deck)
    shelf.loose_photos[deck.id] = photos
    return False


async def remove(shelf: Shelf, id: str) -> None:
    shelf.loose = [deck for deck in shelf.loose if deck.id != id]
    if save(KEY, {"decks": [record for record in shelf.stored() if text_in(record, "id") != id]}):
        await erase_photos(id)


async def photos_of(shelf: Shelf, deck: Deck) -> list[str]:
    if deck.id in shelf.loose_photos:
        return shelf.loose_photos[deck.id]
    return await load_photos(deck.id)
