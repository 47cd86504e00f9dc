"""What one side of a deck asks, which answers are right, and which wrong ones are offered."""

from games.chance import Chance
from games.decks.deck import WORD, Face
from games.learn.pupil.forms import forms
from games.learn.pupil.judge import RIGHT, WRONG, judge
from games.learn.pupil.spelling import Normalize, digits_of, shared_start
from games.text import tidy

CHOICES = 4
NEIGHBOURS = 4  # on each side, in the alphabet or by size
STRANGERS = 8
MOST_LETTERS = 48  # A whole alphabet, such as the Greek with its accents.


class Questions:
    """It is made once for a deck, so that a question takes no longer in a long one."""

    def __init__(self, pairs: list[tuple[Face, Face]], side: int, normalize: Normalize) -> None:
        self.normalize = normalize
        self.prompts = [pair[side] for pair in pairs]
        self.answers = [pair[1 - side] for pair in pairs]
        self.prompt_forms = [self.forms_of(face) for face in self.prompts]
        self.answer_forms = [self.forms_of(face) for face in self.answers]
        self.taken = {form for found in self.answer_forms for form in found}
        self.asking: dict[str, list[int]] = {}  # the words that each form of a prompt asks for
        for word, found in enumerate(self.prompt_forms):
            for form in found:
                self.asking.setdefault(form, []).append(word)
        ranks = [rank(found[0]) for found in self.answer_forms]
        self.order = sorted(range(len(pairs)), key=lambda word: ranks[word])
        self.places = {word: place for place, word in enumerate(self.order)}

    def forms_of(self, face: Face) -> list[str]:
        return forms(self.normalize("NFC", face.text)) if face.kind == WORD else [face.look()]

    def right_answers(self, word: int) -> list[Face]:
        """Its own first, and then those of the words with the same prompt."""
        others = self.asking[self.prompt_forms[word][0]]
        return [self.answers[word]] + [self.answers[other] for other in others if other != word]

    def verdict(self, word: int, typed: str) -> str:
        prompt, answer = self.prompts[word].text, self.answers[word].text
        if prompt != answer and prompt.lower() == answer.lower():  # Letter case is the lesson.
            return RIGHT if self.normalize("NFC", tidy(typed)) == answer else WRONG
        texts = [face.text for face in self.right_answers(word) if face.kind == WORD]
        return judge(typed, texts, self.taken, self.normalize)

    def choices(self, word: int, company: list[int], chance: Chance) -> list[int]:
        """The word and up to three others, shuffled. `company` are the words of the sitting."""
        size = len(self.order)
        place = self.places[word]
        near = self.order[max(place - NEIGHBOURS, 0) : place + NEIGHBOURS + 1]
        pool = near + company[:STRANGERS] + [chance.below(size) for _ in range(STRANGERS)]
        scores = {other: self.likeness(word, other) + chance.below(4) for other in pool}
        for other in company:  # Or the only familiar choice would give itself away.
            if other in scores:
                scores[other] += 2
        shown = [word]
        # Nothing is offered that any sense of the prompt allows, nor one answer twice.
        senses = [other for form in self.prompt_forms[word] for other in self.asking[form]]
        barred = {form for other in senses for form in self.answer_forms[other]}
        for candidates in [sorted(scores, key=lambda other: -scores[other]), self.order]:
            for other in candidates:
                if len(shown) == CHOICES:
                    break
                if not any([form in barred for form in self.answer_forms[other]]):
                    shown.append(other)
                    barred.update(self.answer_forms[other])
        chance.shuffle(shown)
        return shown

    def likeness(self, word: int, other: int) -> int:
        """How easily the other's answer could be taken for this one's."""
        one, two = self.answer_forms[word][0], self.answer_forms[other][0]
        score = 20 * int(self.answers[word].kind == self.answers[other].kind)
        score += 10 * int((digits_of(one) == "") == (digits_of(two) == ""))
        if self.answers[word].kind != WORD:
            return score
        score += 3 * int(one.count(" ") == two.count(" ")) + int(one[-1:] == two[-1:])
        return score + min(shared_start(one, two), 3) - min(abs(len(one) - len(two)), 6) // 2

    def letters(self) -> list[str]:
        """Those of the answers that a keyboard may lack, the commonest if there are too many."""
        counts: dict[str, int] = {}
        text = "".join([face.text for face in self.answers if face.kind == WORD])
        for sign in self.normalize("NFC", text).lower():
            if sign > "\x7f" and sign.isalpha():
                counts[sign] = counts.get(sign, 0) + 1
        common = sorted(counts, key=lambda sign: -counts[sign])[:MOST_LETTERS]
        return sorted(common, key=lambda sign: self.normalize("NFD", sign))


def rank(form: str) -> str:
    return form.rjust(12) if form.isdigit() else form
