"""`str()`, `repr()` and `print()`."""

from parlour.compile.runtime.dicts import pairs_of
from parlour.compile.runtime.iteration import in_order
from parlour.compile.runtime.js import (
    Array,
    Items,
    Math,
    Num,
    Number,
    RegExp,
    String,
    Text,
    Value,
    console,
)
from parlour.compile.runtime.kinds import (
    is_dict,
    is_instance,
    is_sequence,
    is_set,
    is_text,
    kind_of,
    special,
)
from parlour.compile.runtime.numbers import is_negative

# The containers that are being shown, since one may hold itself.
SHOWING: Items = []
UNFINISHED_LINE = [""]


def py_str(value: Value = "") -> Text:
    if is_text(value):
        return value
    if Number.isSafeInteger(value):
        return f"{value}"
    if special(value, "__str__"):
        return value.__str__()
    return py_repr(value)


def py_repr(value: Value) -> Text:
    kind = kind_of(value)
    if value is None:
        return "None"
    if kind == "bool":
        return "True" if value else "False"
    if kind == "str":
        return quoted(value, "(?! )[\\p{C}\\p{Z}]")
    if kind == "float":
        return float_text(Number(value))
    if is_sequence(value) or is_set(value) or is_dict(value):
        if SHOWING.includes(value):
            return "[...]" if kind == "list" else "{...}"
        SHOWING.push(value)
        try:
            return container_text(value, kind)
        finally:
            SHOWING.pop()
    if is_instance(value):
        if value.__repr__:
            return value.__repr__()
        return f"<{value.__name__} object>"
    return f"<class '{value.__name__}'>" if value.__name__ else String(value)


def listed(items: Items) -> Text:
    return items.map(lambda item: py_repr(item)).join(", ")


def container_text(value: Value, kind: Text) -> Text:
    if kind == "dict":
        pairs = pairs_of(value).map(lambda pair: f"{py_repr(pair[0])}: {py_repr(pair[1])}")
        return "{" + pairs.join(", ") + "}"
    if is_set(value):
        text = "{" + listed(in_order(value)) + "}" if value.size else ""
        return text if text and kind == "set" else f"{kind}({text})"
    if not Array.isArray(value):
        text = "b" + quoted(String.fromCharCode(*value), "[^ -~]")
        return text if kind == "bytes" else f"{kind}({text})"
    if kind == "range":
        step = value.step or value[1] - value[0] or 1
        start = value.start if value.step else value[0] or 0
        stop = value.stop if value.step else start + step * value.length
        return f"range({listed([start, stop] if step == 1 else [start, stop, step])})"
    if kind == "tuple":
        return f"({listed(value)}{',' if value.length == 1 else ''})"
    return f"[{listed(value)}]" if kind == "list" else f"{kind}([{listed(value)}])"


def quoted(text: Text, unprintable: Text) -> Text:
    mark = '"' if text.includes("'") and not text.includes('"') else "'"
    return mark + text.replace(RegExp(f"[\\\\{mark}]|{unprintable}", "gu"), escaped) + mark


def escaped(letter: Text) -> Text:
    short = {"\n": "n", "\r": "r", "\t": "t", "\\": "\\", "'": "'"}[letter]
    code = letter.codePointAt(0).toString(16)
    size = 2 if code.length <= 2 else 4 if code.length <= 4 else 8
    return "\\" + (short or "xuU"[size >> 2] + code.padStart(size, "0"))


def exponent_text(digits: Text, exponent: Num) -> Text:
    return digits + ("e-" if exponent < 0 else "e+") + String(Math.abs(exponent)).padStart(2, "0")


def float_text(number: Num) -> Text:
    if not Number.isFinite(number):
        return "inf" if number > 0 else "-inf" if number < 0 else "nan"
    digits, exponent = number.toExponential().split("e")
    if exponent < -4 or exponent >= 16:
        return exponent_text(digits, exponent)
    sign = "-" if is_negative(number) else ""
    return f"{sign}{Math.abs(number)}{'.0' if Number.isInteger(number) else ''}"


def py_print(*values: Value, sep: Text = None, end: Text = None, flush: Value = False) -> None:
    """The console takes only whole lines."""
    text = Array.js_from(values, lambda value: py_str(value)).join(" " if sep is None else sep)
    lines = String(UNFINISHED_LINE[0] + text + ("\n" if end is None else end)).split("\n")
    UNFINISHED_LINE[0] = lines.pop()
    if lines.length:
        console.log(lines.join("\n"))
