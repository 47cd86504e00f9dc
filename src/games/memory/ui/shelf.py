"""The player's own decks: stored ones, and loose ones that last only as long as the page."""

from games.fields import list_in
from games.memory.decks import Deck, picture_deck, restore_deck
from games.web.storage import load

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
