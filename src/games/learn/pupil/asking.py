"""How one step is put to the pupil."""

from dataclasses import dataclass

from games.chance import Chance
from games.decks.card.letters import Normalize
from games.decks.card.parts import Side
from games.decks.deck import Face
from games.learn.pupil.articles import language_of, with_each_article
from games.learn.pupil.questions import Questions
from games.learn.pupil.sitting import CHOOSE, MEET, TYPE, WARM_UP, Step

ARTICLE = "article"
HEAR = "hear"
HEARD = 3  # One new word in so many is heard and typed.


@dataclass
class Question:
    step: Step  # Its kind is MEET, CHOOSE or TYPE.
    manner: str  # that kind, or else ARTICLE, HEAR or PROVE
    offers: list[Face]
    right: int = 0  # among the offers


class Asking:
    """Of one deck. Its cards are read once the first question needs them."""

    def __init__(self, pairs: list[tuple[Face, Face]], normalize: Normalize) -> None:
        self.pairs = pairs
        self.normalize = normalize
        self.sides: dict[int, Questions] = {}
        self.languages: dict[int, str] = {}

    def questions(self, shown: int) -> Questions:
        if shown not in self.sides:
            self.sides[shown] = Questions(self.pairs, shown, self.normalize)
        return self.sides[shown]

    def column(self, side: int) -> list[Side]:
        shown = list(self.sides)[0] if len(self.sides) > 0 else 1 - side
        questions = self.questions(shown)
        return questions.prompt_sides if side == shown else questions.answer_sides

    def put(self, step: Step, company: list[int], can_hear: bool, chance: Chance) -> Question:
        """A new word warms up by being heard, or with its article, or else by being chosen."""
        word, shown = step.word, step.side
        if step.kind == WARM_UP:
            is_gendered = [len(self.articles(word, side)[0]) > 0 for side in (0, 1)]
            if can_hear and word % HEARD == 1 and not is_gendered[shown]:
                return self.typed(step)
            for side in [side for side in (1 - shown, shown) if is_gendered[side]]:
                faces, right = self.articles(word, side)
                return Question(Step(word, CHOOSE, 1 - side), ARTICLE, faces, right)
        if step.kind in (WARM_UP, CHOOSE):
            words = self.questions(shown).choices(word, company, chance)
            faces = [self.pairs[each][1 - shown] for each in words]
            return Question(Step(word, CHOOSE, shown), CHOOSE, faces, words.index(word))
        return Question(step, MEET, []) if step.kind == MEET else self.typed(step)

    def typed(self, step: Step) -> Question:
        manner = HEAR if step.kind == WARM_UP else step.kind
        return Question(Step(step.word, TYPE, step.side), manner, [])

    def articles(self, word: int, side: int) -> tuple[list[Face], int]:
        if side not in self.languages:
            self.languages[side] = language_of(self.column(side))
        return with_each_article(self.column(side)[word], self.languages[side])
