"""A saved deck's two records: a small label, which is all that a list needs, and its pairs.

So many decks cost little, and two windows that save at once write different keys.
"""

from games.decks.deck import Deck, origin, read_format_1
from games.fields import count_in, has_list, list_in, text_in
from games.records import FIRST, Kind, Store
from games.store.keys import DECK_LIST, DECKS, LABEL, PAIRS, key_of

OLD_LIST = key_of(DECKS, DECK_LIST)


def label_key(id: str) -> str:
    return key_of(DECKS, LABEL, id)


def pairs_key(id: str) -> str:
    return key_of(DECKS, PAIRS, id)


def with_faces(record: object) -> dict[str, object]:
    deck = read_format_1(record)
    return {} if deck is None else deck.record()


PAIRS_KIND = Kind([with_faces])


class Label:
    def __init__(self, id: str, title: str, size: int, added: int) -> None:
        self.id = id
        self.title = title
        self.size = size
        self.added = added  # On any device. It orders the list.
        self.saved = added  # Differs after every save, so that other tabs hear of each.
        self.shown = title  # With a number, if an older deck has the same title.
        self.version = 0
        self.aliases: list[str] = []  # Its ids on other devices, as format 3's restores found them.
        self.album = ""  # That of its first photo, if it has any.
        self.first_title = ""  # The first release's results know a deck only by this.

    def record(self) -> dict[str, object]:
        return {
            "title": self.title,
            "size": self.size,
            "added": self.added,
            "saved": self.saved,
            "edited": self.version,
            "aliases": self.aliases,
            "album": self.album,
            "first_title": self.first_title,
        }


def read_label(id: str, record: object) -> Label | None:
    label = Label(id, text_in(record, "title"), count_in(record, "size"), count_in(record, "added"))
    label.saved = count_in(record, "saved")
    label.version = count_in(record, "edited")
    if label.version < 0:  # Format 2 doesn't note it.
        label.version = label.saved if label.saved > label.added else 0
    label.aliases = [alias for alias in list_in(record, "aliases") if isinstance(alias, str)]
    label.album = text_in(record, "album")
    label.first_title = text_in(record, "first_title")
    return label if label.size > 0 and label.added >= 0 else None


def label_for(deck: Deck, now: int) -> Label:
    label = Label(deck.id, deck.title, deck.size(), now)
    label.version = deck.version
    keys = deck.photo_keys()
    label.album = album_of(keys[0]) if len(keys) > 0 else ""
    return label


def in_order(labels: list[Label]) -> list[Label]:
    """The oldest first, and with the same numbers for namesakes on every device."""
    ordered = sorted(labels, key=lambda label: (label.added, origin(label.id)))
    seen: dict[str, int] = {}
    for label in ordered:
        seen[label.title] = seen.get(label.title, 0) + 1
        label.shown = (
            label.title if seen[label.title] == 1 else f"{label.title} ({seen[label.title]})"
        )
    return ordered


def album_of(photo_key: str) -> str:
    return photo_key.split("/")[0]


def old_label(record: object, place: int) -> Label | None:
    id = text_in(record, "id")
    size = len(list_in(record, "words")) // 2 or count_in(record, "photos")
    label = Label(id, text_in(record, "title"), size, place)
    label.album = id if count_in(record, "photos") > 0 else ""
    label.first_title = label.title
    return label if id != "" and size > 0 and has_list(record, "words") else None


def old_list(store: Store) -> list[object]:
    records = store.load(OLD_LIST, FIRST, old_records)
    return [] if records is None else records


def old_records(record: object) -> list[object] | None:
    return list_in(record, "decks") if has_list(record, "decks") else None


def unpack_old_list(store: Store) -> bool:
    """Give each deck its own records. The pairs go as they are, and are migrated when read."""
    records = old_list(store)
    labels = [old_label(record, place) for place, record in enumerate(records)]
    if len(records) == 0 or None in labels and not store.set_aside(OLD_LIST):
        return False
    store.remove(OLD_LIST, FIRST)
    for label, record in zip(labels, records):
        if label is None or not isinstance(record, dict) or store.has(label_key(label.id)):
            continue
        has_pairs = store.save(pairs_key(label.id), FIRST, record)
        if not has_pairs or not store.save(label_key(label.id), FIRST, label.record()):
            return False
    return True


def strike_from_old_list(store: Store, id: str) -> bool:
    """The list is still there if storage has had no room to unpack it."""
    records = old_list(store)
    rest = [record for record in records if text_in(record, "id") != id]
    return len(rest) == len(records) or store.save(OLD_LIST, FIRST, {"decks": rest})
