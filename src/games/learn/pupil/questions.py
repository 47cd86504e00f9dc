"""What one side of a deck asks, which answers are right, and which wrong ones are offered."""

from games.chance import Chance
from games.decks.card.letters import Normalize, digits_of, shared_start
from games.decks.card.sides import read_cards
from games.decks.deck import WORD, Face
from games.learn.pupil.judge import RIGHT, WRONG, Judgement, judge
from games.text import tidy

CHOICES = 4
NEIGHBOURS = 4  # on each side, in the alphabet or by size
STRANGERS = 8
MOST_TWINS = 20  # cards with one prompt, whose answers all count
MOST_LETTERS = 48  # A whole alphabet, such as the Greek with its accents.


class Questions:
    """It is made once for a deck, so that a question takes no longer in a long one."""

    def __init__(self, pairs: list[tuple[Face, Face]], side: int, normalize: Normalize) -> None:
        self.normalize = normalize
        self.prompts = [pair[side] for pair in pairs]
        self.answers = [pair[1 - side] for pair in pairs]
        cards = read_cards(list(zip(self.prompts, self.answers)), normalize)
        self.prompt_sides = [card[0] for card in cards]
        self.answer_sides = [card[1] for card in cards]
        self.prompt_keys = [each.keys() for each in self.prompt_sides]
        self.answer_keys = [each.keys() for each in self.answer_sides]
        self.taken = {key for found in self.answer_keys for key in found}
        self.asking: dict[str, list[int]] = {}  # the words that each key of a prompt asks for
        for word, found in enumerate(self.prompt_keys):
            for key in found:
                self.asking.setdefault(key, []).append(word)
        ranks = [rank(found[0]) for found in self.answer_keys]
        self.order = sorted(range(len(pairs)), key=lambda word: ranks[word])
        self.places = {word: place for place, word in enumerate(self.order)}

    def verdict(self, word: int, typed: str) -> str:
        return self.judgement(word, typed).verdict

    def judgement(self, word: int, typed: str) -> Judgement:
        """The answer of any card with the same prompt is right."""
        prompt, answer = self.prompts[word].text, self.answers[word].text
        if prompt != answer and prompt.lower() == answer.lower():  # Letter case is the lesson.
            return Judgement(RIGHT if self.normalize("NFC", tidy(typed)) == answer else WRONG)
        twins = [
            other for other in self.asking[self.prompt_keys[word][0]] if self.fits(other, word)
        ]
        sides = [self.answer_sides[each] for each in [word, *twins[:MOST_TWINS]]]
        return judge(typed, self.prompt_sides[word], sides, self.taken)

    def fits(self, other: int, word: int) -> bool:
        """Does the other card, whose prompt has this one's word, answer this one too?

        "der See" is not "die See", and "to work" is not "the work".
        """
        key = self.prompt_keys[word][0]
        plain = self.prompt_sides[other].lexicon.plain
        words = self.prompt_sides[other].words()
        texts = [plain(each.with_article(text)) for each in words for text in each.spellings]
        is_same = key == self.prompt_keys[other][0] or key in texts
        return other != word and self.answers[other].kind == WORD and is_same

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
        senses = [other for key in self.prompt_keys[word] for other in self.asking[key]]
        barred = {key for other in senses for key in self.answer_keys[other]}
        for candidates in [sorted(scores, key=lambda other: -scores[other]), self.order]:
            for other in candidates:
                if len(shown) == CHOICES:
                    break
                if not any([key in barred for key in self.answer_keys[other]]):
                    shown.append(other)
                    barred.update(self.answer_keys[other])
        chance.shuffle(shown)
        return shown

    def likeness(self, word: int, other: int) -> int:
        """How easily the other's answer could be taken for this one's."""
        one, two = self.answer_keys[word][0], self.answer_keys[other][0]
        score = 20 * int(self.answers[word].kind == self.answers[other].kind)
        score += 10 * int((digits_of(one) == "") == (digits_of(two) == ""))
        if self.answers[word].kind != WORD:
            return score
        ours, theirs = self.answer_sides[word], self.answer_sides[other]
        score += 6 * int(ours.forms_wanted() == theirs.forms_wanted())
        score += 3 * int((ours.gender() == "") == (theirs.gender() == ""))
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


def rank(key: str) -> str:
    return key.rjust(12) if key.isdigit() else key
