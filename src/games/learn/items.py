"""Learn's records. Each holds named items, which a restore merges one by one, keeping the newer."""

from dataclasses import dataclass

from games.fields import count_in, field, keys_in, text_in
from games.records import FIRST, Store
from games.store.keys import Key, key_of, owned, read_key
from games.text import is_digits

LEARN = "learn"  # The area of their keys.


@dataclass
class Item:
    text: str
    changed: int


NOTHING = Item("", 0)


def newer(text: str, now: int, replaced: Item) -> Item:
    """Newer than the item that it replaces, even if the clock has been set back."""
    return Item(text, max(now, replaced.changed + 1))


def load_items(store: Store, key: str) -> dict[str, Item]:
    """With those that storage has refused, which hold until the page is left."""
    items = store.load(key, FIRST, read_items) or {}
    for name, item in read_items(store.parse(store.refused.get(key, ""))).items():
        if item.changed >= items.get(name, NOTHING).changed:
            items[name] = item
    return items


def learn_keys(store: Store, kind: str, *names: str) -> list[Key]:
    """Those that start with these names. Of refused records too."""
    found = store.with_refused().keys_under(key_of(LEARN, kind, *names, ""))
    return [read_key(key) for key in found]


def read_items(record: object) -> dict[str, Item]:
    items = field(record, "items")
    return {name: read_item(field(items, name)) for name in keys_in(items)}


def read_item(record: object) -> Item:
    return Item(text_in(record, "text"), max(count_in(record, "changed"), 0))


def save_items(store: Store, key: str, items: dict[str, Item]) -> bool:
    records = {name: {"text": item.text, "changed": item.changed} for name, item in items.items()}
    return store.save(key, FIRST, {"items": records})


def change_items(store: Store, key: str, changes: dict[str, Item]) -> bool:
    """The other items stay as they are stored, for another tab may have changed them."""
    items = load_items(store, key)
    items.update(changes)
    return save_items(store, key, items)


def put_texts(store: Store, key: str, texts: dict[str, str], now: int) -> bool:
    """An empty text is a removal that a restore passes on."""
    items = load_items(store, key)
    changes = [name for name in texts if name not in items or items[name].text != texts[name]]
    for name in changes:
        items[name] = newer(texts[name], now, items.get(name, NOTHING))
    return len(changes) == 0 and key not in store.refused or save_items(store, key, items)


def load_texts(store: Store, key: str) -> dict[str, str]:
    return {name: item.text for name, item in load_items(store, key).items()}


def starting(texts: dict[str, str], start: str) -> dict[str, str]:
    """Those whose names start so, by the rest of their names, and without the removed ones."""
    names = [name for name in texts if name.startswith(start) and texts[name] != ""]
    return {name[len(start) :]: texts[name] for name in names}


def numbers_in(text: str) -> list[int]:
    """None at all if the text is damaged."""
    parts = text.split(" ")
    is_sound = all([is_digits(part) and len(part) < 15 for part in parts])
    return [int(part) for part in parts] if is_sound else []


def own_key(kind: str, name: str, person: str) -> str:
    return owned(key_of(LEARN, kind, name), person)


def own_names(store: Store, kind: str, person: str) -> list[str]:
    """Of a person's records of one kind."""
    return [key.name() for key in learn_keys(store, kind) if key.owner == person]
