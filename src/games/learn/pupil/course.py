"""One person working through one deck: each answer is rated and stored."""

from dataclasses import dataclass

from games.chance import Chance
from games.learn.items import NOTHING, Item, change_items, load_items, newer, own_key, own_names
from games.learn.keys import Words, is_edition, trace_back
from games.learn.pupil.judge import RIGHT
from games.learn.pupil.lesson import Lesson
from games.learn.pupil.plan import extra, plan
from games.learn.pupil.progress import Progress
from games.learn.pupil.sitting import TYPE, UNRATED, Sitting, read_sitting
from games.learn.pupil.standing import Standing
from games.learn.teacher.code import SOURCES, HandIn
from games.records import FIRST


@dataclass
class Moment:
    time: int  # in milliseconds
    day: int  # by the local calendar


class Course:
    def __init__(self, words: Words, progress: Progress, lesson: Lesson, now: Moment) -> None:
        self.words = words
        self.progress = progress
        self.lesson = lesson
        self.store = progress.store
        self.is_stored = True  # False once a write has failed
        self.notes = load_items(self.store, self.key("course"))  # Most are days of practice.
        self.sitting = Sitting([], 0)
        self.before = self.sitting  # the last answer, which may yet be overruled
        self.standing_before = Standing()
        for edition in own_names(self.store, "course", progress.person):
            if edition != words.edition:
                self.take_over(edition, now)
        self.known = len([standing for standing in self.standings() if standing.is_known])

    def key(self, kind: str, edition: str = "") -> str:
        return own_key(kind, edition or self.words.edition, self.progress.person)

    def take_over(self, edition: str, now: Moment) -> None:
        """If that was this deck before an edit: its days, its sitting and its corrected words."""
        notes = load_items(self.store, self.key("course", edition))
        earlier = notes.get("words", NOTHING).text.split()
        if not is_edition(self.words, earlier, notes.get("deck", NOTHING).text):
            return
        for word, old in trace_back(self.words.keys, earlier).items():
            if self.progress.of(word).days == 0 and self.progress.of(old).days > 0:
                self.check(self.progress.put(word, self.progress.of(old), now.time))
        self.note(notes)
        self.write("sitting", load_items(self.store, self.key("sitting", edition)))
        for kind in ["sitting", "course"] if self.is_stored else []:
            self.store.remove(self.key(kind, edition), FIRST)

    def standing(self, place: int) -> Standing:
        return self.progress.of(self.words.keys[place])

    def standings(self) -> list[Standing]:
        return [self.progress.of(key) for key in self.words.keys]

    def days(self) -> int:
        return len([name for name in self.notes if name.isdigit()])

    def due_by_day(self, today: int) -> dict[int, int]:
        """How many words fall due on each day. Those overdue count for today."""
        counts: dict[int, int] = {}
        for standing in self.standings():
            if standing.days > 0:
                day = max(standing.due(today, self.lesson.test), today)
                counts[day] = counts.get(day, 0) + 1
        return counts

    def resume(self, now: Moment, chance: Chance) -> None:
        """Today's unfinished sitting, or else a new one."""
        stored = load_items(self.store, self.key("sitting")).get("steps", NOTHING).text
        heading, _, steps = stored.partition(";")
        self.sitting = read_sitting(steps, self.words.places)
        if heading != self.heading(now) or len(self.sitting.steps) == 0:
            self.begin(self.planned(now), chance)

    def heading(self, now: Moment) -> str:
        return f"{now.day} {self.lesson.side} {self.lesson.ask}"

    def planned(self, now: Moment) -> list[int]:
        return plan(self.standings(), now.day, self.lesson.test, self.lesson.ask == TYPE)

    def go_on(self, now: Moment, chance: Chance) -> None:
        """Another sitting, even if nothing is due."""
        self.begin(self.planned(now) or extra(self.standings()), chance)

    def begin(self, places: list[int], chance: Chance) -> None:
        days = {place: self.standing(place).days for place in places}
        self.sitting = Sitting(self.lesson.steps(self.words.pairs, days, chance), 0)

    def answer(self, verdict: str, now: Moment) -> None:
        self.before = self.sitting
        self.standing_before = self.standing(self.sitting.steps[0].word)
        self.settle(verdict, now)

    def overrule(self, now: Moment) -> None:
        """The last answer was right after all."""
        self.settle(RIGHT, now)

    def settle(self, verdict: str, now: Moment) -> None:
        place = self.before.steps[0].word
        rating = self.before.rating(verdict)
        standing = self.standing_before
        if rating != UNRATED:
            standing = standing.after(rating, verdict == RIGHT, now.day)
        if standing is not self.standing(place):
            self.known += int(standing.is_known) - int(self.standing(place).is_known)
            self.check(self.progress.put(self.words.keys[place], standing, now.time))
        self.sitting = self.before.after(verdict)
        steps = self.heading(now) + ";" + self.sitting.record(self.words.keys)
        self.write("sitting", {"steps": Item(steps, now.time)})
        if str(now.day) not in self.notes:
            self.note({str(now.day): NOTHING})

    def last_name(self) -> str:
        """Under which this was last handed in, or ""."""
        return self.notes.get("handed", NOTHING).text

    def report(self, name: str, now: Moment) -> HandIn:
        handed = newer(name, now.time, self.notes.get("handed", NOTHING))
        first = self.notes.get("first", Item("", now.time))
        self.note({"handed": handed, "first": first})
        marks = [self.progress.of(key).mark() for key in sorted(self.words.keys)]
        source = first.changed % SOURCES
        return HandIn(name, handed.changed, self.days(), self.words.edition, marks, source)

    def note(self, changes: dict[str, Item]) -> None:
        self.notes.update(changes)
        self.notes["deck"] = Item(self.words.deck, 0)
        self.notes["words"] = Item(" ".join(self.words.keys), 0)
        self.write("course", self.notes)

    def write(self, kind: str, changes: dict[str, Item]) -> None:
        self.check(change_items(self.store, self.key(kind), changes))

    def check(self, is_stored: bool) -> None:
        self.is_stored = self.is_stored and is_stored
