"""Bring a whole store to today's layout, for work that must see every game's records."""

from games.midend.slots import empty_slots
from games.records import Store
from games.results.ledger import Ledger
from games.store.keys import RESULT_LIST, SLOTS, every_key


def upgrade(store: Store) -> None:
    """A game's own page does this for its own records."""
    for key in every_key(store):
        if key.kind == RESULT_LIST:
            Ledger(store, key.area, [], []).unpack_list()
        elif key.kind in SLOTS:
            empty_slots(store, key.area)
