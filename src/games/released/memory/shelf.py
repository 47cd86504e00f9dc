"""The decks that are kept on this device.

Each has two records of its own: a label, which is all that a list of decks needs, and its pairs,
which are read only when it is played. So many decks cost little, and two windows that save at
once write different keys.
"""

from games.decks.deck import Deck, read_deck, read_format_1
from games.fields import count_in, has_list, list_in, text_in
from games.records import FIRST, Kind, Store

LABEL = "memory.deck."
PAIRS = "memory.pairs."
OLD_LIST = "memory.decks"  # The first release kept all decks in this one record.


def with_faces(record: object) -> dict[str, object]:
    deck = read_format_1(record)
    return {} if deck is None else deck.record()


PAIRS_KIND = Kind([with_faces])


class Label:
    def __init__(self, id: str, title: str, size: int, added: int) -> None:
        self.id = id
        self.title = title
        self.size = size
        self.added = added  # Orders the list.
        self.saved = added  # Differs after every save, so that other tabs hear of each.
        self.album = ""  # Where its photos are.
        self.first_title = ""  # The first release's results know a deck only by this.

    def record(self) -> dict[str, object]:
        return {
            "title": self.title,
            "size": self.size,
            "added": self.added,
            "saved": self.saved,
            "album": self.album,
            "first_title": self.first_title,
        }


def read_label(id: str, record: object) -> Label | None:
    label = Label(id, text_in(record, "title"), count_in(record, "size"), count_in(record, "added"))
    label.saved = count_in(record, "saved")
    label.album = text_in(record, "album")
    label.first_title = text_in(record, "first_title")
    return label if label.size > 0 and label.added >= 0 else None


def label_for(deck: Deck, now: int) -> Label:
    label = Label(deck.id, deck.title, deck.size(), now)
    keys = deck.photo_keys()
    label.album = keys[0].split("/")[0] if len(keys) > 0 else ""
    return label


def old_label(record: object, place: int) -> Label | None:
    id = text_in(record, "id")
    size = len(list_in(record, "words")) // 2 or count_in(record, "photos")
    label = Label(id, text_in(record, "title"), size, place)
    label.album = id if count_in(record, "photos") > 0 else ""
    label.first_title = label.title
    return label if id != "" and size > 0 and has_list(record, "words") else None


class Shelf:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unmoved: list[object] = []  # Of the old list, for which there was no room.
        self.is_copied = False
        self.move_old_list()
        self.labels: list[Label] = []
        self.refresh()

    def refresh(self) -> list[str]:
        """Read all labels again. The ids of the decks that are new, changed or gone."""
        before = {f"{label.saved} {label.id}": label.id for label in self.labels}
        found = [self.stored_label(key[len(LABEL) :]) for key in self.store.keys_under(LABEL)]
        found.extend([old_label(record, place) for place, record in enumerate(self.unmoved)])
        known = [label for label in found if label is not None]
        self.labels = sorted(known, key=lambda label: label.added)
        after = {f"{label.saved} {label.id}": label.id for label in self.labels}
        ids = [after[key] for key in after if key not in before]
        ids.extend([before[k] for k in before if k not in after and before[k] not in ids])
        return ids

    def label(self, id: str) -> Label | None:
        found = [label for label in self.labels if label.id == id]
        return found[0] if len(found) > 0 else None

    def stored_label(self, id: str) -> Label | None:
        """A damaged one is made anew from the pairs."""
        label = self.store.load(LABEL + id, FIRST, lambda record: read_label(id, record))
        if label is not None or self.store.troubles.get(LABEL + id, "") != "damaged":
            return label
        deck = self.deck(id) if self.store.has(LABEL + id) else None
        if deck is None:
            return None
        del self.store.troubles[LABEL + id]
        return label_for(deck, 0)

    def deck(self, id: str) -> Deck | None:
        deck = self.store.load(PAIRS + id, PAIRS_KIND, read_deck)
        for record in self.unmoved if deck is None else []:
            if text_in(record, "id") == id:
                return read_format_1(record)
        return deck

    def save(self, deck: Deck, now: int) -> bool:
        """The label last, so that whoever sees it finds the pairs. On failure nothing changes."""
        label = label_for(deck, now)
        old = self.label(deck.id)
        if old is not None:
            label.added = old.added
            label.saved = max(now, old.saved + 1)
            label.first_title = old.first_title
        if not self.write(label, PAIRS_KIND, deck.record()):
            return False
        self.drop_unmoved(deck.id)
        self.reread(deck.id)
        return True

    def write(self, label: Label, kind: Kind, pairs: dict[str, object]) -> bool:
        before = self.store.disk.read(PAIRS + label.id)
        if not self.store.save(PAIRS + label.id, kind, pairs):
            return False
        if self.store.save(LABEL + label.id, FIRST, label.record()):
            return True
        self.store.disk.erase(PAIRS + label.id)
        if before != "":
            self.store.disk.write(PAIRS + label.id, before)
        return False

    def remove(self, id: str) -> None:
        if self.store.purge(LABEL + id, FIRST):
            self.store.purge(PAIRS + id, PAIRS_KIND)
        self.store.troubles.pop(PAIRS + id, "")
        self.drop_unmoved(id)
        self.reread(id)

    def reread(self, id: str) -> None:
        labels = [label for label in self.labels if label.id != id]
        label = self.stored_label(id)
        if label is not None:
            labels.append(label)
        self.labels = sorted(labels, key=lambda label: label.added)

    def trouble(self) -> str:
        """Whether a deck has turned out "damaged" or "newer". Or ""."""
        found = [self.store.troubles[key] for key in self.store.troubles]
        return "newer" if "newer" in found else "damaged" if len(found) > 0 else ""

    def move_old_list(self) -> None:
        """A deck leaves the list only once it has its own records, and so makes room for the next.
        Its pairs go as they are, and are brought up to date whenever they are read."""
        waiting = self.store.load(OLD_LIST, FIRST, old_records)
        place = 0
        while waiting is not None:
            self.unmoved = []
            for record in waiting:
                place += 1
                if not self.move(record, place):
                    self.unmoved.append(record)
            if len(self.unmoved) == len(waiting) and len(waiting) > 0:
                return
            waiting = self.unmoved if self.write_old_list() and len(self.unmoved) > 0 else None

    def move(self, record: object, place: int) -> bool:
        label = old_label(record, place)
        if label is None or not isinstance(record, dict):
            # The list is copied once, while it still has all its damaged decks.
            self.is_copied = self.is_copied or self.store.set_aside(OLD_LIST)
            return self.is_copied
        return self.store.has(LABEL + label.id) or self.write(label, FIRST, record)

    def drop_unmoved(self, id: str) -> None:
        rest = [record for record in self.unmoved if text_in(record, "id") != id]
        if len(rest) < len(self.unmoved):
            self.unmoved = rest
            self.write_old_list()

    def write_old_list(self) -> bool:
        if len(self.unmoved) == 0:
            return self.store.remove(OLD_LIST, FIRST)
        return self.store.save(OLD_LIST, FIRST, {"decks": self.unmoved})


def old_records(record: object) -> list[object] | None:
    return list_in(record, "decks") if has_list(record, "decks") else None
