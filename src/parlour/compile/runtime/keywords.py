"""Keyword arguments travel in one last argument, which only functions that expect some look for."""

from parlour.compile.runtime.js import Array, Items, Object, Table, Value, undefined


def keywords(table: Table) -> Value:
    return {"__keywords__": table}


def any_keywords(table: Table) -> Items:
    """For `f(**table)`, which passes nothing if the table is empty."""
    return [keywords(table)] if Object.keys(table).length else []


def has_keywords(given: Items) -> Table:
    return given.length and given[given.length - 1] and given[given.length - 1].__keywords__


def bind(passed: Items, names: Items, positional: int, takes_more: bool) -> Items:
    """A value for each name, then the other positional arguments, then the other keywords."""
    given = Array.js_from(passed)
    named = given.pop().__keywords__ if has_keywords(given) else {}
    rest = given.splice(positional)
    given.length = names.length
    more = {}
    for name in Object.keys(named):
        place = names.indexOf(name)
        if place < 0 and takes_more:
            more[name] = named[name]
        elif place < 0 or given[place] is not undefined:
            raise TypeError(f"got an unexpected or repeated keyword argument '{name}'")
        else:
            given[place] = named[name]
    given.push(rest, more)
    return given
