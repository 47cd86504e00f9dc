"""Which folder each deck is in. A folder is only a name that decks have in common.

It is a record apart from the deck, since filing a deck makes no new version of it.
"""

from games.decks.labels import Label
from games.fields import count_in, text_in
from games.records import FIRST, Store
from games.store.keys import DECKS, FOLDER, key_of
from games.text import tidy


def folder_of(store: Store, id: str) -> str:
    return text_in(store.raw(key_of(DECKS, FOLDER, id)), "name")


def by_folder(store: Store, labels: list[Label]) -> list[tuple[str, list[Label]]]:
    """Those in no folder come first, under ""."""
    found: dict[str, list[Label]] = {}
    for label in labels:
        found.setdefault(folder_of(store, label.id), []).append(label)
    return [(name, found[name]) for name in sorted(found, key=place_of)]


def place_of(name: str) -> str:
    """So that "Unit 2" comes before "Unit 10"."""
    spaced = "".join([sign if sign.isdigit() else f" {sign} " for sign in name.lower()])
    return "".join([part.zfill(9) if part.isdigit() else part for part in spaced.split()])


def folder_named(store: Store, labels: list[Label], typed: str) -> str:
    """One that is there, in any letter case, or else a new one."""
    names = [name for name, _ in by_folder(store, labels) if name.lower() == tidy(typed).lower()]
    return names[0] if len(names) > 0 else tidy(typed)


def file_under(store: Store, ids: list[str], name: str, now: int) -> bool:
    """All of them or none. The name "" takes them out of their folders."""

    def file_one(key: str) -> bool:
        changed = max(now, count_in(store.raw(key), "changed") + 1)
        return store.save(key, FIRST, {"name": name, "changed": changed})

    return store.whole(lambda: all([file_one(key_of(DECKS, FOLDER, id)) for id in ids]))
