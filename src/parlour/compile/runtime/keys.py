"""What a dict or a set files a value under: the same for values that Python calls equal."""

from parlour.compile.runtime.js import (
    JSON,
    Array,
    BigInt,
    Map,
    Number,
    Text,
    Value,
    WeakMap,
    __new__,
    __typeof__,
)
from parlour.compile.runtime.kinds import is_instance, is_number, is_text, kind_of, type_name

SERIALS = __new__(WeakMap())
LAST_SERIAL = [0]
# Instances with a `__hash__`, by its result. The first of each equal kind stands for the rest.
HASHED = __new__(Map())


def key_of(value: Value) -> Value:
    if is_text(value):
        return "\0" + value if value[0] == "\0" else value
    if __typeof__(value) == "number" or __typeof__(value) == "bigint":
        return value
    if is_number(value):
        return Number(value) if Number.isSafeInteger(Number(value)) else BigInt(Number(value))
    kind = kind_of(value)
    if kind == "tuple" or kind == "bytes" or kind == "range":
        return f"\0{kind}({Array.js_from(value, spelled)})"
    if kind == "frozenset":
        return f"\0({Array.js_from(value.values(), spelled).sort()})"
    if is_instance(value) and value.__hash__:
        return representative(value)
    if value is None or kind == "function" or kind == "type":
        return value or None
    if kind == "object" and not value.__eq__:
        return value
    raise TypeError(f"unhashable type: '{type_name(value)}'")


def spelled(value: Value) -> Text:
    key = key_of(value)
    if is_text(key):
        return JSON.stringify(key)
    if key is None or is_number(key):
        return f"{key}"
    if not SERIALS.has(key):
        LAST_SERIAL[0] += 1
        SERIALS.set(key, f"#{LAST_SERIAL[0]}")
    return SERIALS.get(key)


def representative(value: Value) -> Value:
    code = value.__hash__()
    known = HASHED.get(code) or Array()
    HASHED.set(code, known)
    for other in known:
        if other is value or (
            other.__class__ is value.__class__ and value.__eq__ and value.__eq__(other)
        ):
            return other
    known.push(value)
    return value


def py_hash(value: Value) -> Value:
    """The build allows it only in `__hash__`, where any result that equal values share will do."""
    code = 0
    for letter in spelled(value):
        code = (code * 31 + letter.codePointAt(0)) | 0
    return code
