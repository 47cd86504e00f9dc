"""Laying typed words along a side's parts, with a price for each thing that is amiss."""

from games.decks.card.letters import bare, is_unspaced
from games.decks.card.lexicon import Lexicon
from games.decks.card.parts import Form, Side, Word
from games.decks.deck import ARTICLES, PLURALS
from games.learn.pupil.spelling import in_full, is_slip, lacks_accents

FLAW = 1  # such as an accent
SLIP = 10
NO_ARTICLE = 100  # These two only where the teacher demands them.
NO_PLURAL = 1000
NEVER = 100000

# For each number of typed words that can be used up, the least that it costs.
Reach = dict[int, int]


class Matching:
    """`taken` has the keys of all the deck's answers. None of them is a slip for another."""

    def __init__(self, typed: str, side: Side, taken: set[str]) -> None:
        self.side = side
        self.lexicon = side.lexicon
        self.taken = taken
        self.words = typed.split()
        self.notes = [self.lexicon.plain(note).split() for note in side.notes]
        endings = [form for forms in side.meanings for form in forms if form.is_ending]
        self.plurals = [self.lexicon.plain(t) for form in endings for t in form.words[0].spellings]
        self.has_forms = any([len(forms) > 1 for forms in side.meanings])
        self.offers: dict[str, list[tuple[str, int]]] = {}

    def cost(self, meanings: list[list[Form]]) -> int:
        """Of one or more of the meanings, each once, in any order."""
        reach = {0: 0}
        used: dict[int, list[int]] = {0: []}
        for start in range(len(self.words)):
            for place in [
                n for n in range(len(meanings)) if start in reach and n not in used[start]
            ]:
                for end, cost in self.along(meanings[place], {start: reach[start]}).items():
                    if cost < reach.get(end, NEVER):
                        reach[end] = cost
                        used[end] = used[start] + [place]
        return reach.get(len(self.words), NEVER) if len(self.words) > 0 else NEVER

    def along(self, forms: list[Form], reach: Reach) -> Reach:
        gender = "".join([word.gender for word in forms[0].words])
        for form in forms:
            after = self.past(form, reach, -1)
            for _ in range(min(len(form.words[0].spellings) + len(form.words) - 2, 2)):
                for start, cost in list(after.items()):  # As in "was, were".
                    more = self.past(form, {start: cost}, start)
                    merge(after, {end: cost for end in more if more[end] == cost})
            if form.is_ending:
                is_owed = form.is_plural and PLURALS in self.side.face.choices
                merge(after, {end: cost + NO_PLURAL * int(is_owed) for end, cost in reach.items()})
            reach = self.past_notes(after, gender)
        return reach

    def past_notes(self, reach: Reach, gender: str) -> Reach:
        """The card's own may be typed, and its gender in any notation."""
        for start in range(len(self.words)):
            word = self.words[start]
            told = self.lexicon.genders.get(word) or self.lexicon.articles.get(word, "")
            is_named = word in self.lexicon.genders and (agree(told, gender) or told == "p")
            for note in self.notes + ([[word]] if is_named else []) if start in reach else []:
                if self.words[start : start + len(note)] == note:
                    merge(reach, {start + len(note): reach[start]})
        return reach

    def past(self, form: Form, reach: Reach, again: int) -> Reach:
        """`again` is where the form has just been typed, which mustn't merely be repeated."""
        found: Reach = {}
        for start, cost in reach.items():
            if again > 0 and self.words[again - 1 : again] == self.words[again : again + 1]:
                continue
            for word in form.words:
                for first, skipped, price in self.past_articles(word, start, form.is_ending):
                    for end, more in self.past_word(word, first, skipped, form.is_ending).items():
                        merge(found, {end: cost + price + more})
        return found

    def past_articles(self, word: Word, start: int, is_ending: bool) -> list[tuple[int, int, int]]:
        """Each is a place, the letters there that an article such as "l'" takes, and the price."""
        found = [(start, 0, 0 if is_ending else self.without_article(word, start))]
        price = 0
        for place in range(start, min(start + 3, len(self.words))):
            article, apostrophe, noun = self.words[place].partition("'")
            price += self.with_article(word, article + apostrophe, is_ending)
            if price >= NEVER:
                break
            skipped = len(article) + 1 if noun != "" else 0
            found.append((place if noun != "" else place + 1, skipped, price))
        return found

    def without_article(self, word: Word, start: int) -> int:
        shown = [self.lexicon.articles.get(article, "-") for article in word.articles]
        if ARTICLES in self.side.face.choices and "-" not in shown:
            told = [self.lexicon.genders.get(each, "") for each in self.words[start + 1 :]]
            is_told = any([each != "" and agree(each, word.gender) for each in told])
            is_owed = len(shown) > 0 or word.gender != "" and self.lexicon.has_genders()
            return NO_ARTICLE if is_owed and not is_told else 0
        is_idle = self.lexicon.is_sure and "".join(shown).strip("-") == ""
        return 0 if len(shown) == 0 or is_idle else FLAW

    def with_article(self, word: Word, typed: str, is_ending: bool) -> int:
        lexicon = self.lexicon
        article = lexicon.initials.get(typed, typed) if word.gender != "" else typed
        if article in word.articles:
            return 0
        if article not in lexicon.articles and article not in lexicon.words("markers"):
            return NEVER
        gender = lexicon.articles.get(article, "")
        if is_ending:  # A genitive has articles of its own.
            return 0 if gender != "" and agree(gender, word.gender) else NEVER
        if word.gender == "":
            is_marked = any([each in lexicon.words("markers") for each in word.articles])
            if len(word.articles) > 0 and is_marked != (article in lexicon.words("markers")):
                return NEVER  # "to work" is not "the work".
            is_idle = gender == "" and lexicon.is_sure and ARTICLES not in self.side.face.choices
            return 0 if is_idle else FLAW
        if gender == "" or not agree(gender, word.gender):
            return NEVER
        definite = [each for each, _ in lexicon.pairs("definite", ":")]
        is_rival = any([(each in definite) == (article in definite) for each in word.articles])
        return NEVER if is_rival else FLAW if len(word.articles) > 0 else 0

    def past_word(self, word: Word, start: int, skipped: int, is_ending: bool) -> Reach:
        found: Reach = {}
        for meant, price in self.offers_of(word):
            price += FLAW * int(word.is_doubtful)
            for end in range(start + 1, len(self.words) + 1):
                typed = " ".join(self.words[start:end])[skipped:]
                if len(typed) > len(meant) + 8:
                    break
                more = self.difference(typed, meant, is_ending, price > 0)
                if more < NEVER:
                    merge(found, {end: price + more})
        return found

    def difference(self, typed: str, meant: str, is_ending: bool, is_partial: bool) -> int:
        if typed == meant or is_unspaced(meant) and typed.split() == [meant.replace(" ", "")]:
            return NEVER if is_partial and typed in self.taken else 0
        if abs(len(typed) - len(meant)) > 4 or typed in self.taken:
            return NEVER
        if typed in self.plurals:
            return NEVER
        if lacks_accents(typed, meant, self.lexicon):
            return FLAW
        texts = [bare(text, self.lexicon.normalize) for text in (typed, meant)]
        return SLIP if not is_ending and is_slip(texts[0], texts[1]) else NEVER

    def offers_of(self, word: Word) -> list[tuple[str, int]]:
        """Its plain spellings, and at a price those that lack a small word."""
        name = "\n".join(word.spellings)
        if name not in self.offers:
            texts = [self.lexicon.plain(text) for text in word.spellings]
            found = {text: 0 for text in texts + [in_full(text, self.lexicon) for text in texts]}
            for text in list(found):
                for other, price in variations(text.split(), self.has_forms, self.lexicon):
                    found[other] = min(price, found.get(other, price))
            self.offers[name] = list(found.items())
        return self.offers[name]


def variations(
    words: list[str], is_one_of_several: bool, lexicon: Lexicon
) -> list[tuple[str, int]]:
    """A "se" may stand anywhere. It, a helper or a last preposition may be missing, at a price."""
    found = []
    if len(words) == 1 and words[0][:2] in lexicon.words("reflexives") and words[0][1:2] == "'":
        found.append((words[0][2:], FLAW))
    if len(words) == 1 and lexicon.is_infinitive(words[0]):
        found.extend([(f"{words[0]} se", FLAW), (f"sich {words[0]}", FLAW)])
    for place, word in enumerate(words if 1 < len(words) <= 5 else []):
        rest = words[:place] + words[place + 1 :]
        if word in lexicon.words("reflexives"):
            found.extend([(" ".join([*rest[:n], word, *rest[n:]]), 0) for n in range(len(words))])
            found.append((" ".join(rest), FLAW))
        is_governed = place == len(rest) and any([lexicon.is_infinitive(each) for each in rest])
        is_governed = is_governed and word in lexicon.words("prepositions") and word != "in"
        is_form = place == 0 and len(rest) == 1 and not lexicon.is_english
        if place == 0 and word in lexicon.words("persons") and is_one_of_several:
            found.append((" ".join(rest), 0))
        if is_governed or is_form and is_one_of_several and word in lexicon.words("helpers"):
            found.append((" ".join(rest), FLAW))
    return found


def agree(one: str, other: str) -> bool:
    """Of two sets of genders."""
    return any([letter in other for letter in one])


def merge(reach: Reach, more: Reach) -> None:
    for end, cost in more.items():
        reach[end] = min(cost, reach.get(end, cost))
