# mypy: no-warn-return-any
"""Dicts. One is a plain object, so that JSON and the browser's functions can read it.

An object keeps only string keys, and moves those like "7" to the front. So at the first key of
another sort, a dict gains a hidden Map of all its entries, which from then on is what counts.
"""

from parlour.compile.runtime.js import (
    Array,
    Items,
    Map,
    Object,
    RegExp,
    Symbol,
    Table,
    Value,
    __new__,
    __typeof__,
    undefined,
)
from parlour.compile.runtime.keys import key_of
from parlour.compile.runtime.kinds import as_tuple, is_text, marked

ENTRIES = Symbol()
UNORDERED = RegExp("^(\\d+|__proto__)$")


def lookup(table: Table, key: Value) -> Value:
    """The value, or `undefined` if there is none."""
    if table[ENTRIES]:
        entry = table[ENTRIES].get(key_of(key))
        value = entry and entry[1]
    else:
        entry = is_text(key) and Object.hasOwn(table, key)
        value = entry and table[key]
    return undefined if not entry else None if value is None else value


def has_key(table: Table, key: Value) -> bool:
    return lookup(table, key) is not undefined


def entry_of(table: Table, key: Value) -> Value:
    value = lookup(table, key)
    if value is undefined:
        raise KeyError(key)
    return value


def set_entry(table: Table, key: Value, value: Value) -> None:
    if not table[ENTRIES]:
        if is_text(key) and not UNORDERED.test(key):
            table[key] = value
            return
        known = Object.entries(table).map(lambda pair: [key_of(pair[0]), pair])
        Object.defineProperty(table, ENTRIES, {"value": __new__(Map(known))})
    filed = key_of(key)
    old = table[ENTRIES].get(filed)
    table[ENTRIES].set(filed, [old[0] if old else key, value])
    if key is PROTO:
        how = {"value": value, "writable": True, "enumerable": True, "configurable": True}
        Object.defineProperty(table, key, how)
    elif is_text(key) or __typeof__(key) == "number":
        table[key] = value


PROTO = "__proto__"


def pairs_of(table: Table) -> Items:
    return Array.js_from(table[ENTRIES].values()) if table[ENTRIES] else Object.entries(table)


def keys_of(table: Table) -> Items:
    return pairs_of(table).map(lambda pair: pair[0]) if table[ENTRIES] else Object.keys(table)


def dict_size(table: Table) -> int:
    return table[ENTRIES].size if table[ENTRIES] else Object.keys(table).length


def from_pairs(pairs: Items) -> Table:
    table: Table = {}
    for key, value in pairs:
        set_entry(table, key, value)
    return table


def dict_keys(table: Table) -> Items:
    return marked(keys_of(table), "dict_keys")


def dict_values(table: Table) -> Items:
    return marked(pairs_of(table).map(lambda pair: pair[1]), "dict_values")


def dict_items(table: Table) -> Items:
    return marked(pairs_of(table).map(lambda pair: as_tuple(pair.slice())), "dict_items")


def dict_get(table: Table, key: Value, fallback: Value = None) -> Value:
    value = lookup(table, key)
    return fallback if value is undefined else value


def dict_setdefault(table: Table, key: Value, fallback: Value = None) -> Value:
    if not has_key(table, key):
        set_entry(table, key, fallback)
    return lookup(table, key)


def dict_pop(table: Table, key: Value, fallback: Value = undefined) -> Value:
    if fallback is not undefined and not has_key(table, key):
        return fallback
    value = entry_of(table, key)
    if table[ENTRIES]:
        table[ENTRIES].delete(key_of(key))
    if is_text(key) or __typeof__(key) == "number":
        del table[key]
    return value


def dict_popitem(table: Table) -> Items:
    if not dict_size(table):
        raise KeyError("popitem(): dictionary is empty")
    key = keys_of(table).pop()
    return as_tuple([key, dict_pop(table, key)])


def dict_clear(table: Table) -> None:
    for key in keys_of(table):
        dict_pop(table, key)


def dict_copy(table: Table) -> Table:
    return from_pairs(pairs_of(table))
