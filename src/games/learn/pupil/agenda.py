"""All of one person's decks, the nearest test first."""

from games.days import date_of
from games.fields import count_in, fields_of
from games.learn.items import load_texts, numbers_in, own_key, own_names, put_texts
from games.learn.pupil.course import STUDY, Course, Moment
from games.learn.pupil.day import Day
from games.learn.pupil.progress import Progress
from games.pace import AS_NEEDED
from games.records import FIRST, Store

NO_TEST = 10**9  # Such a deck comes after all others.


def decks_of(store: Store, person: str) -> list[str]:
    return own_names(store, STUDY, person)


class Agenda:
    """`courses` may hold one that the person is only looking at."""

    def __init__(self, progress: Progress, courses: list[Course]) -> None:
        self.progress = progress
        self.store = progress.store
        self.courses = courses
        self.key = own_key("pupil", "pace", progress.person)
        self.daily = (numbers_in(load_texts(self.store, self.key).get("new", "")) + [AS_NEEDED])[0]

    def set_daily(self, text: str, now: Moment) -> None:
        self.progress.check(put_texts(self.store, self.key, {"new": text}, now.time))

    def current(self, today: int) -> list[Course]:
        """Those of Today. Without a test, the one that has waited longest comes first."""

        def rank(course: Course) -> tuple[int, int, str, str]:
            test = course.lesson.test if course.lesson.test >= today else NO_TEST
            last = max([0] + [day for day in course.days() if day < today])
            return test, last, course.deck.title, course.deck.id

        return sorted([course for course in self.courses if course.is_in_today()], key=rank)

    def resting(self) -> list[Course]:
        return [it for it in self.courses if it.is_joined() and not it.is_in_today()]

    def days(self) -> list[int]:
        """On which the person has practised anything."""
        return sorted({day for course in self.courses for day in course.days()})

    def today(self, now: Moment) -> Day:
        """As it stands. It is also noted for the home page, which knows none of Learn's rules."""
        day = Day(self.current(now.day), self.daily)
        for rank, load in enumerate(day.resume(now.day, "")):
            round = day.rounds[rank]
            course = round.course
            due = course.due_by_day(now.day, round.places)
            record: dict[str, object] = {"title": course.deck.title, "deck": course.deck.id}
            record["days"] = {date_of(each): due[each] for each in due}
            record.update({"person": self.progress.person, "rank": rank, "daily": self.daily})
            record.update({"test": load.test, "start": load.start, "unmet": load.unmet})
            record.update({"drill": int(load.is_drill), "day": now.day, "met": load.met})
            record.update({"done": load.done, "left": len(round.sitting.steps)})
            if self.store.has(course.key(STUDY)):  # Another tab may have erased the deck.
                self.note(course.key("due"), record, now)
        for course in self.resting():
            self.store.remove(course.key("due"), FIRST)
        return day

    def note(self, key: str, record: dict[str, object], now: Moment) -> None:
        old = self.store.raw(key)
        if {**fields_of(old), **record} != fields_of(old):
            changed = max(now.time, count_in(old, "changed") + 1)
            self.store.save(key, FIRST, {**record, "changed": changed})
