"""Two versions of a record, from two devices or two people, made into one.

The outcome is the same in any order, and a second time changes nothing. Only a record that has no
version is this device's own: a restore fills in what it lacks.
"""

from games.fields import canonical, count_in, field, fields_of, keys_in
from games.results.result import RESULT_KIND, merge_results, read_result
from games.store.keys import PLAY, RESULT, SETTINGS, Key


def merge(key: Key, ours: object, theirs: object) -> object:
    if ours is None or ours == theirs:
        return theirs
    if key.kind == RESULT:
        one, other = [RESULT_KIND.read(record, read_result) for record in [ours, theirs]]
        if one is None or other is None:
            return ours if other is None or RESULT_KIND.is_newer(ours) else theirs
        return RESULT_KIND.stamp(merge_results(one, other).record())
    if key.kind == PLAY:
        return later(ours, theirs, ["steps", "time"])
    is_alike = count_in(ours, "format") == count_in(theirs, "format")
    if is_alike and field(ours, "items") is not None:
        return {**fields_of(later(ours, theirs, ["changed"])), "items": merge_items(ours, theirs)}
    if max(count_in(ours, "changed"), count_in(theirs, "changed")) >= 0:
        return later(ours, theirs, ["changed"])
    return {**fields_of(theirs), **fields_of(ours)} if is_alike and key.kind == SETTINGS else ours


def later(ours: object, theirs: object, versions: list[str]) -> object:
    """By these fields. Where two devices have the same version, the content decides."""
    for name in versions:
        if count_in(ours, name) != count_in(theirs, name):
            return max([ours, theirs], key=lambda record: count_in(record, name))
    return max([ours, theirs], key=lambda it: canonical({**fields_of(it), "items": None}))


def merge_items(ours: object, theirs: object) -> dict[str, object]:
    items = fields_of(field(ours, "items"))
    for name in keys_in(field(theirs, "items")):
        item = field(field(theirs, "items"), name)
        items[name] = later(items[name], item, ["changed"]) if name in items else item
    return items
