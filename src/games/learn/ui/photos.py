"""A deck's photos, as far as this device can show them."""

from games.decks.deck import Deck
from games.decks.library import Library
from games.web.album import settled
from games.web.dom import element


async def readable_photos(library: Library, deck: Deck) -> dict[str, str]:
    if len(deck.photo_keys()) == 0:
        return {}
    photos = await library.photos(deck) or {}
    found = {}
    for key, address in photos.items():
        image = element("img", "")
        image.src = address
        await settled(image)
        if image.naturalWidth > 0:
            found[key] = address
    return found
