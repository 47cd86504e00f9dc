"""A finished game, as one person played it."""

from games.fields import count_in, counts_in, field, text_in, texts_in
from games.records import Kind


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
        self.changed = 0  # When it was last edited, or 0.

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
        if self.changed > 0:
            record["changed"] = self.changed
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
    return result if time >= 0 else None
