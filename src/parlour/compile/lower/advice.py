"""What to write in place of the library's modules and names, which the browser lacks."""

from collections.abc import Iterable

PLAIN_FORMS = {
    "abc": "a plain base class",
    "asyncio": "`async def` and `await` alone, since the browser runs the loop",
    "collections": "lists and dicts",
    "collections.Counter": "a dict, and `counts[key] = counts.get(key, 0) + 1`",
    "collections.OrderedDict": "a dict, which keeps its order",
    "collections.defaultdict": "a dict, and `groups.setdefault(key, []).append(item)`",
    "collections.deque": "a list, with `append` and `pop(0)`",
    "collections.namedtuple": "a dataclass",
    "copy": "`list(items)`, `dict(table)`, or a call of the class",
    "dataclasses.asdict": 'a dict of the fields, as in `{"rank": card.rank}`',
    "dataclasses.astuple": "a tuple of the fields, as in `(card.rank, card.suit)`",
    "dataclasses.replace": "a call of the class with every field, as in `Card(card.rank, suit)`",
    "enum": 'string constants, as in `RED = "red"`',
    "enum.IntEnum": "int constants, as in `RED = 1`",
    "functools": "a `lambda` for `partial`, a `for` loop for `reduce`, and a dict for `cache`",
    "functools.cache": "a dict of the results, by argument",
    "functools.cached_property": "a `property`, or an attribute that `__init__` sets",
    "functools.cmp_to_key": "a `key=` function that gives a tuple",
    "functools.lru_cache": "a dict of the results, by argument",
    "functools.partial": "a lambda, as in `lambda card: play(hand, card)`",
    "functools.reduce": "a `for` loop that keeps the result so far",
    "functools.total_ordering": "each of `__lt__`, `__le__`, `__gt__` and `__ge__`",
    "functools.wraps": "the wrapper without it",
    "heapq": "a list, with `min` or `sort`",
    "itertools": "a comprehension or a `for` loop, as in `[(a, b) for a in rows for b in columns]`",
    "itertools.accumulate": "a `for` loop that appends each total",
    "itertools.chain": "`[*first, *second]`, or `[item for row in rows for item in row]`",
    "itertools.combinations": "a comprehension, as in "
    "`[(a, b) for at, a in enumerate(items) for b in items[at + 1 :]]`",
    "itertools.count": "a `while` loop with a counter",
    "itertools.cycle": "`items[turn % len(items)]`",
    "itertools.groupby": "a dict, and `groups.setdefault(key, []).append(item)`",
    "itertools.islice": "a slice, as in `list(items)[:count]`",
    "itertools.pairwise": "`zip(items, items[1:])`",
    "itertools.product": "a comprehension, as in `[(a, b) for a in rows for b in columns]`",
    "itertools.repeat": "`[item] * count`",
    "json": "games.web.storage",
    "logging": "`print`, which writes to the console",
    "operator": "a lambda, as in `lambda card: card.rank`",
    "random": "games.chance",
    "re": "the methods of `str`",
    "string": "the letters themselves, in quotes",
}


def plain_form(module: str, names: Iterable[str]) -> str:
    """For the `names` that the code uses of it."""
    usual = PLAIN_FORMS.get(module.split(".")[0], "code of your own")
    forms = [PLAIN_FORMS.get(f"{module}.{name}", usual) for name in names]
    return "; and ".join(dict.fromkeys(forms)) or usual
