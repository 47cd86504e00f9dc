"""The player's own decks: stored ones, and loose ones that last only as long as the page."""

from games.fields import list_in, text_in
from games.memory.decks import Deck, picture_deck, restore_deck
from games.web.album import erase_photos, load_photos, save_photos
from games.web.storage import load, save

KEY = "memory.decks"


class Shelf:
    def __init__(self) -> None:
        self.loose: list[Deck] = []  # From a link, or refused by the storage.
        self.loose_photos: dict[str, list[str]] = {}

    def stored(self) -> list[object]:
        """Read anew each time, because another tab may have changed them."""
        return list_in(load(KEY), "decks")

    def decks(self) -> list[Deck]:
        found = [restore_deck(record) for record in self.stored()]
        decks = [deck for deck in found if deck is not None and deck.id != ""]
        decks.extend(self.loose)
        return decks

    def find(self, id: str) -> Deck:
        found = [deck for deck in self.decks() if deck.id == id]
        return found[0] if len(found) > 0 else picture_deck()

    def lend(self, deck: Deck) -> None:
        if self.find(deck.id).id != deck.id:
            self.loose.append(deck)

    async def keep(self, deck: Deck, photos: list[str], replaced: list[str]) -> bool:
        """The decks that it replaces go only once the new one is safe."""
        if len(photos) == 0 or await save_photos(deck.id, photos):
            records = [record for record in self.stored() if text_in(record, "id") not in replaced]
            records.append(deck.record())
            if save(KEY, {"decks": records}):
                for id in replaced:
                    await self.remove(id)
                return True
            if len(photos) > 0:
                await erase_photos(deck.id)
        self.loose.append(deck)
        self.loose_photos[deck.id] = photos
        return False

    async def remove(self, id: str) -> None:
        self.loose = [deck for deck in self.loose if deck.id != id]
        if save(
            KEY, {"decks": [record for record in self.stored() if text_in(record, "id") != id]}
        ):
            await erase_photos(id)

    async def photos(self, deck: Deck) -> list[str]:
        if deck.id in self.loose_photos:
            return self.loose_photos[deck.id]
        return await load_photos(deck.id)
