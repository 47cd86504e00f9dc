"""What a teacher says in the editor of how her cards are to be marked."""

from games.decks.deck import (
    ALL_FORMS,
    ALL_MEANINGS,
    ARTICLES,
    CAPITALS,
    FORMS,
    MEANINGS,
    PHRASE,
    PLURALS,
    Face,
)
from games.fields import field, texts_in, texts_under

DEMANDS = [PLURALS, ARTICLES, CAPITALS]
FOR_A_CARD = {ALL_FORMS: FORMS, ALL_MEANINGS: MEANINGS}


class Marking:
    def __init__(self) -> None:
        self.sides = ["", ""]  # For each, ALL_FORMS, ALL_MEANINGS or "".
        self.cards: dict[str, str] = {}  # FORMS, MEANINGS or PHRASE, by a side's text.
        self.demands: list[str] = []

    def marked(self, pair: tuple[Face, Face]) -> tuple[Face, Face]:
        """Of the list."""
        faces = [
            face.with_choices([self.sides[side], self.cards.get(face.written, ""), *self.demands])
            for side, face in enumerate(pair)
        ]
        return faces[0], faces[1]

    def demanding(self, face: Face) -> Face:
        """A picture's caption keeps what was chosen for its commas."""
        kept = [choice for choice in face.choices if choice not in DEMANDS]
        return face.with_choices(kept + self.demands)

    def record(self) -> dict[str, object]:
        return {"sides": list(self.sides), "cards": dict(self.cards), "demands": list(self.demands)}


def read_marking(record: object) -> Marking:
    marking = Marking()
    sides = [side if side in FOR_A_CARD else "" for side in texts_under(record, "sides")]
    marking.sides = sides if len(sides) == 2 else ["", ""]
    marking.cards = texts_in(field(record, "cards"))
    marking.demands = [each for each in DEMANDS if each in texts_under(record, "demands")]
    return marking


def marking_of(pairs: list[tuple[Face, Face]], count: int) -> Marking:
    """As a deck has it, whose first `count` pairs are its list.

    One that was put together from several may have a side's choice on only some of its cards.
    """
    marking = Marking()
    chosen = {choice for pair in pairs for face in pair for choice in face.choices}
    marking.demands = [demand for demand in DEMANDS if demand in chosen]
    for side in (0, 1):
        faces = [pair[side] for pair in pairs[:count]]
        for choice in [each for each in FOR_A_CARD if each in chosen]:
            having = [face for face in faces if choice in face.choices]
            if len(having) == len(faces) > 0:
                marking.sides[side] = choice
            else:
                marking.cards.update({face.written: FOR_A_CARD[choice] for face in having})
        for choice in (FORMS, MEANINGS, PHRASE):
            marking.cards.update({face.written: choice for face in faces if choice in face.choices})
    return marking
