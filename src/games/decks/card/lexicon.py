"""What the grammar knows of a column's language. With none named, it knows them all at once.

A language is a table of texts in languages/. Entries are parted by spaces, or else by commas.

definite, indefinite   articles, each with its genders: m, f, n, or p for the plural
initials               an article's short form, as in "r Apfel"
markers                before an infinitive
set-phrases            whose first word is no article or marker
telling                words by which a column with no language shows that it has this one
stand-ins              abbreviations=what they are written out; _ is a space
fill-ins               what a pupil may put in a stand-in's place
reflexives             of a verb
helpers, persons       before a form, as in "hat getrunken" and "er trinkt"
pronouns, verbs,       small words. A slash between two of a kind offers either word,
prepositions, particles    and not two meanings. A particle changes what its verb means.
clauses, subjunctions, beside a comma, they show that it is a sentence's own: "if you like, we
replies, closers       can", "myslím, že ano", "yes, I do" and "a tea, please"
greetings, addresses   how these start. One after the other is one phrase: "Good morning, Sir"
infinitives            how they end
prefixes               that part from a verb, as in "ein/kaufen"
augments               that a form puts before its stem
suffixes               in brackets after a word, and no reading of it
genders, labels        notes on a word, without their last full stop
bare-labels            those that need no full stop, comma or bracket to show it, as written
feminines, endings     tail>ending: the ending takes that tail's place; after + it is only added
bare-endings           those that a noun may have after it with no hyphen
plurals                tail>ending, where the second word is written out
patterns               how the forms of a table's row end: * is anyhow, and !n is not in n
paradigms              forms that are nothing like each other
same, spellings        other ways to write the same: short=long, and British:American or -ends
marks                  accents that only learners' books print
units, functions       the words that a formula may hold
"""

from games.decks.card.languages.germanic import DUTCH, ENGLISH, GERMAN, SWEDISH
from games.decks.card.languages.others import ANY, GREEK, JAPANESE
from games.decks.card.languages.romance import FRENCH, ITALIAN, LATIN, PORTUGUESE, SPANISH
from games.decks.card.languages.slavic import CZECH, POLISH, RUSSIAN, SLOVENIAN
from games.decks.card.letters import MACRON, Normalize, bare, plain

USUAL = {
    "en": ENGLISH,
    "de": GERMAN,
    "fr": FRENCH,
    "es": SPANISH,
    "it": ITALIAN,
    "la": LATIN,
    "cs": CZECH,
    "sl": SLOVENIAN,
    "pl": POLISH,
    "ru": RUSSIAN,
    "ja": JAPANESE,
    "el": GREEK,
}
# Their articles are everyday words in the others, so they count only where they are named.
NAMED = {"nl": DUTCH, "sv": SWEDISH, "pt": PORTUGUESE, "sk": CZECH, "hr": SLOVENIAN, "uk": RUSSIAN}
SMALL_WORDS = ["pronouns", "verbs", "prepositions", "particles"]
# Beside these a macron is spelling: they are pinyin's tones and Latvian's letters.
NOT_LATIN = "ǎěǐǒǔáéíóúàèìòùǖǘǚǜģķļņčšž"


class Lexicon:
    """`texts` are the column's."""

    def __init__(self, tag: str, texts: list[str], normalize: Normalize) -> None:
        self.normalize = normalize
        stem = tag.lower().split("-")[0]
        own = USUAL.get(stem) or NAMED.get(stem) or {}
        self.tables = [ANY, *USUAL.values()] if tag == "" else [ANY, own]
        self.sets: dict[str, set[str]] = {}
        self.split: dict[str, list[str]] = {}
        self.plains: dict[str, str] = {}
        self.lists: dict[str, list[tuple[str, str]]] = {}
        self.marks = "" if stem == "hr" else own.get("marks", "")
        if tag == "" and has_length_marks(" ".join(texts).lower()):
            self.marks = MACRON + "\u0306"
        # "to" and "a" are words of other languages too, and there they can't be left out.
        self.is_english = stem == "en" or tag == "" and is_english(texts)
        self.is_sure = tag != "" or self.is_english
        self.articles = self.joined(self.pairs("definite", ":") + self.pairs("indefinite", ":"))
        self.genders = self.joined(self.pairs("genders", ":"))
        self.initials = self.joined(self.pairs("initials", ":"))
        self.stand_ins: dict[str, str] = {}  # from each way to write one, to the first way
        self.abbreviations: dict[str, str] = {}  # to what they are written out
        for line in self.lines("stand-ins"):
            short, _, long = line.partition("=")
            ways = short.split() + long.split()
            name = [self.stand_ins[way] for way in ways if way in self.stand_ins] + ways
            self.stand_ins.update({way: name[0] for way in ways})
            self.abbreviations.update({way: long.split()[0] for way in short.split()})

    def words(self, key: str) -> set[str]:
        if key not in self.sets:
            self.sets[key] = set(" ".join([table.get(key, "") for table in self.tables]).split())
        return self.sets[key]

    def has(self, key: str, word: str) -> bool:
        return entry_of(word) in self.words(key)

    def lines(self, key: str) -> list[str]:
        if key not in self.split:
            texts = [table[key] for table in self.tables if key in table]
            self.split[key] = [line for text in texts for line in text.split(", ")]
        return self.split[key]

    def rules(self, key: str, word: str) -> list[tuple[str, str]]:
        """Those of a table of tail>ending whose tail the word has."""
        name = f"{key} {word[-1:]}"
        if name not in self.lists:
            self.lists[name] = [r for r in self.pairs(key, ">") if r[0][-1:] in ("", word[-1:])]
        return [rule for rule in self.lists[name] if word.endswith(rule[0])]

    def pairs(self, key: str, mark: str) -> list[tuple[str, str]]:
        if key not in self.lists:
            entries = " ".join([table.get(key, "") for table in self.tables]).split()
            self.lists[key] = [(each.split(mark)[0], each.split(mark)[1]) for each in entries]
        return self.lists[key]

    def joined(self, pairs: list[tuple[str, str]]) -> dict[str, str]:
        """Of two languages that share a word, the first has it."""
        return {word: value for word, value in pairs[::-1]}

    def is_bare_label(self, word: str) -> bool:
        """In Latin a verb's conjugation is one, as in "amō 1"."""
        label = word.rstrip(".")
        return label in self.words("bare-labels") or MACRON in self.marks and label in list("1234")

    def has_genders(self) -> bool:
        """In its articles."""
        return any([gender != "" for gender in self.articles.values()])

    def kinds_of(self, word: str) -> list[str]:
        """The classes of small words that it is in."""
        kinds = [kind for kind in SMALL_WORDS if self.has(kind, word)]
        kinds.extend(["article"] if entry_of(word) in self.articles else [])
        return kinds + (["stand-in"] if entry_of(word) in self.stand_ins else [])

    def is_infinitive(self, word: str) -> bool:
        return not self.is_english and self.ends_as_verb(word)

    def ends_as_verb(self, word: str) -> bool:
        ends = self.words("infinitives")
        return word.islower() and any([word[-length:] in ends for length in (1, 2, 3, 4)])

    def plain(self, text: str) -> str:
        if text not in self.plains:
            self.plains[text] = plain(text, self.marks, self.normalize)
        return self.plains[text]

    def bare(self, text: str) -> str:
        return bare(self.plain(text), self.normalize)


def entry_of(word: str) -> str:
    """A word as the tables have it."""
    return word.lower().replace("’", "'").rstrip(".,;:!?")


def has_length_marks(text: str) -> bool:
    """A few strays don't count, since a list may hold a word of another language."""
    long = sum([text.count(sign) for sign in "āēīōū"])
    return long > 0 and sum([text.count(sign) for sign in NOT_LATIN]) <= long // 4


def is_english(texts: list[str]) -> bool:
    """By words that only it has, or by the "to" before single words."""
    sample = [text.lower().replace("(to)", "to").partition(" (")[0] for text in texts[:300]]
    words = [text.replace(",", " , ").replace(".", "").split() for text in sample]
    telling = ENGLISH["telling"].split()
    is_told = any([word in telling for each in words for word in each])
    verbs = [each for each in words if each[:1] == ["to"] and each[2:3] in ([], [","])]
    foreign = [text for text in texts[:300] if not is_ascii_outside_brackets(text)]
    return 10 * len(foreign) <= len(sample) and (is_told or len(verbs) > 0)


def is_ascii_outside_brackets(text: str) -> bool:
    words = text.replace("[", "(").partition("(")[0]
    return words.isascii() or all([sign.isascii() or not sign.isalpha() for sign in words])
