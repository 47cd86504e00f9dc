# mypy: no-warn-return-any
"""`int()` and `float()`."""

from parlour.compile.runtime.integers import add_ints, mul_ints, neg_int
from parlour.compile.runtime.js import (
    Infinity,
    Math,
    NaN,
    Num,
    Number,
    RegExp,
    String,
    Text,
    Value,
    parseInt,
)
from parlour.compile.runtime.kinds import is_float, is_number, is_text, real, special, type_name
from parlour.compile.runtime.numbers import to_int

OTHER_DIGIT = RegExp("(?![0-9])\\p{Nd}", "gu")


def digit_value(digit: Text) -> int:
    """Unicode keeps each script's digits together, from 0 to 9."""
    code = digit.codePointAt(0)
    first = code
    while String.fromCodePoint(first - 1).match(OTHER_DIGIT):
        first -= 1
    return (code - first) % 10


def numeral(text: Value) -> Text:
    if not is_text(text):
        raise TypeError(f"argument must be a string or a real number, not '{type_name(text)}'")
    return text.trim().toLowerCase().replace(OTHER_DIGIT, digit_value)


def py_int(value: Value = 0, base: Num = 10) -> Num:
    if is_number(value):
        return to_int(Math.trunc(value)) if is_float(value) else add_ints(value, 0)
    if special(value, "__int__"):
        return value.__int__()
    text = numeral(value)
    digits = text.replace(RegExp("^[+-]"), "")
    named = {"0b": 2, "0o": 8, "0x": 16}[digits.slice(0, 2)]
    radix = base or named or 10
    if named == radix:
        digits = digits.slice(3 if digits[2] == "_" else 2)
    valid = RegExp("^[^_]+(_[^_]+)*$").test(digits)
    result = 0
    for digit in digits.replaceAll("_", ""):
        valid = valid and parseInt(digit, radix) >= 0
        if valid:
            result = add_ints(mul_ints(result, radix), parseInt(digit, radix))
    if not valid:
        raise ValueError(f"invalid literal for int() with base {base}: {repr(value)}")
    return neg_int(result) if text[0] == "-" else result


def py_float(value: Value = 0) -> Num:
    if is_number(value):
        return real(Number(value))
    if special(value, "__float__"):
        return value.__float__()
    text = numeral(value).replace(RegExp("(\\d)_(?=\\d)", "g"), "$1")
    if RegExp("^[+-]?(\\d+(\\.\\d*)?|\\.\\d+)(e[+-]?\\d+)?$").test(text):
        return real(Number(text))
    if RegExp("^[+-]?(inf|infinity|nan)$").test(text):
        return NaN if text.endsWith("nan") else -Infinity if text[0] == "-" else Infinity
    raise ValueError(f"could not convert string to float: {repr(value)}")
