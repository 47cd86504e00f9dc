# mypy: no-warn-return-any
"""Truth, length, equality, order and `in`, for values of any type."""

from parlour.compile.runtime.dicts import dict_size, has_key, lookup, pairs_of
from parlour.compile.runtime.iteration import each
from parlour.compile.runtime.js import (
    Array,
    Items,
    Members,
    Reflect,
    Symbol,
    Text,
    Value,
    __typeof__,
    undefined,
)
from parlour.compile.runtime.keys import key_of
from parlour.compile.runtime.kinds import (
    is_dict,
    is_instance,
    is_number,
    is_sequence,
    is_set,
    is_text,
    kind_of,
    special,
    type_name,
    unboxed,
)
from parlour.compile.runtime.letters import letters

py_NotImplemented = {"__name__": "NotImplemented"}


def py_bool(value: Value = False) -> bool:
    if value is None or __typeof__(value) != "object":
        return True if value or value != value else False
    if is_instance(value):
        return value.__bool__() if value.__bool__ else not value.__len__ or value.__len__() > 0
    if is_number(value):
        return value != 0
    if is_set(value):
        return value.size > 0
    # A <form> or a window has a length too, but only a collection has items.
    if is_sequence(value) or (__typeof__(value.item) == "function" and not value.nodeType):
        return value.length > 0
    return not is_dict(value) or dict_size(value) > 0


def py_len(value: Value) -> int:
    if is_text(value):
        return letters(value).length
    if is_set(value):
        return value.size
    if is_dict(value):
        return dict_size(value)
    if special(value, "__len__"):
        return value.__len__()
    if value is None or is_instance(value) or value.length is undefined:
        raise TypeError(f"object of type '{type_name(value)}' has no len()")
    return value.length


def ask(a: Value, b: Value, name: Text, reflected: Text) -> Value:
    """What a special method of either side answers, or NotImplemented."""
    answer = a[name](b) if special(a, name) else py_NotImplemented
    return b[reflected](a) if answer is py_NotImplemented and special(b, reflected) else answer


def is_view(value: Value) -> bool:
    return Array.isArray(value) and (value.kind == "dict_keys" or value.kind == "dict_items")


def equal(a: Value, b: Value) -> bool:
    if __typeof__(a) != "object" and __typeof__(a) == __typeof__(b):
        return a is b
    if is_instance(a) or is_instance(b):
        answer = ask(a, b, "__eq__", "__eq__")
        return a is b if answer is py_NotImplemented else py_bool(answer)
    if a is b or a is None or b is None:
        return a == b
    if is_number(a) and is_number(b):
        return unboxed(a) == unboxed(b)
    if (is_set(a) or is_view(a)) and (is_set(b) or is_view(b)):
        return py_len(a) == py_len(b) and within(a, b)
    if is_sequence(a) and is_sequence(b):
        return alike(a, b) and a.length == b.length and shared(a, b) == a.length
    if is_dict(a) and is_dict(b) and dict_size(a) == dict_size(b):
        return pairs_of(a).every(
            lambda pair: has_key(b, pair[0]) and same(pair[1], lookup(b, pair[0]))
        )
    return False


def unequal(a: Value, b: Value) -> bool:
    answer = ask(a, b, "__ne__", "__ne__")
    return not equal(a, b) if answer is py_NotImplemented else py_bool(answer)


def same(a: Value, b: Value) -> bool:
    """Containers try identity first."""
    if __typeof__(a) == "number" and __typeof__(b) == "number":
        return a is b
    return a is b or equal(a, b)


def alike(a: Items, b: Items) -> bool:
    """A list never equals a tuple, but bytes can equal a bytearray."""
    return Array.isArray(a) == Array.isArray(b) and (a.kind == b.kind or not Array.isArray(a))


def shared(a: Items, b: Items) -> int:
    """How long the two stay equal."""
    place = 0
    while place < a.length and place < b.length and same(a[place], b[place]):
        place += 1
    return place


def within(a: Members, b: Members) -> bool:
    return Array.js_from(a.values()).every(lambda value: contains(value, b))


def ordered(a: Value, b: Value, sign: Text) -> bool:
    """`a < b`, or the same with ">", "<=" or ">="."""
    if (is_number(a) and is_number(b)) or (is_text(a) and is_text(b)):
        return (
            a < b if sign == "<" else a > b if sign == ">" else a <= b if sign == "<=" else a >= b
        )
    if (is_set(a) or is_view(a)) and (is_set(b) or is_view(b)):
        return ordered(py_len(a), py_len(b), sign) and (
            within(a, b) if sign[0] == "<" else within(b, a)
        )
    if is_sequence(a) and is_sequence(b) and alike(a, b):
        place = shared(a, b)
        if place < a.length and place < b.length:
            return ordered(a[place], b[place], sign)
        return ordered(a.length, b.length, sign)
    names = ["__lt__", "__gt__"] if sign.length == 1 else ["__le__", "__ge__"]
    answer = ask(a, b, names[+(sign[0] == ">")], names[+(sign[0] == "<")])
    if answer is py_NotImplemented:
        kinds = f"'{type_name(a)}' and '{type_name(b)}'"
        raise TypeError(f"'{sign}' not supported between instances of {kinds}")
    return py_bool(answer)


def in_set(value: Value, members: Members) -> bool:
    return members.has(key_of(value))


def in_dict(value: Value, table: Value) -> bool:
    return has_key(table, value)


def in_plain(value: Value, values: Value) -> bool:
    """In a string, or in a list of what JavaScript compares as Python does."""
    return values.includes(value)


def contains(value: Value, values: Value) -> bool:
    if is_text(values):
        if not is_text(value):
            raise TypeError(
                f"'in <string>' requires string as left operand, not {type_name(value)}"
            )
        return values.includes(value)
    if is_set(values):
        return in_set(value, values)
    if is_dict(values):
        return has_key(values, value)
    if special(values, "__contains__"):
        return py_bool(values.__contains__(value))
    if kind_of(values) == "object" and not is_instance(values) and not values[Symbol.iterator]:
        return Reflect.has(values, value)  # One of the browser's objects.
    for other in each(values):
        if same(other, value):
            return True
    return False
