"""Read the fields of a stored record, which may be missing or damaged."""


def field(record: object, key: str) -> object:
    return record[key] if isinstance(record, dict) and key in record else None


def text_in(record: object, key: str) -> str:
    value = field(record, key)
    return value if isinstance(value, str) else ""


def list_in(record: object, key: str) -> list[object]:
    value = field(record, key)
    return value if isinstance(value, list) else []


def texts_under(record: object, key: str) -> list[str]:
    return [value for value in list_in(record, key) if isinstance(value, str)]


def has_list(record: object, key: str) -> bool:
    return isinstance(field(record, key), list)


def texts_in(record: object) -> dict[str, str]:
    """Every field that holds text."""
    return {key: text_in(record, key) for key in keys_in(record) if has_text(record, key)}


def counts_in(record: object) -> dict[str, int]:
    """Every field that holds a count."""
    return {key: count_in(record, key) for key in keys_in(record) if count_in(record, key) >= 0}


def fields_of(record: object) -> dict[str, object]:
    return {key: field(record, key) for key in keys_in(record)}


def keys_in(record: object) -> list[str]:
    return list(record.keys()) if isinstance(record, dict) else []


def has_text(record: object, key: str) -> bool:
    return isinstance(field(record, key), str)


def count_in(record: object, key: str) -> int:
    return as_count(field(record, key))


def as_count(value: object) -> int:
    """The value if it is a whole number from 0 to 10**15, otherwise -1."""
    # A float too, because the browser reads JSON's 3.0 as 3.
    if isinstance(value, bool) or not isinstance(value, int | float):
        return -1
    return round(value) if 0 <= value <= 1e15 and value == round(value) else -1


def canonical(value: object) -> str:
    """The same text for equal values, in whatever order their fields were written."""
    if isinstance(value, dict):
        names = sorted(keys_in(value))
        return "{" + "\n".join([f"{name}:{canonical(field(value, name))}" for name in names]) + "}"
    if isinstance(value, list):
        return "[" + "\n".join([canonical(each) for each in value]) + "]"
    return str(value)


def is_deeper(value: object, levels: int) -> bool:
    """Does it nest further than that?"""
    inner = value if isinstance(value, list) else list(fields_of(value).values())
    return len(inner) > 0 and (levels == 0 or any([is_deeper(each, levels - 1) for each in inner]))
