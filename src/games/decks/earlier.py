"""Decks that were deleted or saved over. Each is kept until the user deletes it for good."""

from games.decks.deck import Deck, read_deck
from games.fields import count_in, field
from games.records import FIRST, Store
from games.store.keys import DECKS, EARLIER, key_of, keys_of


class Earlier:
    def __init__(self, key: str, deck: Deck, time: int) -> None:
        self.key = key
        self.deck = deck
        self.time = time


def earlier_at(store: Store, key: str) -> Earlier | None:
    def read(record: object) -> Earlier | None:
        deck = read_deck(field(record, "deck"))
        if deck is None:
            return None
        deck.version = max(0, count_in(record, "version"))
        return Earlier(key, deck, count_in(record, "time"))

    return store.load(key, FIRST, read)


def earlier_keys(store: Store, id: str = "") -> list[str]:
    """With an id, only that deck's."""
    return [key.text for key in keys_of(store, DECKS, EARLIER) if id in ("", key.names[0])]


def earlier_decks(store: Store, id: str = "") -> list[Earlier]:
    """The newest first."""
    found = [earlier_at(store, key) for key in earlier_keys(store, id)]
    return sorted([old for old in found if old is not None], key=lambda old: -old.time)


def put_away(store: Store, deck: Deck, now: int) -> bool:
    """The same cards under the same title are kept once."""
    others = earlier_decks(store, deck.id)
    time = max([now] + [other.time + 1 for other in others])
    for other in others:
        if other.deck.record() == deck.record():
            store.remove(other.key, FIRST)
    record = {"deck": deck.record(), "version": deck.version, "time": time}
    return store.save(key_of(DECKS, EARLIER, deck.id, str(time)), FIRST, record)
