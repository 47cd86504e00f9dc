"""A column read into its parts, and typed answers judged by them."""

from drivers.learn import normalize
from games.decks.card.sides import picked, read_lists, read_side
from games.decks.deck import word
from games.decks.marking import marking_of, read_marking
from games.learn.pupil.questions import Questions


class Driver:
    def step(self, kind, values):
        if kind == "type":
            judged = self.asked.judgement(values[0], values[1])
            return [judged.verdict, judged.lack]
        faces = [word(text, values[1]).with_choices(values[2]) for text in values[0]]
        pairs = [(word(f"q{place}", ""), face) for place, face in enumerate(faces)]
        self.asked = Questions(pairs, 0, normalize)
        marking = read_marking(marking_of(picked(pairs, [0, 1], normalize), 2).record())
        return [
            [described(side) for side in self.asked.answer_sides],
            [[side.face.text, side.commas] for side in read_lists(faces, normalize, {})],
            read_side(marking.demanding(faces[0]), normalize).spoken(),
            [face.record() for face in marking.marked(pairs[0])],
        ]


def described(side):
    found = [side.commas, side.is_doubtful, side.forms_wanted(), side.has_plural(), side.gender()]
    return [*found, side.article(), side.spoken(), side.canonical(), side.keys(), side.runs()]
