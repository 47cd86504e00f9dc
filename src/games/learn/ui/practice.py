"""A person's course in the chosen deck. The page's welcome needs none of it, so it loads later."""

from games.learn.course import Course
from games.learn.keys import Words
from games.learn.progress import Progress
from games.learn.study import Study
from games.learn.ui import summary
from games.learn.ui.clock import now
from games.learn.ui.homework import Homework
from games.learn.ui.sitting_view import SittingView
from games.learn.ui.voice import draw_voices
from games.people import Household
from games.web.address import first_seed
from games.web.browser import window
from games.web.language import normalize
from games.web.speech import on_voices


class Practice:
    """Call `begin` at once."""

    def __init__(self, people: Household, homework: Homework) -> None:
        self.people = people
        self.homework = homework
        self.view = SittingView(self.note_sitting, self.draw_summary)
        self.sitting = ""  # As this tab last read or stored it.
        on_voices(lambda: draw_voices(self.view.study))
        window.addEventListener("pagehide", lambda event: self.draw_summary())

    def begin(self, words: Words, photos: dict[str, str]) -> None:
        progress = Progress(self.people.store, self.people.current().id)
        study = Study(Course(words, progress, self.homework.lesson, now()), first_seed(), normalize)
        if self.homework.deck is not None:
            study.open(now())
        self.view.photos = photos
        self.view.show(study)
        self.note_sitting()
        self.draw_summary()
        draw_voices(study)

    def is_stale(self) -> bool:
        """Another tab may have gone on with this sitting, or chosen someone else."""
        is_other = self.view.study.course.progress.person != self.people.current().id
        return is_other or self.stored_sitting() != self.sitting

    def stored_sitting(self) -> str:
        return self.people.store.disk.read(self.view.study.course.key("sitting"))

    def note_sitting(self) -> None:
        self.sitting = self.stored_sitting()

    def draw_summary(self) -> None:
        course = self.view.study.course
        deck = self.homework.deck
        summary.draw_summary(course, self.view.photos)
        if deck is not None and self.people.get(course.progress.person) is not None:
            summary.note_due(course, deck)

    async def hand_in(self) -> None:
        await summary.hand_in(self.view.study.course)


def start() -> type[Practice]:
    return Practice
