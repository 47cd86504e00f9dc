"""Other ids for people and decks, put into any record by a convention that needs no game's code.

Inside a record, ids stand in or under fields whose names start with `person`, `people` or `deck`.
"""

from games.fields import field, keys_in
from games.store.keys import read_key, with_ids


class NewIds:
    """What ids become, when records come from another device or pass to another person."""

    def __init__(self, people: dict[str, str], decks: dict[str, str]) -> None:
        self.people = people
        self.decks = decks

    def key(self, key: str) -> str:
        return with_ids(read_key(key), self.people, self.decks)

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
