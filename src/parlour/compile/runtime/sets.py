# mypy: no-warn-return-any
"""Sets. One is a Map from each member's key to the member."""

from parlour.compile.runtime.comparing import contains, in_set, within
from parlour.compile.runtime.iteration import each, in_order, py_list
from parlour.compile.runtime.js import Map, Members, Value, __new__
from parlour.compile.runtime.keys import key_of
from parlour.compile.runtime.kinds import is_set, marked


def py_set(values: Value = "") -> Members:
    members = __new__(Map())
    set_update(members, values)
    return members


def py_frozenset(values: Value = "") -> Members:
    return marked(py_set(values), "frozenset")


def set_add(members: Members, value: Value) -> None:
    key = key_of(value)
    if not members.has(key):
        members.set(key, value)


def set_discard(members: Members, value: Value) -> None:
    members.delete(key_of(value))


def set_remove(members: Members, value: Value) -> None:
    if not members.delete(key_of(value)):
        raise KeyError(value)


def set_pop(members: Members) -> Value:
    if not members.size:
        raise KeyError("pop from an empty set")
    value = in_order(members)[0]
    set_discard(members, value)
    return value


def set_clear(members: Members) -> None:
    members.clear()


def set_copy(members: Members) -> Members:
    return marked(__new__(Map(members)), members.kind)


def set_update(members: Members, *others: Value) -> None:
    for other in others:
        for value in each(other):
            set_add(members, value)


def set_difference_update(members: Members, *others: Value) -> None:
    for other in others:
        for value in py_list(other):
            set_discard(members, value)


def set_intersection_update(members: Members, *others: Value) -> None:
    for other in others:
        set_difference_update(members, set_difference(members, other))


def set_symmetric_difference_update(members: Members, other: Value) -> None:
    for value in py_set(other).values():
        if not members.delete(key_of(value)):
            set_add(members, value)


def changed(members: Members, change: Value, others: Value) -> Members:
    result = set_copy(members)
    change(result, *others)
    return result


def set_union(members: Members, *others: Value) -> Members:
    return changed(members, set_update, others)


def set_difference(members: Members, *others: Value) -> Members:
    return changed(members, set_difference_update, others)


def set_intersection(members: Members, *others: Value) -> Members:
    return changed(members, set_intersection_update, others)


def set_symmetric_difference(members: Members, other: Value) -> Members:
    return changed(members, set_symmetric_difference_update, [other])


def set_issubset(members: Members, other: Value) -> bool:
    return within(members, other if is_set(other) else py_set(other))


def set_issuperset(members: Members, other: Value) -> bool:
    return py_list(other).every(lambda value: in_set(value, members))


def set_isdisjoint(members: Members, other: Value) -> bool:
    return not py_list(other).some(lambda value: contains(value, members))
