"""A test on paper: the same questions in two orders, so that neighbours can't copy."""

from dataclasses import dataclass

from games.chance import Chance
from games.decks.card.parts import Side
from games.decks.deck import WORD, Face, word
from games.learn.pupil.lesson import Lesson, shuffled


@dataclass
class Task:
    prompt: Face
    answer: Face  # for the key
    parts: Side  # of the answer. It has a point for each form that is wanted.


def writable(pairs: list[tuple[Face, Face]]) -> list[int]:
    return [place for place, pair in enumerate(pairs) if WORD in (pair[0].kind, pair[1].kind)]


def exam(
    cards: list[tuple[Side, Side]], places: list[int], lesson: Lesson, chance: Chance
) -> list[list[Task]]:
    """Of the cards at these places. A picture can't be written, so it is the prompt."""
    asked = []
    for place, card in enumerate(cards):
        shown = lesson.shown(place)
        shown = shown if card[1 - shown].face.kind == WORD else 1 - shown
        asked.append((card[shown], card[1 - shown]))
    every = [(prompt.face, answer.face) for prompt, answer in asked if answer.face.kind == WORD]
    tasks = [
        Task(
            asked[at][0].face,
            all_answers(asked[at][0].face, asked[at][1].face, every),
            asked[at][1],
        )
        for at in shuffled(places, chance)
    ]
    other = list(tasks)
    for last in range(len(other) - 1, 0, -1):  # Sattolo's shuffle leaves none in its place.
        earlier = chance.below(last)
        other[last], other[earlier] = other[earlier], other[last]
    return [tasks, other]


def all_answers(prompt: Face, own: Face, every: list[tuple[Face, Face]]) -> Face:
    """If two cards have the same prompt, the key has both answers."""
    others = [other.text for asked, other in every if asked.text == prompt.text]
    return word(" / ".join(list({text: True for text in [own.text, *others]})), own.language)
