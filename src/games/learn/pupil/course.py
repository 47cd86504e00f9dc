"""How one person stands with one deck, and what that asks of them today."""

from dataclasses import dataclass

from games.decks.card.letters import Normalize
from games.decks.deck import FROM_LINK, PHOTO, Deck
from games.learn.items import load_texts, numbers_in, own_key, put_texts
from games.learn.keys import Words
from games.learn.marks import is_known
from games.learn.pupil.asking import Asking
from games.learn.pupil.lesson import Lesson
from games.learn.pupil.progress import Progress
from games.learn.pupil.standing import Standing
from games.learn.versions import Versions
from games.pace import start_of
from games.text import is_digits

STUDY = "study"  # the kind of its notes
SCORE = "score "  # A note with the first attempt at a test.


@dataclass
class Moment:
    time: int  # in milliseconds
    day: int  # It ends at four in the morning.


class Course:
    def __init__(
        self, deck: Deck, lesson: Lesson, progress: Progress, normalize: Normalize
    ) -> None:
        self.deck = deck
        self.lesson = lesson
        self.progress = progress
        self.store = progress.store
        self.versions = Versions(self.store, deck, normalize)
        self.words = self.versions.words  # those that can be asked
        self.notes = load_texts(self.store, self.key(STUDY))  # Most are days of practice.
        self.asker: Asking | None = None

    def key(self, kind: str) -> str:
        return own_key(kind, self.deck.id, self.progress.person)

    def inherit(self, now: Moment) -> None:
        """A corrected card goes on from where its word stood."""
        for key, heir in self.versions.heirs().items():
            if self.progress.of(heir).days == 0 and self.progress.of(key).days > 0:
                self.progress.put(heir, self.progress.of(key), now.time)

    def keep_to(self, photos: list[str]) -> None:
        """These can be read. A card with any other is not asked."""
        lost = [key for key in self.deck.photo_keys() if key not in photos]
        if len(lost) > 0:
            shown = [
                pair
                for pair in self.words.pairs
                if not any([face.kind == PHOTO and face.text in lost for face in pair])
            ]
            self.words = Words(shown)

    def asking(self) -> Asking:
        asker = self.asker or Asking(self.words.pairs, self.versions.normalize)
        self.asker = asker
        return asker

    def is_joined(self) -> bool:
        return len(self.notes) > 0

    def is_in_today(self) -> bool:
        return self.is_joined() and self.notes.get("today", "") != "off"

    def put_in_today(self, is_in: bool, now: Moment) -> None:
        self.note({"today": "on" if is_in else "off"}, now)

    def handed(self) -> int:
        """When it last was, or 0."""
        return (numbers_in(self.notes.get("handed", "")) + [0])[0]

    def is_homework(self) -> bool:
        return self.lesson.given != "" or self.deck.id.startswith(FROM_LINK)

    def standing(self, place: int) -> Standing:
        return self.progress.of(self.words.keys[place])

    def standings(self) -> list[Standing]:
        return [self.progress.of(key) for key in self.words.keys]

    def mark(self, place: int) -> int:
        return self.standing(place).mark(self.lesson.must_type(self.words.pairs[place]))

    def marks(self) -> list[int]:
        return [self.mark(place) for place in range(len(self.words.keys))]

    def is_known(self, place: int) -> bool:
        return is_known(self.mark(place))

    def is_begun(self) -> bool:
        return any([standing.days > 0 for standing in self.standings()])

    def is_at_stake(self, place: int, today: int) -> bool:
        """It could become known today, unless its answer is seen first."""
        return self.standing(place).can_prove(today) and not self.is_known(place)

    def peek(self, place: int, now: Moment) -> None:
        standing = self.standing(place).copy()
        standing.shown = now.day
        self.progress.put(self.words.keys[place], standing, now.time)

    def dues(self, today: int, places: list[int]) -> dict[int, int]:
        """The day on which each of these words falls due. New ones have none."""
        pairs, lesson = self.words.pairs, self.lesson
        return {
            place: self.standing(place).due(today, lesson.test, lesson.must_type(pairs[place]))
            for place in places
            if self.standing(place).days > 0
        }

    def due_by_day(self, today: int, places: list[int]) -> dict[int, int]:
        """How many fall due on each day. Those overdue count for today."""
        counts: dict[int, int] = {}
        for due in self.dues(today, places).values():
            counts[max(due, today)] = counts.get(max(due, today), 0) + 1
        return counts

    def start(self) -> int:
        """The day from which its words are being met for the test, or 0."""
        numbers = numbers_in(self.notes.get("start", ""))
        return numbers[0] if numbers[1:] == [self.lesson.test] else 0

    def days(self) -> list[int]:
        return [int(name) for name in self.notes if is_digits(name) and len(name) < 9]

    def note_practice(self, now: Moment) -> None:
        notes = {str(now.day): ""}
        if self.lesson.test >= now.day:
            start = start_of(self.start(), self.lesson.test, now.day)
            notes["start"] = f"{start} {self.lesson.test}"
        self.note(notes, now)

    def note(self, notes: dict[str, str], now: Moment) -> None:
        if any([self.notes.get(name) != notes[name] for name in notes]):
            self.notes.update(notes)
            self.progress.check(put_texts(self.store, self.key(STUDY), notes, now.time))
