"""Bytes, to index, slice, join and compare, and text as UTF-8."""

from parlour.compile.runtime.iteration import py_list
from parlour.compile.runtime.js import (
    Items,
    Text,
    TextDecoder,
    TextEncoder,
    Uint8Array,
    Value,
    __new__,
)
from parlour.compile.runtime.kinds import is_int, is_text, marked
from parlour.compile.runtime.letters import str_isascii

# The build refuses any other that it can see.
ENCODINGS: Items = ["utf-8", "utf8", "ascii"]


def checked_text(text: Text, encoding: Text) -> Text:
    if not ENCODINGS.includes(encoding.toLowerCase()):
        raise LookupError(f"the browser has no encoding {encoding}")
    if encoding.toLowerCase() == "ascii" and not str_isascii(text):
        raise ValueError("ordinal not in range(128)")
    return text


def str_encode(text: Text, encoding: Text = "utf-8") -> Items:
    return __new__(TextEncoder()).encode(checked_text(text, encoding))


def bytes_decode(data: Items, encoding: Text = "utf-8") -> Text:
    try:
        text = __new__(TextDecoder("utf-8", {"fatal": True, "ignoreBOM": True})).decode(data)
    except TypeError:
        raise ValueError("these bytes are not UTF-8") from None
    return checked_text(text, encoding)


def py_bytes(source: Value = 0, encoding: Text = "utf-8") -> Items:
    if is_text(source):
        return str_encode(source, encoding)
    values = source if is_int(source) else py_list(source)
    if not is_int(source) and values.some(lambda value: value < 0 or value > 255):
        raise ValueError("bytes must be in range(0, 256)")
    return __new__(Uint8Array(values))


def py_bytearray(source: Value = 0, encoding: Text = "utf-8") -> Items:
    return marked(py_bytes(source, encoding), "bytearray")
