"""A class: whose codes are whose."""

from games.learn.items import LEARN, load_texts, put_texts, starting
from games.records import Store
from games.store.keys import key_of

ROSTER = "roster"  # the kind of these records
FROM = "from "  # An item that says whose a sender's codes are.


class Roster:
    def __init__(self, store: Store, id: str) -> None:
        self.store = store
        self.id = id
        self.key = key_of(LEARN, ROSTER, id)
        self.owners = starting(load_texts(store, self.key), FROM)

    def assign(self, senders: list[str], pupil: str, now: int) -> bool:
        self.owners.update({sender: pupil for sender in senders})
        return put_texts(self.store, self.key, {FROM + it: pupil for it in senders}, now)
