# mypy: no-warn-return-any
"""Lists, tuples and ranges: indexes, slices and methods."""

from parlour.compile.runtime.comparing import ordered, py_bool, same
from parlour.compile.runtime.iteration import py_list
from parlour.compile.runtime.js import (
    Array,
    Items,
    Math,
    Num,
    Number,
    Text,
    Uint8Array,
    Value,
    __typeof__,
)
from parlour.compile.runtime.kinds import is_float, is_text, kind_of, marked
from parlour.compile.runtime.letters import letters


def place_in(items: Items, index: Num, use: Text = "") -> int:
    if __typeof__(index) == "number" and index >= 0 and index < items.length and index % 1 == 0:
        return index
    if is_float(index) or is_text(index) or index is None:
        raise TypeError(
            f"{kind_of(items)} indices must be integers or slices, not {kind_of(index)}"
        )
    place = Number(index) + (items.length if index < 0 else 0)
    if place >= 0 and place < items.length:
        return place
    raise IndexError(f"{'string' if is_text(items) else kind_of(items)}{use} index out of range")


def place_for(items: Items, index: Num) -> int:
    """Where an assignment goes."""
    return +index if 0 <= index < items.length else place_in(items, index, " assignment")


def item_at(items: Items, index: Num) -> Value:
    return items[place_in(items, index)]


def letter_at(text: Text, index: Num) -> Text:
    found = letters(text)
    return found[index] or item_at(found, index)


def edge(index: Num, length: int, least: int, fallback: int) -> int:
    if index is None:
        return fallback
    return Math.min(Math.max(Number(index) + (length if index < 0 else 0), least), length + least)


def places(length: int, start: Num, stop: Num, step: Num) -> Items:
    if step == 0:
        raise ValueError("slice step cannot be zero")
    least = -1 if step < 0 else 0
    place = edge(start, length, least, length - 1 if step < 0 else 0)
    end = edge(stop, length, least, -1 if step < 0 else length)
    found: Items = []
    while place > end if step < 0 else place < end:
        found.push(place)
        place += Number(step or 1)
    return found


def cut(items: Items, start: Num = None, stop: Num = None) -> Items:
    """A slice without a step."""
    return marked(
        items.slice(Number(start), items.length if stop is None else Number(stop)), items.kind
    )


def cut_text(text: Text, start: Num = None, stop: Num = None) -> Text:
    part = cut(letters(text), start, stop)
    return part if is_text(part) else part.join("")


def stride(items: Items, start: Num, stop: Num, step: Num) -> Items:
    source = letters(items) if is_text(items) else items
    part = places(source.length, start, stop, step).map(lambda place: source[place])
    return part.join("") if is_text(items) else like(items, part)


def like(model: Items, items: Items) -> Items:
    return marked(items if Array.isArray(model) else Uint8Array.js_from(items), model.kind)


def set_slice(items: Items, start: Num, stop: Num, step: Num, values: Value) -> None:
    fresh = py_list(values)
    if step is None or step == 1:
        first = edge(start, items.length, 0, 0)
        tail = items.slice(Math.max(first, edge(stop, items.length, 0, items.length)))
        items.length = first
        list_extend(items, fresh.concat(tail))
        return
    chosen = places(items.length, start, stop, step)
    if chosen.length != fresh.length:
        sizes = f"size {fresh.length} to extended slice of size {chosen.length}"
        raise ValueError(f"attempt to assign sequence of {sizes}")
    for count in range(chosen.length):
        items[chosen[count]] = fresh[count]


def delete_slice(items: Items, start: Num, stop: Num, step: Num) -> None:
    for place in places(items.length, start, stop, step).sort(lambda a, b: b - a):
        items.splice(place, 1)


def concat(a: Items, b: Items) -> Items:
    return like(a, a.concat(b) if Array.isArray(a) else Array.js_from(a).concat(Array.js_from(b)))


def repeat(items: Items, count: Num) -> Items:
    if is_text(items):
        return items.repeat(Math.max(count, 0))
    result: Items = []
    for _ in range(count):
        for value in items:
            result.push(value)
    return like(items, result)


def list_append(items: Items, value: Value) -> None:
    items.push(value)


def list_extend(items: Items, values: Value) -> None:
    for value in py_list(values):
        items.push(value)


def list_insert(items: Items, index: Num, value: Value) -> None:
    items.splice(index, 0, value)


def list_pop(items: Items, index: Num = -1) -> Value:
    if index >= items.length or index < -items.length:
        raise IndexError("pop index out of range" if items.length else "pop from empty list")
    return items.pop() if index == -1 else items.splice(index, 1)[0]


def list_index(items: Items, value: Value, start: Num = 0, stop: Num = None) -> int:
    end = edge(stop, items.length, 0, items.length)
    for place in range(edge(start, items.length, 0, 0), end):
        if same(items[place], value):
            return place
    raise ValueError(
        "tuple.index(x): x not in tuple" if items.kind else f"{repr(value)} is not in list"
    )


def list_remove(items: Items, value: Value) -> None:
    place = items.findIndex(lambda other: same(other, value))
    if place < 0:
        raise ValueError("list.remove(x): x not in list")
    items.splice(place, 1)


def list_count(items: Items, value: Value) -> int:
    return items.filter(lambda other: same(other, value)).length


def list_clear(items: Items) -> None:
    items.length = 0


def list_copy(items: Items) -> Items:
    return items.slice()


def list_reverse(items: Items) -> None:
    items.reverse()


def list_sort(items: Items, *, key: Value = None, reverse: Value = False) -> None:
    arrange(items, key, reverse)


def py_sorted(values: Value, *, key: Value = None, reverse: Value = False) -> Items:
    return arrange(py_list(values), key, reverse)


def arrange(items: Items, key: Value, reverse: Value) -> Items:
    way = -1 if py_bool(reverse) else 1
    rows = items.map(lambda value: [key(value) if key else value, value])
    rows.sort(lambda a, b: -way if ordered(a[0], b[0], "<") else way * ordered(b[0], a[0], "<"))
    for place in range(rows.length):
        items[place] = rows[place][1]
    return items
