"""The migration of formats 1 to 3, which keep a page's few plays in slots."""

from games.fields import field, has_list, keys_in, list_in, text_in, texts_under
from games.midend.plays import Plays
from games.midend.visit import tidy_address
from games.play import read_outline
from games.records import Store
from games.store.keys import CHOSEN, SLOTS, Key, keys_of


def empty_slots(store: Store, game: str) -> None:
    """Give each play its own record. If there is no room, they are read from memory for now."""
    keys = [key for kind in SLOTS for key in keys_of(store, game, kind)]
    keys = [key for key in keys if text_in(store.raw(key.text), "seed") != ""]  # Others stay.
    # One that waits was left before the one on the board.
    keys.sort(key=lambda key: (key.name() == "", key.name() == "before"))
    if len(keys) > 0:
        store.whole(
            lambda: all([empty_slot(store, key, age) for age, key in enumerate(keys)]), True
        )


def empty_slot(store: Store, key: Key, time: int) -> bool:
    old = store.raw(key.text)
    plays = Plays(store, key.area)
    # Format 1 has no id, and every tab must give it the same one.
    id = text_in(old, "id") or f"seed-{text_in(old, 'seed')[:40]}"
    has_moves = len(list_in(old, "moves")) > 0 or not has_list(old, "moves")
    record = {name: field(old, name) for name in keys_in(old) if name not in ("id", "link")}
    people = texts_under(old, "people") or [text_in(store.raw(CHOSEN), "name")]
    address = tidy_address(text_in(old, "link"))
    record.update(
        {
            "people": people,
            "address": address,
            "previous": plays.latest(address, people[0]),
            "played": field(old, "played") is True or has_moves and field(old, "played") is None,
            "steps": len(list_in(old, "moves")),
            "time": time,
        }
    )
    if not store.has(plays.key(id)):
        store.put_raw(plays.key(id), record)
        plays.offer(read_outline(id, record))
    return store.drop(key.text)
