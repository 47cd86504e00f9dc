"""A finished game, as one person played it."""

from games.fields import canonical, count_in, counts_in, field, text_in, texts_in
from games.records import Kind

NOTE = "note"  # The one text that can be edited.


class Result:
    """`time` is in milliseconds since 1970, and `person` is an id."""

    def __init__(
        self, id: str, time: int, person: str, texts: dict[str, str], counts: dict[str, int]
    ) -> None:
        self.id = id
        self.time = time
        self.person = person
        self.texts = texts
        self.counts = counts
        self.is_given_up = False
        self.changed = 0  # When its note last did, or 0.
        self.moved = 0  # When it was last given to someone else, or 0.
        self.move_id = ""  # A random text that tells that move from any other.

    def event(self) -> object:
        """The same on two devices only if neither has finished it anew or moved it."""
        return [self.time, self.moved, self.move_id]

    def record(self) -> dict[str, object]:
        record: dict[str, object] = {
            "id": self.id,
            "time": self.time,
            "person": self.person,
            "texts": self.texts,
            "counts": self.counts,
        }
        if self.is_given_up:
            record["given-up"] = True
        if self.changed + self.moved > 0:
            record.update({"changed": self.changed, "moved": self.moved, "move": self.move_id})
        return record


def from_flat(record: object) -> dict[str, object]:
    """Format 1 has its fields side by side, and no person."""
    counts = counts_in(record)
    counts = {key: counts[key] for key in counts if key not in ("time", "format")}
    return Result("", count_in(record, "time"), "", texts_in(record), counts).record()


RESULT_KIND = Kind([from_flat])


def read_result(record: object) -> Result | None:
    texts = texts_in(field(record, "texts"))
    counts = counts_in(field(record, "counts"))
    time = count_in(record, "time")
    result = Result(text_in(record, "id"), time, text_in(record, "person"), texts, counts)
    result.is_given_up = field(record, "given-up") is True
    result.changed = max(0, count_in(record, "changed"))
    # Format 3 has one time for both kinds of edit.
    result.moved = result.changed if count_in(record, "moved") < 0 else count_in(record, "moved")
    result.move_id = text_in(record, "move")
    return result if time >= 0 else None


def merge_results(one: Result, other: Result) -> Result:
    """Of one game on two devices. How it ended, whose it is and its note merge apart."""
    ended, _ = sorted([one, other], key=ending)
    owner = max([ended, one, other], key=lambda result: (result.moved, result.move_id))
    noted = max([one, other], key=lambda it: (it.changed, NOTE in it.texts, it.texts.get(NOTE, "")))
    texts = {key: ended.texts[key] for key in ended.texts if key != NOTE}
    texts.update({NOTE: noted.texts[NOTE]} if NOTE in noted.texts else {})
    result = Result(ended.id, ended.time, owner.person, texts, ended.counts)
    result.is_given_up = ended.is_given_up
    result.changed, result.moved, result.move_id = noted.changed, owner.moved, owner.move_id
    return result


def ending(result: Result) -> tuple[bool, int, str]:
    """The first finish counts, and goes before any giving up."""
    texts = {key: result.texts[key] for key in result.texts if key != NOTE}
    return result.is_given_up, result.time, canonical([result.counts, texts])
