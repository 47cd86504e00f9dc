# mypy: no-warn-return-any
"""The methods of str that search, split and pad."""

from parlour.compile.runtime.dicts import from_pairs, lookup, pairs_of
from parlour.compile.runtime.iteration import py_list
from parlour.compile.runtime.js import (
    Array,
    Items,
    Math,
    Num,
    RegExp,
    Table,
    Text,
    Value,
    undefined,
)
from parlour.compile.runtime.kinds import as_tuple, is_text, type_name
from parlour.compile.runtime.letters import SPACE, letters, py_chr, py_ord
from parlour.compile.runtime.lists import cut_text, edge, repeat

BLANK = RegExp(f"[{SPACE}]")


def stretch(text: Text, start: Num, end: Num) -> Text:
    """The part to search in, or None if it would end before it starts."""
    if not start and end is None:
        return text
    size = letters(text).length
    backwards = start > size or edge(start, size, 0, 0) > edge(end, size, 0, size)
    return None if backwards else cut_text(text, start, end)


def search(text: Text, part: Text, start: Num, end: Num, how: Text) -> int:
    first = edge(start, letters(text).length, 0, 0)
    inside = stretch(text, start, end)
    place = -1 if inside is None else inside[how](part)
    return -1 if place < 0 else first + Array.js_from(inside.slice(0, place)).length


def str_find(text: Text, part: Text, start: Num = 0, end: Num = None) -> int:
    return search(text, part, start, end, "indexOf")


def str_rfind(text: Text, part: Text, start: Num = 0, end: Num = None) -> int:
    return search(text, part, start, end, "lastIndexOf")


def found_at(place: int) -> int:
    if place < 0:
        raise ValueError("substring not found")
    return place


def str_index(text: Text, part: Text, start: Num = 0, end: Num = None) -> int:
    return found_at(str_find(text, part, start, end))


def str_rindex(text: Text, part: Text, start: Num = 0, end: Num = None) -> int:
    return found_at(str_rfind(text, part, start, end))


def str_count(text: Text, part: Text, start: Num = 0, end: Num = None) -> int:
    inside = stretch(text, start, end)
    if inside is None:
        return 0
    return inside.split(part).length - 1 if part else letters(inside).length + 1


def str_startswith(text: Text, parts: Value, start: Num = 0, end: Num = None) -> bool:
    inside = stretch(text, start, end)
    if inside is not None and is_text(parts):
        return inside.startsWith(parts)
    return inside is not None and Array.of(parts).flat().some(lambda part: inside.startsWith(part))


def str_endswith(text: Text, parts: Value, start: Num = 0, end: Num = None) -> bool:
    inside = stretch(text, start, end)
    if inside is not None and is_text(parts):
        return inside.endsWith(parts)
    return inside is not None and Array.of(parts).flat().some(lambda part: inside.endsWith(part))


def str_removeprefix(text: Text, part: Text) -> Text:
    return text.slice(part.length) if text.startsWith(part) else text


def str_removesuffix(text: Text, part: Text) -> Text:
    return text.slice(0, text.length - part.length) if text.endsWith(part) else text


def is_among(letter: Text, chosen: Text) -> bool:
    return BLANK.test(letter) if chosen is None else chosen.includes(letter)


def str_lstrip(text: Text, chosen: Text = None) -> Text:
    count = 0
    for letter in text:
        if not is_among(letter, chosen):
            break
        count += letter.length
    return text.slice(count)


def str_rstrip(text: Text, chosen: Text = None) -> Text:
    found = letters(text)
    end = found.length
    while end > 0 and is_among(found[end - 1], chosen):
        end -= 1
    return cut_text(text, 0, end)


def str_strip(text: Text, chosen: Text = None) -> Text:
    return str_lstrip(str_rstrip(text, chosen), chosen)


def str_join(text: Text, values: Value) -> Text:
    parts = values if Array.isArray(values) else py_list(values)
    if not parts.every(is_text):
        place = parts.findIndex(lambda part: not is_text(part))
        found = type_name(parts[place])
        raise TypeError(f"sequence item {place}: expected str instance, {found} found")
    return parts.join(text)


def str_split(text: Text, sep: Text = None, maxsplit: Num = -1) -> Items:
    if sep == "":
        raise ValueError("empty separator")
    parts = text.split(BLANK).filter(lambda part: part) if sep is None else text.split(sep)
    if maxsplit < 0 or parts.length <= maxsplit:
        return parts
    rest = parts.splice(maxsplit).join(sep)
    if sep is None:
        rest = text.replace(RegExp(f"^[{SPACE}]*([^{SPACE}]+[{SPACE}]+){{{maxsplit}}}"), "")
    return parts.concat(rest)


def mirrored(text: Text) -> Text:
    return text and Array.js_from(text).reverse().join("")


def str_rsplit(text: Text, sep: Text = None, maxsplit: Num = -1) -> Items:
    return str_split(mirrored(text), mirrored(sep), maxsplit).map(mirrored).reverse()


def str_splitlines(text: Text, keepends: Value = False) -> Items:
    parts = text.split(RegExp("(\\r\\n|[\\n-\\r\\x1c-\\x1e\\x85\\u2028\\u2029])"))
    lines: Items = []
    for place in range(0, parts.length, 2):
        if parts[place] or parts[place + 1]:
            lines.push(parts[place] + ((keepends and parts[place + 1]) or ""))
    return lines


def str_partition(text: Text, sep: Text) -> Items:
    parts = str_split(text, sep, 1)
    return as_tuple([parts[0], sep, parts[1]] if parts.length > 1 else [text, "", ""])


def str_rpartition(text: Text, sep: Text) -> Items:
    parts = str_rsplit(text, sep, 1)
    return as_tuple([parts[0], sep, parts[1]] if parts.length > 1 else ["", "", text])


def str_replace(text: Text, old: Text, fresh: Text, count: Num = -1) -> Text:
    parts = text.split(old) if old else Array.of("").concat(Array.js_from(text), "")
    if count >= 0 and parts.length > count:
        parts.push(parts.splice(count).join(old))
    return parts.join(fresh)


def str_ljust(text: Text, width: Num, fill: Text = " ") -> Text:
    return text + repeat(fill, width - letters(text).length)


def str_rjust(text: Text, width: Num, fill: Text = " ") -> Text:
    return repeat(fill, width - letters(text).length) + text


def str_center(text: Text, width: Num, fill: Text = " ") -> Text:
    spare = Math.max(width - letters(text).length, 0)
    return str_ljust(repeat(fill, (spare >> 1) + (spare & width & 1)) + text, width, fill)


def str_zfill(text: Text, width: Num) -> Text:
    sign: Text = text[0] if text[0] == "+" or text[0] == "-" else ""
    return sign + str_rjust(text.slice(sign.length), width - sign.length, "0")


def str_expandtabs(text: Text, tabsize: Num = 8) -> Text:
    result, column = "", 0
    for letter in text:
        width = 1 if letter != "\t" else tabsize - column % tabsize if tabsize > 0 else 0
        result += repeat(" ", width) if letter == "\t" else letter
        column = 0 if letter == "\n" or letter == "\r" else column + width
    return result


def str_maketrans(old: Value, fresh: Text = "", dropped: Text = "") -> Table:
    if not is_text(old):
        pairs = pairs_of(old)
    elif letters(old).length != letters(fresh).length:
        raise ValueError("the first two maketrans arguments must have equal length")
    else:
        pairs = Array.js_from(old, lambda letter, place: [letter, py_ord(letters(fresh)[place])])
    pairs = pairs.concat(Array.js_from(dropped, lambda letter: [letter, None]))
    return from_pairs(
        pairs.map(lambda pair: [py_ord(pair[0]) if is_text(pair[0]) else pair[0], pair[1]])
    )


def str_translate(text: Text, table: Table) -> Text:
    def swap(letter: Text) -> Text:
        other = lookup(table, py_ord(letter))
        if other is undefined:
            return letter
        return "" if other is None else other if is_text(other) else py_chr(other)

    return Array.js_from(text, swap).join("")
