"""The words that are due, from the small records that Learn keeps for this page."""

from dataclasses import dataclass

from games.decks.labels import label_key, read_label
from games.decks.ready import PREFIX
from games.fields import count_in, field, keys_in, text_in
from games.records import FIRST, Store
from games.store.keys import keys_of


@dataclass
class Due:
    title: str
    deck: str  # an id, as is the person
    person: str
    words: int


def due_on(store: Store, today: str) -> list[Due]:
    """A day is written as 2027-01-15. Words of missed days are due too."""
    keys = keys_of(store, "learn", "due")
    found = [store.load(key.text, FIRST, lambda record: read(record, today)) for key in keys]
    return [due for due in found if due is not None and due.words > 0 and follow_deck(store, due)]


def follow_deck(store: Store, due: Due) -> bool:
    """It may have been renamed or cut down in Memory. False if it is gone."""
    label = store.load(label_key(due.deck), FIRST, lambda record: read_label(due.deck, record))
    if label is not None:
        due.title = label.title
        due.words = min(due.words, label.size)
    return label is not None or due.deck.startswith(PREFIX)


def read(record: object, today: str) -> Due:
    days = field(record, "days")
    words = sum([max(0, count_in(days, day)) for day in keys_in(days) if day <= today])
    return Due(text_in(record, "title"), text_in(record, "deck"), text_in(record, "person"), words)
