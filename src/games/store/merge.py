"""Two versions of a record, from two devices or two people, made into one."""

from games.fields import count_in, field, keys_in, texts_in
from games.store.keys import SETTINGS, read_key


class Merged:
    """`is_short` if `record` lacks something that the other side had."""

    def __init__(self, record: object, is_short: bool) -> None:
        self.record = record
        self.is_short = is_short


def merge(key: str, ours: object, theirs: object) -> Merged:
    """Where nothing tells which is later, ours stays."""
    if ours is None or ours == theirs:
        return Merged(theirs, False)
    if count_in(ours, "format") != count_in(theirs, "format"):
        return Merged(ours, True)
    if read_key(key).kind == SETTINGS:
        both = {**fields(theirs), **fields(ours)}
        return Merged(both, both != {**both, **fields(theirs)})
    later, earlier = (theirs, ours) if rank(theirs) > rank(ours) else (ours, theirs)
    record = fields(later)
    if "items" in record:
        record["items"] = merge_items(field(ours, "items"), field(theirs, "items"))
        return Merged(record, False)
    if "texts" in record:  # A result: a note that only one side has is kept.
        texts = texts_in(field(later, "texts"))
        record["texts"] = {**texts_in(field(earlier, "texts")), **texts}
    is_alike = {**fields(theirs), "changed": 0} == {**fields(ours), "changed": 0}
    return Merged(record, later is ours and not is_alike)


def rank(record: object) -> tuple[bool, int]:
    """A game that was finished after all is later than its giving up."""
    return field(record, "given-up") is None, count_in(record, "changed")


def merge_items(ours: object, theirs: object) -> dict[str, object]:
    items = fields(ours)
    for id in keys_in(theirs):
        if id not in items or rank(field(theirs, id)) > rank(items[id]):
            items[id] = field(theirs, id)
    return items


def fields(record: object) -> dict[str, object]:
    return {key: field(record, key) for key in keys_in(record)}
