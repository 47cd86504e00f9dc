"""A deck's lesson as it is stored and sent, and which of two lessons is the later."""

from games.days import NO_DAY, date_of, day_of
from games.fields import count_in, texts_in
from games.learn.items import LEARN
from games.learn.keys import is_id
from games.learn.pupil.lesson import ASKS, LONGEST_TEST, MIXED, SIDES, TEST, USUAL_COUNT, Lesson
from games.records import FIRST, Store
from games.store.keys import key_of
from games.text import is_digits, one_of, without_ending

CHOICES = ["side", "ask", "count", "by"]  # Each is a parameter, and has a control.
STAMPS = ["set", "class"]  # These go in a link's fragment.


def choices_of(lesson: Lesson) -> dict[str, str]:
    """What an address says of it."""
    values = {"side": lesson.side}
    if lesson.ask != MIXED:
        values["ask"] = lesson.ask
    if lesson.ask == TEST:
        values["count"] = str(lesson.count)
    if lesson.test != NO_DAY:
        values["by"] = date_of(lesson.test)
    return values


def stamps_of(lesson: Lesson) -> dict[str, str]:
    values = {"set": str(lesson.version)} if lesson.version > 0 else {}
    return {**values, "class": lesson.class_id} if lesson.class_id != "" else values


def values_of(lesson: Lesson) -> dict[str, str]:
    given = {"given": lesson.given, "sent": str(lesson.sent)} if lesson.given != "" else {}
    count = {} if lesson.count == USUAL_COUNT else {"count": str(lesson.count)}
    return {**count, **choices_of(lesson), **stamps_of(lesson), **given}


def read_lesson(values: dict[str, str]) -> Lesson:
    side = one_of(values.get("side", ""), SIDES, "1")
    ask = one_of(values.get("ask", ""), ASKS, MIXED)
    lesson = Lesson(side, ask, day_of(values.get("by", "")))
    lesson.count = min(number_in(values, "count") or USUAL_COUNT, LONGEST_TEST)
    class_id = without_ending(values.get("class", "")).upper()
    lesson.class_id = class_id if is_id(class_id) else ""
    lesson.version = number_in(values, "set")
    lesson.sent = number_in(values, "sent")
    lesson.given = one_of(values.get("given", ""), ASKS, "")
    return lesson


def number_in(values: dict[str, str], key: str) -> int:
    text = without_ending(values.get(key, "").strip())
    return int(text) if is_digits(text) and len(text) < 15 else 0


def with_values(lesson: Lesson, values: dict[str, str]) -> Lesson:
    return read_lesson({**values_of(lesson), **values})


def lesson_key(deck: str) -> str:
    return key_of(LEARN, "lesson", deck)


def has_lesson(store: Store, deck: str) -> bool:
    return store.with_refused().has(lesson_key(deck))


def stored_lesson(store: Store, deck: str) -> Lesson:
    """Even one that storage has refused, which holds until the page is left."""
    return read_lesson(store.with_refused().load(lesson_key(deck), FIRST, texts_in) or {})


def keep_lesson(store: Store, deck: str, lesson: Lesson, now: int) -> bool:
    if has_lesson(store, deck) and stored_lesson(store, deck) == lesson:
        return True
    changed = max(now, count_in(store.raw(lesson_key(deck)), "changed") + 1)
    return store.save(lesson_key(deck), FIRST, {**values_of(lesson), "changed": changed})


def changed_to(kept: Lesson, lesson: Lesson, now: int) -> Lesson:
    """The kept lesson with the other's choices, as a later version if they differ."""
    if choices_of(kept) == choices_of(lesson) and kept.version > 0:
        return kept
    choices = {key: choices_of(lesson).get(key, "") for key in CHOICES}
    return with_values(kept, {**choices, "set": str(max(now, kept.version + 1))})


def received(kept: Lesson, sent: Lesson, is_outdated: bool) -> Lesson:
    """What holds once a teacher's link is opened. `is_outdated` if a later deck is saved here."""
    if sent.version < kept.sent or is_outdated and sent.version == kept.sent:
        return kept
    if sent.ask == TEST:  # Practice goes on as it was set, for a test is asked only by its link.
        date = choices_of(sent).get("by", choices_of(kept).get("by", ""))
        sent = with_values(sent, {"side": kept.side if kept.given else sent.side, "by": date})
        sent.ask = kept.given or MIXED
    return as_given(sent)


def as_given(sent: Lesson) -> Lesson:
    return with_values(sent, {"given": sent.ask, "sent": str(sent.version)})
