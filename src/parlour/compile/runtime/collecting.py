# mypy: no-warn-return-any
"""The built-ins that read or make a run of values."""

from parlour.compile.runtime.comparing import ordered, py_bool
from parlour.compile.runtime.dicts import from_pairs, pairs_of, set_entry
from parlour.compile.runtime.integers import add_ints
from parlour.compile.runtime.iteration import ENDED, each, py_iter, py_list, py_next, unpack
from parlour.compile.runtime.js import (
    Array,
    Items,
    Num,
    Object,
    Symbol,
    Table,
    Text,
    Value,
    undefined,
)
from parlour.compile.runtime.kinds import (
    as_tuple,
    is_dict,
    is_instance,
    is_int,
    is_number,
    special,
    type_name,
)
from parlour.compile.runtime.numbers import add_numbers, mod_numbers, sub_numbers


def py_tuple(values: Value = "") -> Items:
    return as_tuple(py_list(values))


def dict_update(table: Table, other: Value = "", /, **named: Value) -> None:
    absorb(table, other)
    absorb(table, named)


def absorb(table: Table, other: Value) -> Table:
    is_table = is_dict(other) or not (is_instance(other) or other[Symbol.iterator])
    for pair in pairs_of(other) if is_table else each(other):
        key, value = unpack(pair, 2)
        set_entry(table, key, value)
    return table


def py_dict(other: Value = "", /, **named: Value) -> Table:
    return absorb(absorb({}, other), named)


def dict_fromkeys(keys: Value, value: Value = None) -> Table:
    return from_pairs(py_list(keys).map(lambda key: [key, value]))


def as_bound(number: Value) -> Num:
    if not is_int(number):
        raise TypeError(f"'{type_name(number)}' object cannot be interpreted as an integer")
    return add_ints(number, 0)


def counting(start: Num, stop: Num, step: Num) -> Value:
    if as_bound(step) == 0:
        raise ValueError("range() arg 3 must not be zero")
    number, end = as_bound(start), as_bound(stop)
    while number < end if step > 0 else number > end:
        yield number
        number = add_ints(number, step)


def py_range(first: Num, second: Num = None, step: Num = 1) -> Items:
    start, stop = [0, first] if second is None else [first, second]
    items = Array.js_from(counting(start, stop, step))
    return Object.assign(items, {"kind": "range", "start": start, "stop": stop, "step": step})


def in_range(value: Value, first: Num, second: Num = None, step: Num = 1) -> bool:
    """Without making the range."""
    start, stop = [0, first] if second is None else [first, second]
    if not is_number(value) or not (start <= value < stop if step > 0 else stop < value <= start):
        return False
    return mod_numbers(sub_numbers(value, start), step) == 0


def py_enumerate(values: Value, start: Num = 0) -> Value:
    for value in each(values):
        yield as_tuple([start, value])
        start = add_ints(start, 1)


def py_zip(*sources: Value, strict: Value = False) -> Value:
    return zipped(Array.js_from(sources, lambda source: py_iter(source)), strict)


def zipped(iterators: Items, strict: Value) -> Value:
    while iterators.length:
        row: Items = []
        for iterator in iterators:
            value = py_next(iterator, ENDED)
            if value is ENDED:
                if strict:
                    check_ended(iterators, row.length)
                return
            row.push(value)
        yield as_tuple(row)


def check_ended(iterators: Items, first_ended: int) -> None:
    odd = first_ended or iterators.findIndex(lambda other: py_next(other, ENDED) is not ENDED)
    if odd > 0:
        before = "argument 1" if odd == 1 else f"arguments 1-{odd}"
        how = "shorter" if first_ended else "longer"
        raise ValueError(f"zip() argument {odd + 1} is {how} than {before}")


def py_map(function: Value, *sources: Value) -> Value:
    for row in py_zip(*sources):
        yield function(*row)


def py_filter(function: Value, values: Value) -> Value:
    for value in each(values):
        if py_bool(function(value) if function else value):
            yield value


def py_reversed(values: Value) -> Value:
    if special(values, "__reversed__"):
        return values.__reversed__()
    return py_list(values).reverse().values()


def py_any(values: Value) -> bool:
    for value in each(values):
        if py_bool(value):
            return True
    return False


def py_all(values: Value) -> bool:
    for value in each(values):
        if not py_bool(value):
            return False
    return True


def sum_numbers(values: Value) -> Num:
    total = 0
    for value in each(values):
        total = add_numbers(total, value)
    return total


def sum_ints(values: Value) -> Num:
    total = 0
    for value in each(values):
        total = add_ints(total, value)
    return total


def extreme(given: Items, key: Value, fallback: Value, sign: Text) -> Value:
    best, best_rank = fallback, ENDED
    for value in each(given[0]) if given.length == 1 else given:
        rank = key(value) if key else value
        if best_rank is ENDED or ordered(rank, best_rank, sign):
            best, best_rank = value, rank
    if best_rank is ENDED and fallback is undefined:
        raise ValueError(f"{'min' if sign == '<' else 'max'}() arg is an empty sequence")
    return best


def py_min(*given: Value, key: Value = None, default: Value = undefined) -> Value:
    return extreme(given, key, default, "<")


def py_max(*given: Value, key: Value = None, default: Value = undefined) -> Value:
    return extreme(given, key, default, ">")


def lesser(a: Num, b: Num) -> Num:
    return b if b < a else a


def greater(a: Num, b: Num) -> Num:
    return b if b > a else a
