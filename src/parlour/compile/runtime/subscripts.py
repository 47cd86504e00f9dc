"""`a[key]` where the types show only at run time. The browser's own objects are left to it."""

from parlour.compile.runtime.dicts import dict_pop, entry_of, set_entry
from parlour.compile.runtime.js import Array, Num, Value
from parlour.compile.runtime.kinds import (
    is_dict,
    is_instance,
    is_number,
    is_sequence,
    is_text,
    kind_of,
    type_name,
)
from parlour.compile.runtime.lists import item_at, letter_at, place_in, stride


def get_any(owner: Value, key: Value) -> Value:
    if is_sequence(owner) or is_text(owner):
        if key and key.__slice__:  # A class's `__getitem__` hands on what it was given.
            return stride(owner, *key.__slice__)
        return letter_at(owner, key) if is_text(owner) else item_at(owner, key)
    if is_dict(owner):
        return entry_of(owner, key)
    if is_instance(owner):
        return owner.__getitem__(key)
    if kind_of(owner) == "type":
        return owner  # As in `Stack[int]()`.
    if kind_of(owner) != "object":
        raise TypeError(f"'{type_name(owner)}' object is not subscriptable")
    return item_at(owner, key) if is_number(key) and owner.length >= 0 else owner[key]


def set_any(owner: Value, key: Value, value: Value) -> None:
    kind = kind_of(owner)
    if kind == "dict":
        set_entry(owner, key, value)
    elif is_instance(owner):
        owner.__setitem__(key, value)
    elif kind == "object":
        owner[key] = value
    elif kind == "list" or (is_sequence(owner) and not Array.isArray(owner)):
        owner[place_in(owner, key, " assignment")] = value
    else:
        raise TypeError(f"'{kind}' object does not support item assignment")


def delete_any(owner: Value, key: Value) -> None:
    kind = kind_of(owner)
    if kind == "dict":
        dict_pop(owner, key)
    elif is_instance(owner):
        owner.__delitem__(key)
    elif kind == "object":
        del owner[key]
    elif kind == "list":
        owner.splice(place_in(owner, key, " assignment"), 1)
    else:
        raise TypeError(f"'{kind}' object doesn't support item deletion")


def slice_any(owner: Value, start: Num, stop: Num, step: Num) -> Value:
    if is_instance(owner):
        return owner.__getitem__({"__slice__": [start, stop, step]})
    return stride(
        owner if is_text(owner) or is_sequence(owner) else Array.js_from(owner), start, stop, step
    )
