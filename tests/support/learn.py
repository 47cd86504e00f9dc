"""Learn under CPython: decks, and a pupil who answers."""

from random import Random
from unicodedata import normalize

from games.chance import Chance
from games.decks.deck import word
from games.learn.keys import Words
from games.learn.pupil.course import Course, Moment
from games.learn.pupil.lesson import Lesson
from games.learn.pupil.progress import Progress
from games.learn.pupil.questions import Questions
from games.records import Store

START = 20800  # a day in December 2026
DAY = 86_400_000


def pairs_of(*texts):
    return [(word(left, ""), word(right, "")) for left, right in texts]


def made_up(count, seed="words"):
    """So many pairs of texts, all different."""
    random = Random(seed)
    found = {}
    while len(found) < 2 * count:
        syllables = [random.choice("bdklmnprstvčš") + random.choice("aeiou") for _ in range(4)]
        found["".join(syllables[: random.randint(2, 4)])] = None
    texts = list(found)
    return list(zip(texts[::2], texts[1::2], strict=True))


def questions(*texts, side=0):
    return Questions(pairs_of(*texts), side, normalize)


def on(day):
    return Moment((START + day) * DAY, START + day)


def course(disk, texts, day=0, person="", side="1", ask="mixed", test=None, deck="deck"):
    lesson = Lesson(side, ask, 0 if test is None else START + test)
    opened = Course(Words(pairs_of(*texts), deck), Progress(Store(disk), person), lesson, on(day))
    opened.resume(on(day), Chance(str(day)))
    return opened


def sit(opened, day=0, verdict=lambda step: "right"):
    """To the sitting's end. Gives its steps."""
    steps = []
    while opened.sitting.steps:
        steps.append(opened.sitting.steps[0])
        opened.answer("right" if steps[-1].kind == "meet" else verdict(steps[-1]), on(day))
    return steps


def notations(path):
    """For each deck of that file: its language, and its answers with verdicts on typed texts."""
    decks = {}
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("["):
            last = line[1:-1].split()[-1]
            cards = decks.setdefault(line[1:-1], (last if len(last) == 2 else "", []))[1]
        elif "::" in line and not line.startswith("#"):
            text, *groups = [part.strip() for part in line.split("::")]
            kinds = zip(["right", "almost", "wrong"], groups, strict=True)
            cards.append((text, {t: kind for kind, all in kinds if all for t in all.split(" ¦ ")}))
    return decks
