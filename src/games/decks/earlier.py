"""Decks that were deleted or saved over, kept for a while so that they can be brought back."""

from games.decks.deck import Deck, read_deck
from games.fields import count_in, field
from games.records import FIRST, Store
from games.store.keys import DECKS, EARLIER, key_of, keys_of

DAYS = 30
MOST_VERSIONS = 5  # of one deck
DAY_MS = 86400000


class Earlier:
    def __init__(self, key: str, deck: Deck, time: int) -> None:
        self.key = key
        self.deck = deck
        self.time = time


def earlier_at(store: Store, key: str) -> Earlier | None:
    def read(record: object) -> Earlier | None:
        deck = read_deck(field(record, "deck"))
        return None if deck is None else Earlier(key, deck, count_in(record, "time"))

    return store.load(key, FIRST, read)


def earlier_decks(store: Store, id: str = "") -> list[Earlier]:
    """The newest first. With an id, only that deck's."""
    keys = [key.text for key in keys_of(store, DECKS, EARLIER) if id in ("", key.names[0])]
    found = [earlier_at(store, key) for key in keys]
    return sorted([old for old in found if old is not None], key=lambda old: -old.time)


def put_away(store: Store, deck: Deck, now: int) -> bool:
    """A version is kept once, and pushes out the deck's oldest."""
    others = earlier_decks(store, deck.id)
    time = max([now] + [other.time + 1 for other in others])
    kept = [other for other in others if other.deck.record() != deck.record()][: MOST_VERSIONS - 1]
    for other in others:
        if other not in kept:
            store.remove(other.key, FIRST)
    key = key_of(DECKS, EARLIER, deck.id, str(time))
    return store.save(key, FIRST, {"deck": deck.record(), "time": time})


def expired(store: Store, now: int) -> list[str]:
    """By their keys alone, which end in the time."""
    oldest = str(now - DAYS * DAY_MS).zfill(16)
    return [key.text for key in keys_of(store, DECKS, EARLIER) if key.names[-1].zfill(16) < oldest]
