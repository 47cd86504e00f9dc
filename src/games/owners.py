"""Whose a record is, and which deck it is about, by conventions that need no game's code.

A person's record has a key that ends `@<id>`, and a deck's has `.<id>` before that or at the end.
Inside a record, ids stand in or under fields whose names start with `person`, `people` or `deck`.
"""

from games.fields import field, keys_in
from games.records import DAMAGED


def key_for(stem: str, person: str) -> str:
    return f"{stem}@{person}"


def owner_of(key: str) -> str | None:
    return key[key.index("@") + 1 :] if "@" in key and not key.endswith(DAMAGED) else None


class NewIds:
    """What ids become, when records come from another device or pass to another person."""

    def __init__(self, people: dict[str, str], decks: dict[str, str]) -> None:
        self.people = people
        self.decks = decks

    def key(self, key: str) -> str:
        owner = owner_of(key)
        stem = key if owner is None else key[: key.index("@")]
        parts = stem.split(".")
        if len(parts) > 2:
            stem = ".".join([*parts[:-1], self.decks.get(parts[-1], parts[-1])])
        return stem if owner is None else key_for(stem, self.people.get(owner, owner))

    def record(self, record: object) -> object:
        return self.under({}, record)

    def under(self, ids: dict[str, str], value: object) -> object:
        if isinstance(value, str):
            return ids.get(value, value)
        if isinstance(value, list):
            return [self.under(ids, each) for each in value]
        if isinstance(value, dict):
            return {key: self.field(ids, key, field(value, key)) for key in keys_in(value)}
        return value

    def field(self, ids: dict[str, str], name: str, value: object) -> object:
        if name.startswith(("person", "people")):
            return self.under(self.people, value)
        return self.under(self.decks if name.startswith("deck") else ids, value)
