"""Stored records: a version for each kind, migrations, and the one place that reads them."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from games.fields import count_in

DAMAGED = ".damaged"

T = TypeVar("T")
Migration = Callable[[object], dict[str, object]]


class Disk(Protocol):
    """Texts by key, and JSON. Nothing raises."""

    def read(self, key: str) -> str: ...
    def write(self, key: str, text: str) -> bool: ...
    def erase(self, key: str) -> None: ...
    def listing(self, prefix: str) -> list[str]: ...
    def parse(self, text: str) -> object: ...
    def dump(self, record: object) -> str: ...


class Kind:
    """A kind of record. Its first migration turns format 1 into 2, the next 2 into 3."""

    def __init__(self, migrations: list[Migration]) -> None:
        self.migrations = migrations
        self.version = len(migrations) + 1

    def is_newer(self, record: object) -> bool:
        return count_in(record, "format") > self.version

    def read(self, record: object, reader: Callable[[object], T | None]) -> T | None:
        """The reader sees only today's format, and returns None if the fields are damaged."""
        version = count_in(record, "format")
        if not 1 <= version <= self.version:
            return None
        for step in range(version, self.version):
            record = self.migrations[step - 1](record)
        return reader(record)

    def stamp(self, record: dict[str, object]) -> dict[str, object]:
        record["format"] = self.version
        return record


FIRST = Kind([])


class Pending:
    """A disk with changes that it has yet to make. An empty text stands for an erased one."""

    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.texts: dict[str, str] = {}

    def read(self, key: str) -> str:
        return self.texts[key] if key in self.texts else self.disk.read(key)

    def write(self, key: str, text: str) -> bool:
        self.texts[key] = text
        return True

    def erase(self, key: str) -> None:
        self.texts[key] = ""

    def listing(self, prefix: str) -> list[str]:
        kept = [key for key in self.disk.listing(prefix) if key not in self.texts]
        return kept + self.written_under(prefix)

    def written_under(self, prefix: str) -> list[str]:
        return [key for key in self.texts if key.startswith(prefix) and self.texts[key] != ""]

    def parse(self, text: str) -> object:
        return self.disk.parse(text)

    def dump(self, record: object) -> str:
        return self.disk.dump(record)

    def commit(self) -> bool:
        """New keys go first, as they can always be taken back, and erasing, which can't, last."""
        old = {key: self.disk.read(key) for key in self.texts}
        written = [key for key in self.texts if self.texts[key] not in ("", old[key])]
        done: list[str] = []
        for key in sorted(written, key=lambda key: old[key] != ""):
            if not self.disk.write(key, self.texts[key]):
                self.take_back(done, old)
                return False
            done.append(key)
        for key in self.texts:
            if self.texts[key] == "":
                self.disk.erase(key)
        return True

    def take_back(self, keys: list[str], old: dict[str, str]) -> None:
        """Backwards, through states that did fit. If one no longer does, the new keys must stay."""
        for key in keys[::-1]:
            if old[key] == "":
                self.disk.erase(key)
            elif not self.disk.write(key, old[key]):
                return


class Apart(Pending):
    """One that never shows what is on the disk, whatever is written there later."""

    def read(self, key: str) -> str:
        return self.texts.get(key, "")

    def listing(self, prefix: str) -> list[str]:
        return self.written_under(prefix)


class Store:
    """Give each item of a collection its own key. Two windows that rewrite one list lose items.

    `refused` has the texts that could not be saved, by key, so that a backup still holds them.
    """

    def __init__(self, disk: Disk, refused: dict[str, str] | None = None) -> None:
        self.disk = disk
        self.refused = {} if refused is None else refused
        self.troubles: dict[str, str] = {}  # "damaged" or "newer", by key, as found by `load`

    def has(self, key: str) -> bool:
        return self.text(key) != ""

    def text(self, key: str) -> str:
        """It tells whether a record has changed."""
        return self.disk.read(key)

    def raw(self, key: str) -> object:
        """A record in whatever format it has, for code that knows no game. None if not JSON."""
        return self.parse(self.text(key))

    def put_raw(self, key: str, record: object) -> bool:
        return self.disk.write(key, self.dump(record))

    def erase(self, key: str) -> None:
        """Whatever its format, and with any copy of it."""
        self.drop(key)
        self.drop(key + DAMAGED)

    def drop(self, key: str) -> bool:
        """Whatever its format. A copy of it stays."""
        self.disk.erase(key)
        self.refused.pop(key, "")
        return True

    def parse(self, text: str) -> object:
        return self.disk.parse(text)

    def dump(self, record: object) -> str:
        return self.disk.dump(record)

    def holding(self, records: dict[str, object]) -> "Store":
        """Another store, in memory, with just these."""
        disk = Apart(self.disk)
        disk.texts = {key: self.dump(records[key]) for key in records}
        return Store(disk)

    def with_refused(self) -> "Store":
        """A copy in memory, as it would be if storage had refused nothing."""
        disk = Pending(self.disk)
        disk.texts = dict(self.refused)
        return Store(disk)

    def records(self) -> dict[str, object]:
        """All, by key. One that is not JSON comes as the copy of a damaged one."""
        found: dict[str, object] = {}
        for key in sorted(self.disk.listing("")):
            record = self.raw(key)
            if isinstance(record, dict):
                found[key] = record
            else:
                found[key + DAMAGED] = FIRST.stamp({"text": self.text(key)})
        return found

    def keys_under(self, prefix: str) -> list[str]:
        return sorted([key for key in self.disk.listing(prefix) if not key.endswith(DAMAGED)])

    def load(self, key: str, kind: Kind, reader: Callable[[object], T | None]) -> T | None:
        text = self.disk.read(key)
        if text == "":
            return None
        record = self.disk.parse(text)
        value = kind.read(record, reader)
        if kind.is_newer(record):
            self.troubles[key] = "newer"
        elif value is None:
            self.set_aside(key)
        return value

    def set_aside(self, key: str) -> bool:
        """Copy a damaged record before anything overwrites it: someone may yet mend it."""
        self.troubles[key] = "damaged"
        copy = FIRST.stamp({"text": self.disk.read(key)})
        return self.disk.write(key + DAMAGED, self.disk.dump(copy))

    def save(self, key: str, kind: Kind, record: dict[str, object]) -> bool:
        """False if storage is blocked or full, or if a later release's record is there."""
        text = self.disk.read(key)
        old = self.disk.parse(text)
        if kind.is_newer(old):
            return False
        if text != "" and count_in(old, "format") < 1:
            self.set_aside(key)
        self.refused[key] = self.disk.dump(kind.stamp(record))
        is_saved = self.disk.write(key, self.refused[key])
        if is_saved:
            del self.refused[key]
        return is_saved

    def whole(self, change: Callable[[], bool], stays_wanted: bool = False) -> bool:
        """Make all the saves and removals of `change`, or none. It returns False to give up.

        A change that fails is forgotten, unless the page goes on with it: then it `stays_wanted`.
        """
        pending = Pending(self.disk)
        refused = self.refused
        self.disk = pending
        self.refused = {}
        try:
            is_wanted = change()
        finally:
            self.disk = pending.disk
            self.refused = refused
        is_made = is_wanted and pending.commit()
        for key in pending.texts:
            if is_made:
                refused.pop(key, "")
            elif stays_wanted:
                refused[key] = pending.texts[key]
        return is_made

    def remove(self, key: str, kind: Kind) -> bool:
        """A later release's record stays, and so does a damaged one's copy."""
        if kind.is_newer(self.raw(key)):
            return False
        return self.drop(key)

    def purge(self, key: str, kind: Kind) -> bool:
        """Remove the record with any copy of it, when its owner asks for that."""
        return self.remove(key, kind) and self.remove(key + DAMAGED, FIRST)
