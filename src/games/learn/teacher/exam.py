"""A test on paper: the same questions in two orders, so that neighbours can't copy."""

from games.chance import Chance
from games.decks.deck import WORD, Face, word
from games.learn.keys import Words
from games.learn.pupil.lesson import BOTH

MOST_ASKED = 200


def exam(words: Words, side: str) -> list[list[tuple[Face, Face]]]:
    """Each question is a prompt and its answer. A picture can't be written, so it is the prompt."""
    questions = []
    for place, pair in enumerate(words.pairs):
        shown = place % 2 if side == BOTH else int(side) - 1
        shown = shown if pair[1 - shown].kind == WORD else 1 - shown
        if pair[1 - shown].kind == WORD:
            questions.append((pair[shown], pair[1 - shown]))
    questions = [with_all_answers(question, questions) for question in questions[:MOST_ASKED]]
    order = list(range(len(questions)))
    chance = Chance(words.edition)
    chance.shuffle(order)
    other = list(order)
    for last in range(len(other) - 1, 0, -1):  # Sattolo's shuffle leaves none in its place.
        earlier = chance.below(last)
        other[last], other[earlier] = other[earlier], other[last]
    return [[questions[place] for place in places] for places in (order, other)]


def with_all_answers(own: tuple[Face, Face], every: list[tuple[Face, Face]]) -> tuple[Face, Face]:
    """If two cards have the same prompt, the key has both answers."""
    prompt, answer = own
    texts = {other.text: True for asked, other in [own, *every] if asked.look() == prompt.look()}
    return prompt, word(" / ".join(list(texts)), answer.language)
