"""Who hands in, and what."""

from games.decks.card.letters import Normalize
from games.learn.items import load_texts, numbers_in, own_key, put_texts, starting
from games.learn.keys import DIGITS, ID, digest, is_id, tag_of
from games.learn.pupil.course import SCORE, Course, Moment
from games.learn.teacher.code import NOBODY, Report, is_score
from games.learn.teacher.names import folded
from games.records import Store
from games.store.people import Household

MOST_SCORES = 9


class Sender:
    """One person as their teacher knows them: by the name that they gave, and a random id."""

    def __init__(self, store: Store, person: str) -> None:
        self.store = store
        self.key = own_key("pupil", "name", person)
        texts = load_texts(store, self.key)
        self.name = texts.get("name", "")
        self.id = texts.get("id", "")

    def sign(self, name: str, random: str, now: int) -> None:
        self.name = name
        self.id = self.id if is_id(self.id) else digest(random, ID)
        put_texts(self.store, self.key, {"name": name, "id": self.id}, now)

    def report(self, course: Course, now: Moment) -> Report:
        """Newer than the last, even if the clock has been set back."""
        time = max(now.time, course.handed() + 1)
        course.note({"handed": str(time), "handed on": str(now.day)}, now)
        words, lesson = course.versions.words, course.lesson
        marks = [
            DIGITS[course.progress.of(key).mark(lesson.must_type(words.pairs[words.places[key]]))]
            for key in sorted(words.keys)
        ]
        earlier = course.notes.get("sender", "")  # The teacher's table has a row for that already.
        id = earlier if is_id(earlier) else self.id
        report = Report(self.name, id, time, len(course.days()), words.edition, "".join(marks))
        report.deck, report.version = tag_of(course.deck.id), course.deck.version
        report.class_id = lesson.class_id or NOBODY
        scores = starting(course.notes, SCORE).values()
        report.scores = [score for score in scores if is_score(score)][-MOST_SCORES:]
        return report


def to_hand_in(courses: list[Course], today: int) -> list[Course]:
    """All homework, but for what is put away, or was handed in after its test."""
    return [
        course
        for course in courses
        if course.is_homework() and course.is_in_today() and not is_over(course, today)
    ]


def is_over(course: Course, today: int) -> bool:
    handed = numbers_in(course.notes.get("handed on", ""))
    return any([0 < course.lesson.test <= day < today for day in handed])


def bearer(people: Household, name: str, normalize: Normalize) -> str | None:
    """The id of the person whose practice may go in under this name. None if it is nobody's.

    Someone who has never handed in may give a fuller or shorter form of the name that they have.
    """
    current = people.current()
    wanted = folded(name, normalize)
    everyone = [current, *people.everyone()]
    signed = [Sender(people.store, person.id).name for person in everyone]
    for person, used in zip(everyone * 2, signed + [person.name for person in everyone]):
        if used != "" and folded(used, normalize) == wanted:
            return person.id
    is_like = any([word in wanted.split() for word in folded(current.name, normalize).split()])
    return current.id if signed[0] == "" and (current.name == "" or is_like) else None
