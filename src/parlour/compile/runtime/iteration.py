"""Loops and iterators."""

from parlour.compile.runtime.dicts import keys_of
from parlour.compile.runtime.js import Array, Items, Math, Members, Num, Symbol, Value, undefined
from parlour.compile.runtime.kinds import (
    is_dict,
    is_instance,
    is_int,
    is_set,
    is_text,
    special,
    type_name,
)


def each(values: Value) -> Value:
    """The values in a form that JavaScript's loops read."""
    if Array.isArray(values) or is_text(values):
        return values
    if is_set(values):
        return in_order(values)
    if is_instance(values):
        return stepping(py_iter(values))
    if is_dict(values) and not values[Symbol.iterator]:
        return keys_of(values)
    if values is None or not values[Symbol.iterator]:
        raise TypeError(f"'{type_name(values)}' object is not iterable")
    # Leaving a JavaScript loop closes its generator, so the loop gets a stand-in.
    return stepping(values) if values.js_return else values


def stepping(iterator: Value) -> Value:
    while True:
        value = py_next(iterator, ENDED)
        if value is ENDED:
            return
        yield value


ENDED = Symbol()


def in_order(members: Members) -> Items:
    """Python promises no order for a set, but programs count on CPython's for small ints."""
    values = Array.js_from(members.values())
    if not values.every(lambda value: is_int(value) and 0 <= value < 2**31):
        return values
    slots = Array(8)
    count = 0
    for value in values:
        settle(slots, value)
        count += 1
        if count * 5 >= (slots.length - 1) * 3:
            old = slots.flat()
            slots = Array(2 ** (32 - Math.clz32(count * 4)))
            for moved in old:
                settle(slots, moved)
    return slots.flat()


def settle(slots: Items, value: Num) -> None:
    """Open addressing: ten neighbours, then a jump that the higher bits steer."""
    mask = slots.length - 1
    start = value & mask
    higher = value
    while True:
        for place in range(start, start + (10 if start + 9 <= mask else 1)):
            if slots[place] is undefined:
                slots[place] = value
                return
        higher >>= 5
        start = (start * 5 + 1 + higher) & mask


def py_iter(values: Value) -> Value:
    if special(values, "__iter__"):
        return values.__iter__()
    if special(values, "__getitem__"):
        return indexing(values)
    if is_instance(values):
        raise TypeError(f"'{type_name(values)}' object is not iterable")
    return values if values and values.js_return else each(values)[Symbol.iterator]()


def indexing(values: Value) -> Value:
    place = 0
    while True:
        try:
            value = values.__getitem__(place)
        except IndexError:
            return
        yield value
        place += 1


def py_next(iterator: Value, fallback: Value = undefined) -> Value:
    if is_instance(iterator):
        try:
            return iterator.__next__()
        except StopIteration:
            if fallback is undefined:
                raise
            return fallback
    step = iterator.next()
    return fallback if step.done and fallback is not undefined else yielded(step)


def yielded(step: Value) -> Value:
    if step.done:
        error: Value = StopIteration()
        error.value = step.value
        raise error
    return step.value


def generator_send(generator: Value, value: Value) -> Value:
    return yielded(generator.next(value))


def generator_close(generator: Value) -> None:
    generator.js_return()


def py_list(values: Value = "") -> Items:
    return values.slice() if Array.isArray(values) else Array.js_from(each(values))


def joined(*runs: Value) -> Items:
    """For `[*a, b]`."""
    return Array.js_from(runs, lambda run: py_list(run)).flat()


def unpack(values: Value, count: int, star: int = -1) -> Items:
    """Exactly `count` values, of which the one at `star` is a list of those left over."""
    items = values if Array.isArray(values) and star < 0 else py_list(values)
    if star >= 0 and items.length >= count - 1:
        items.splice(star, 0, items.splice(star, items.length - count + 1))
    if items.length > count:
        raise ValueError(f"too many values to unpack (expected {count})")
    if items.length < count:
        expected = count if star < 0 else f"at least {count - 1}"
        raise ValueError(f"not enough values to unpack (expected {expected}, got {items.length})")
    return items


def delegate(values: Value) -> Value:
    """For `yield from`, which also passes on what is sent, and has the generator's result."""
    return values if values and values.js_return else each(values)
