"""Versioned records in localStorage, which may be blocked, full or damaged. Nothing here raises."""

from games.fields import count_in
from games.web.browser import window

PREFIX = "parlour."
FORMAT = 1


def load(key: str) -> object:
    """The record, or None if there is none that this version can read."""
    record = parse(read(key))
    return record if count_in(record, "format") == FORMAT else None


def save(key: str, record: dict[str, object] | None) -> bool:
    """Store the record, or with None remove it. A record from a newer version is left alone."""
    old = read(key)
    version = count_in(parse(old), "format")
    if version > FORMAT:
        return False
    try:
        if record is None:
            window.localStorage.removeItem(PREFIX + key)
            window.localStorage.removeItem(f"{PREFIX}{key}.damaged")
            return True
        if old != "" and version != FORMAT:
            write(f"{key}.damaged", {"text": old})  # Someone may yet mend it by hand.
        write(key, record)
        return True
    except:
        return False


def read(key: str) -> str:
    try:
        text = window.localStorage.getItem(PREFIX + key)
        return "" if text is None else text
    except:
        return ""


def write(key: str, record: dict[str, object]) -> None:
    record["format"] = FORMAT
    window.localStorage.setItem(PREFIX + key, window.JSON.stringify(record))


def parse(text: str) -> object:
    try:
        return window.JSON.parse(text if text != "" else "null", revive)
    except:
        return None


def revive(key: str, value: object) -> object:
    """Make JSON's objects into dicts. Its other values are Python's already."""
    if window.Object(value) is value and not isinstance(value, list):
        return dict(value)  # type: ignore[call-overload]
    return value
