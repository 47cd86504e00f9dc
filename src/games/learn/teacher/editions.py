"""The record of a class's codes for one edition of one deck, with that edition's words."""

from games.learn.items import LEARN, Item, change_items
from games.learn.keys import Words
from games.records import Store
from games.store.keys import key_of

CLASS = "class"  # the kind of these records
WORDS = "words"  # the item that holds an edition's keys


def class_key(edition: str, deck: str) -> str:
    return key_of(LEARN, CLASS, edition, deck)


def note_edition(store: Store, words: Words) -> bool:
    """So that its codes are still read after the deck has been edited."""
    keys = Item(" ".join(sorted(words.keys)), 0)
    return change_items(store, class_key(words.edition, words.deck), {WORDS: keys})
