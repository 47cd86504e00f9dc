"""Whose results they are. A person is a name, shared by all games, and "" is the first."""

from games.fields import has_text, text_in
from games.people import CHOSEN, PREFIX
from games.records import FIRST, Store
from games.results import RESULT, Ledger, read_result


def read_name(record: object) -> str | None:
    return text_in(record, "name") if has_text(record, "name") else None


class People:
    def __init__(self, store: Store) -> None:
        self.store = store
        # Each tab keeps its own, so that a choice in another never takes a game's result away.
        stored = store.load(CHOSEN, FIRST, read_name)
        self.chosen = "" if stored is None else stored

    def names(self) -> list[str]:
        found = [self.store.load(key, FIRST, read_name) for key in self.store.keys_under(PREFIX)]
        return [name for name in found if name is not None]

    def add(self, name: str) -> bool:
        """A record that is there may hold more than this class knows of."""
        key = key_of(name)
        return self.store.has(key) or self.store.save(key, FIRST, {"name": name})

    def choose(self, name: str) -> None:
        self.add(self.chosen)
        self.add(name)
        self.chosen = name
        self.store.save(CHOSEN, FIRST, {"name": name})

    def follow_rename(self) -> None:
        """Of the chosen person, in another tab."""
        record = self.store.load(CHOSEN, FIRST, lambda record: record)
        was_chosen = has_text(record, "was") and text_in(record, "was") == self.chosen
        if was_chosen and not self.store.has(key_of(self.chosen)):
            self.chosen = text_in(record, "name")

    def rename(self, name: str) -> None:
        """In every game. Under a name that is taken, the two become one person."""
        old = self.chosen
        if name == old:
            return
        for key in self.store.keys_under(""):
            if key.endswith(".results"):  # A game that has not been opened since format 1.
                Ledger(self.store, key.split(".")[0], [], []).unpack_list()
        for key in [key for key in self.store.keys_under("") if ".result." in key]:
            result = self.store.load(key, RESULT, read_result)
            if result is not None and result.person == old:
                result.person = name
                self.store.save(key, RESULT, result.record())
        self.add(name)
        self.chosen = name
        self.store.save(CHOSEN, FIRST, {"name": name, "was": old})
        self.store.remove(key_of(old), FIRST)


def key_of(name: str) -> str:
    """In brackets, so that no name makes it look like a damaged record's copy."""
    return f"{PREFIX}[{name}]"
