"""Format specs, for f-strings, `format()`, `str.format` and `%`."""

from parlour.compile.runtime.dicts import entry_of
from parlour.compile.runtime.integers import magnitude
from parlour.compile.runtime.js import (
    Array,
    Math,
    Num,
    Number,
    Object,
    RegExp,
    String,
    Table,
    Text,
    Value,
    undefined,
)
from parlour.compile.runtime.kinds import (
    is_float,
    is_number,
    is_text,
    kind_of,
    real,
    special,
    type_name,
)
from parlour.compile.runtime.letters import letters, py_chr
from parlour.compile.runtime.lists import cut_text, repeat
from parlour.compile.runtime.numbers import fixed, is_negative, to_even
from parlour.compile.runtime.showing import escaped, exponent_text, float_text, py_repr, py_str

SPEC = RegExp(
    "^(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ])?(?<marked>#)?(?<zero>0)?(?<width>\\d*)"
    "(?<group>[,_])?(?:\\.(?<places>\\d+))?(?<code>[bcdeEfFgGnosxX%])?$",
    "su",
)
FIELD = RegExp("\\{\\{|\\}\\}|\\{([^{}!:]*)(?:!([rsa]))?(?::((?:[^{}]|\\{[^{}]*\\})*))?\\}", "g")
PERCENT = RegExp("%(?:\\(([^)]*)\\))?([-+ #0]*)(\\*|\\d*)(?:\\.(\\*|\\d*))?(.)", "gs")


def py_ascii(value: Value) -> Text:
    return py_repr(value).replace(RegExp("[^\\0-\\x7f]", "gu"), escaped)


def py_format(value: Value, text: Text = "") -> Text:
    if special(value, "__format__"):
        return value.__format__(text)
    if not text:
        return py_str(value)
    if not is_text(value) and not is_number(value):
        raise TypeError(f"unsupported format string passed to {type_name(value)}.__format__")
    spec = Object(SPEC.exec(text)).groups
    codes: Text = "s" if is_text(value) else "eEfFgGn%" if is_float(value) else "bcdeEfFgGnoxX%"
    if not spec or not codes.includes(spec.code or ""):
        code = spec.code if spec else text
        raise ValueError(f"Unknown format code '{code}' for object of type '{type_name(value)}'")
    fill = spec.fill or spec.zero or " "
    if is_text(value):
        return padded("", cut_text(value, 0, spec.places), spec.width, fill, spec.align or "<")
    align = spec.align or ("=" if spec.zero else ">")
    head = "-" if is_negative(value) else (spec.sign or "").replace("-", "")
    base = {"b": 2, "o": 8, "x": 16, "X": 16}[spec.code]
    if base and spec.marked:
        head += "0" + spec.code
    body = digits_of(value, spec, base)
    if spec.group:
        least = spec.width - String(head).length if fill == "0" and align == "=" else 0
        body = grouped(body, spec.group, base, least)
    if RegExp("[EFGX]").test(spec.code or ""):
        body = body.toUpperCase()
    return padded(head, body, spec.width, fill, align)


def digits_of(value: Num, spec: Table, base: Num) -> Text:
    code = String(spec.code or "").toLowerCase()
    if code == "c":
        return py_chr(value)
    if not is_float(value) and (base or code == "" or code == "d" or code == "n"):
        return magnitude(value, base or 10)
    size = Math.abs(Number(value))
    places = Number(spec.places or 6)
    if not Number.isFinite(size) or not (code or spec.places):
        return float_text(size) + ("%" if code == "%" else "")
    if code == "f" or code == "%":
        return fixed(size, places) if code == "f" else fixed(size * 100, places) + "%"
    places = places if code == "e" else Math.max(places - 1, 0)
    digits, exponent = scientific(size, places)
    if code == "e":
        return exponent_text(digits, exponent)
    plain = exponent >= -4 and exponent < (places + 1 if code else places)
    digits = fixed(size, places - exponent) if plain else digits
    if not spec.marked and digits.includes("."):
        digits = digits.replace(RegExp("\\.?0*$"), "")
    if not plain:
        return exponent_text(digits, exponent)
    return digits if code or digits.includes(".") else digits + ".0"


def scientific(size: Num, places: Num) -> Value:
    digits, exponent = size.toExponential(places).split("e")
    exact, exact_exponent = size.toExponential(100).split("e")
    return [to_even(digits, exact) if exponent == exact_exponent else digits, Number(exponent)]


def grouped(body: Text, mark: Text, base: Num, least: Num) -> Text:
    end = body.length if base else body.search(RegExp("\\D|$"))
    gaps = RegExp("\\B(?=(.{4})+$)" if base else "\\B(?=(.{3})+$)", "g")
    result = body.slice(0, end).replace(gaps, mark) + body.slice(end)
    return result if result.length >= least else grouped("0" + body, mark, base, least)


def padded(head: Text, body: Text, width: Num, fill: Text, align: Text) -> Text:
    spare = Math.max(width - letters(head + body).length, 0)
    if align == "=":
        return head + repeat(fill, spare) + body
    before = 0 if align == "<" else spare if align == ">" else spare >> 1
    return repeat(fill, before) + head + body + repeat(fill, spare - before)


def converted(value: Value, how: Text) -> Text:
    return py_str(value) if how == "s" else py_repr(value) if how == "r" else py_ascii(value)


def str_format(text: Text, *values: Value, **named: Value) -> Text:
    return filled(text, values, named)


def str_format_map(text: Text, named: Table) -> Text:
    return filled(text, [], named)


def filled(text: Text, values: Value, named: Table) -> Text:
    used = 0

    def field(whole_field: Text, path: Text, how: Text, spec: Text) -> Text:
        nonlocal used
        if path is undefined:
            return whole_field[0]
        steps = path.split(RegExp("(?=[.[])")).filter(lambda step: step)
        first: Text = "" if RegExp("^([.[]|$)").test(path) else steps.shift()
        if not first:
            first = f"{used}"
            used += 1
        value = part_of(values, first) if first >= 0 else entry_of(named, first)
        for step in steps:
            value = value[step.slice(1)] if step[0] == "." else part_of(value, step.slice(1, -1))
        return py_format(
            converted(value, how) if how else value, String(spec or "").replace(FIELD, field)
        )

    return text.replace(FIELD, field)


def part_of(values: Value, key: Text) -> Value:
    if kind_of(values) == "dict":
        return entry_of(values, Number(key) if key >= 0 else key)
    if not key < values.length:
        raise IndexError(f"Replacement index {key} out of range for positional args tuple")
    return values[key]


def percent(text: Text, given: Value) -> Text:
    values = given.slice() if kind_of(given) == "tuple" else Array.of(given)

    def take() -> Value:
        if not values.length:
            raise TypeError("not enough arguments for format string")
        return values.shift()

    def field(_: Text, name: Text, flags: Text, width: Text, places: Text, code: Text) -> Text:
        if code == "%":
            return code
        width = take() if width == "*" else width
        places = "" if places is undefined else f".{take() if places == '*' else +places}"
        value = take() if name is undefined else entry_of(given, name)
        align = "<" if flags.includes("-") else ">"
        if RegExp("[srac]").test(code):
            shown = (
                converted(value, code)
                if code != "c"
                else value
                if is_text(value)
                else py_chr(value)
            )
            return py_format(shown, align + width + places)
        if not is_number(value):
            raise TypeError(f"%{code} format: a real number is required, not {type_name(value)}")
        sign = "+" if flags.includes("+") else " " if flags.includes(" ") else ""
        spec = sign + ("#" if flags.includes("#") else "")
        if RegExp("[eEfFgG]").test(code):
            value, code = real(Number(value)), places + code
        else:
            value, code = int(value), code.replace(RegExp("[iu]"), "d")
            if places:
                value_width = Number(places.slice(1)) + (1 if value < 0 or sign else 0)
                return py_format(py_format(value, f"{spec}0{value_width}{code}"), align + width)
        zeros = flags.includes("0") and align == ">"
        return py_format(value, (spec + "0" if zeros else align + spec) + width + code)

    result = text.replace(PERCENT, field)
    if values.length and kind_of(given) != "dict":
        raise TypeError("not all arguments converted during string formatting")
    return result
