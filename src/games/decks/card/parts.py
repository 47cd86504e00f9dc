"""What a side of a card holds, once it is read.

side    = meaning, ...     any of them will do
meaning = form, ...        all are wanted, in order, except a plural or another ending
form    = word / ...       any of them will do, as in "was/were"
"""

from games.decks.card.formulas import DECIMAL, terms
from games.decks.card.lexicon import Lexicon
from games.decks.deck import WORD, Face

PLURAL = "plural"  # What the comma in "child, children" does. deck.py has those that can be chosen.


class Word:
    """A word or a phrase. Its `text` has no article and no notes, and is how the card writes it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.articles: list[str] = []  # Any of them will do. English "to" counts as one.
        self.gender = ""  # Letters of "mfnp", where p is the plural.
        self.spellings = [text]  # Each is right. The first has no stand-ins.
        self.stand_ins: list[str] = []
        self.is_doubtful = False  # It may be only a part of what the card means.

    def with_article(self, text: str) -> str:
        article = "".join(self.articles[:1])
        return article + ("" if article[-1:] in ("", "'") else " ") + text


class Form:
    """An ending need not be typed. If it `is_plural`, or a genitive, a teacher can demand it."""

    def __init__(self, words: list[Word], is_ending: bool = False, is_plural: bool = False) -> None:
        self.words = words
        self.is_ending = is_ending
        self.is_plural = is_plural


class Side:
    """A picture has no `meanings`. `commas` is what its list is taken for, or "" if it has none."""

    def __init__(self, face: Face, lexicon: Lexicon) -> None:
        self.face = face
        self.lexicon = lexicon
        self.meanings: list[list[Form]] = []
        self.notes: list[str] = []  # As they stand in the text.
        self.commas = ""
        self.count = 1  # of the items in its list
        self.is_doubtful = False  # Neither the card nor its column shows what the commas are.
        self.is_formula = False

    def words(self) -> list[Word]:
        """All but the endings."""
        forms = [form for forms in self.meanings for form in forms if not form.is_ending]
        return [word for form in forms for word in form.words]

    def forms_wanted(self) -> int:
        counts = [len([form for form in forms if not form.is_ending]) for forms in self.meanings]
        return max(counts + [1])

    def has_plural(self) -> bool:
        return any([form.is_plural for forms in self.meanings for form in forms])

    def gender(self) -> str:
        """Of its first word: letters of "mfnp", or "" if the card doesn't tell."""
        return "".join([word.gender for word in self.words()[:1]])

    def article(self) -> str:
        """Of its first word, if it shows a gender."""
        articles = [article for word in self.words()[:1] for article in word.articles[:1]]
        return "".join([each for each in articles if self.lexicon.articles.get(each, "") != ""])

    def spoken(self) -> str:
        """What a voice says: no notes, endings or abbreviations."""
        return ", ".join([word.with_article(word.text) for word in self.words() if word.text != ""])

    def runs(self) -> list[tuple[str, bool]]:
        """Its text in pieces, each with whether it is a note."""
        found = []
        rest = self.face.written
        while rest != "":
            spaced = f" {rest} ".replace(",", " ").replace(";", " ")
            places = [(spaced.find(f" {n.replace(',', ' ')} "), len(n)) for n in self.notes if n]
            start, length = min([each for each in places if each[0] >= 0] + [(len(rest), 0)])
            found.extend([(rest[:start], False), (rest[start : start + length], True)])
            rest = rest[start + length :]
        return [run for run in found if run[0] != ""]

    def canonical(self) -> str:
        """The same however the words are noted down, ordered or parted."""
        if self.face.kind != WORD:
            return self.face.look()
        if self.is_formula:
            return " ".join(terms(self.face.text, DECIMAL, self.lexicon))
        texts = set()
        for word in self.words():
            text = word.spellings[0]
            is_told = self.lexicon.articles.get("".join(word.articles[:1]), "") != ""
            texts.add(self.lexicon.plain(word.with_article(text) if is_told else text))
        return ", ".join(sorted(texts))

    def keys(self) -> list[str]:
        """The plain texts that are on it, the whole first. Sides that share one overlap."""
        if self.face.kind != WORD:
            return [self.face.look()]
        texts = [self.face.text]
        for word in [] if self.is_formula else [it for it in self.words() if not it.is_doubtful]:
            texts.extend([word.with_article(word.spellings[0]), *word.spellings])
        return list({self.lexicon.plain(text): True for text in {text: True for text in texts}})
