"""One deck as one class's homework: how it was set, and each sender's newest code."""

from games.learn.items import LEARN, NOTHING, Item, change_items, learn_keys, load_items
from games.learn.keys import DIGITS, ID, written
from games.learn.lessons import CHOICES, choices_of, read_lesson, values_of
from games.learn.pupil.lesson import Lesson
from games.learn.teacher.code import SCORE, TIME, Report, test_of
from games.records import Store
from games.store.keys import Key, key_of

MARKS = "marks"  # the kind of these records
MOST_PUPILS = 200
MOST_HOMEWORK = 100  # of a class
SET = "set"  # An item with the lesson.
BEGUN = "begun"  # An item whose time is that of its first setting.
EARLIER = "earlier"  # An item with the tests that had scores here when the lesson was set.


def sheet_key(class_id: str, deck: str) -> str:
    return key_of(LEARN, MARKS, class_id, deck)


def sheet_keys(store: Store, class_id: str) -> list[Key]:
    return learn_keys(store, MARKS, class_id)


class Sheet:
    def __init__(self, store: Store, class_id: str, deck: str) -> None:
        self.store = store
        self.class_id = class_id
        self.deck = deck
        self.key = sheet_key(class_id, deck)
        self.items = load_items(store, self.key)
        self.changes: dict[str, Item] = {}
        self.reports: dict[str, Report] = {}  # by sender
        for sender in [name for name in self.items if len(name) == ID]:
            report = read_report(sender, self.items[sender].text)
            if report is not None:
                self.reports[sender] = report

    def is_set(self) -> bool:
        return len(self.items) > 0

    def begun(self) -> int:
        times = [report.since for report in self.reports.values()] or [0]
        return self.items[BEGUN].changed if BEGUN in self.items else min(times)

    def lesson(self) -> Lesson:
        texts = self.items.get(SET, NOTHING).text.split(" ")
        values = {key: text for key, text in zip([*CHOICES, "set"], texts)}
        return read_lesson({**values, "class": self.class_id})

    def set_as(self, lesson: Lesson, now: int) -> Lesson:
        """With the version that its link has, which is later than any of the deck's so far."""
        kept = self.lesson()
        if choices_of(kept) != choices_of(lesson) or kept.version == 0:
            version = max(now, kept.version + 1, lesson.version)
            kept = read_lesson({**choices_of(lesson), "set": str(version), "class": self.class_id})
            text = " ".join([values_of(kept).get(key, "") for key in [*CHOICES, "set"]])
            self.change(SET, text, kept.version)
            tests = {test_of(score) for report in self.reports.values() for score in report.scores}
            if len(tests) > 0:
                self.change(EARLIER, " ".join(sorted(tests)), kept.version)
        if BEGUN not in self.items:
            self.change(BEGUN, "", self.begun() or now)
        return kept

    def is_earlier(self, score: str) -> bool:
        return test_of(score) in self.items.get(EARLIER, NOTHING).text.split(" ")

    def has_room_for(self, report: Report) -> bool:
        return report.sender in self.reports or len(self.reports) < MOST_PUPILS

    def put(self, report: Report) -> None:
        """An older code changes nothing, and no code changes a test's score."""
        old = self.reports.get(report.sender)
        if old is None or report.time > old.time:
            report.scores = first_scores(([] if old is None else old.scores) + report.scores)
            report.since = (report.since or report.time) if old is None else old.since
            self.reports[report.sender] = report
            self.change(report.sender, report_text(report), report.time)

    def remove(self, sender: str) -> None:
        del self.reports[sender]
        self.change(sender, "", 0)

    def change(self, name: str, text: str, time: int) -> None:
        """By the code's own time, so that the newest wins whichever device has read it last."""
        self.items[name] = Item(text, max(time, self.items.get(name, NOTHING).changed + 1))
        self.changes[name] = self.items[name]

    def save(self) -> bool:
        """What storage has refused before is tried again."""
        changes = self.changes
        self.changes = {}
        is_saved = len(changes) == 0 and self.key not in self.store.refused
        return is_saved or change_items(self.store, self.key, changes)


def first_scores(scores: list[str]) -> list[str]:
    by_test: dict[str, str] = {}
    for score in scores:
        by_test.setdefault(test_of(score), score)
    return list(by_test.values())


def report_text(report: Report) -> str:
    numbers = [written(report.time, TIME), written(report.days, 2), report.edition]
    since = "" if report.since in (0, report.time) else written(report.since, TIME)
    return " ".join([*numbers, report.marks, "".join(report.scores) + "," + since, report.name])


def read_report(sender: str, text: str) -> Report | None:
    parts = text.split(" ")
    if (
        len(parts) < 6
        or "" in parts[:4]
        or "".join([*parts[:4], parts[4].replace(",", "", 1)]).strip(DIGITS) != ""
    ):
        return None
    time, days, edition, marks = parts[:4]
    scores, _, since = parts[4].partition(",")
    report = Report(" ".join(parts[5:]), sender, int(time, 36), int(days, 36), edition, marks)
    report.since = int(since or time, 36)
    report.scores = [scores[at : at + SCORE] for at in range(0, len(scores) - SCORE + 1, SCORE)]
    return report
