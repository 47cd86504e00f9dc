"""A word with what a list puts after it: labels, a gender, endings, or its article."""

from games.decks.card.endings import has_umlaut, is_feminine, is_marked_ending, letters_of, swapped
from games.decks.card.letters import UMLAUT, is_unspaced
from games.decks.card.lexicon import Lexicon, entry_of
from games.decks.card.marks import without_brackets


class Headword:
    def __init__(self, written: str, lexicon: Lexicon) -> None:
        self.written = written
        self.lexicon = lexicon
        self.text = written  # What is left once the rest has been taken off.
        self.articles: list[str] = []
        self.gender = ""
        self.endings: list[str] = []  # As written: "¨-e", or "die Stühle".
        self.notes: list[str] = []

    def head(self) -> str:
        return without_brackets(self.text) or self.text

    def take_last_words(self) -> None:
        """As in "fenêtre f.", "die Lampe -n" and "warten auf + Akk."."""
        before, plus, after = self.text.partition("+")
        is_grammar = before.endswith(" ") or after.startswith(" ") or is_unspaced(before)
        is_grammar = is_grammar and before.strip(" )")[-1:].isalpha() and "=" not in after
        if plus != "" and is_grammar and before.count("(") == before.count(")"):
            self.notes.append(plus + after)
            self.text = before.strip()
        noun, slash, ending = self.text.rpartition("/")
        if slash != "" and noun.split(" ")[-1][:1].isupper() and is_plurals(ending, self.lexicon):
            self.text = f"{noun.strip()} -{ending.strip().lstrip('-')}"
        words = self.text.split(" ")
        count = len(words)
        while count > 1 and not words[count - 2].isdigit() and self.is_aside(words[count - 1]):
            count -= 1
        start = int(count > 1 and words[0][-1:] in (".", ":") and self.is_label(words[0], True))
        self.text = " ".join(words[start:count])
        self.notes.extend(words[:start])
        for word in words[count:]:
            self.take_aside(word, True)

    def is_aside(self, word: str) -> bool:
        """Of its last word. That of a sentence, as in "Živim sam.", may look like a label."""
        lexicon = self.lexicon
        is_capital = self.text[0].isupper()
        if is_capital and self.text.count(" ") == 1 and word in lexicon.initials.values():
            return len(lexicon.kinds_of(self.text.split(" ")[0])) == 0  # "Auto das"
        is_dotted = word.endswith(".") and len(word) <= (2 if is_capital else 6)
        is_label = lexicon.is_bare_label(word) or is_dotted
        return is_marked_ending(word) or is_label and self.is_label(word, True)

    def is_label(self, text: str, is_sure: bool) -> bool:
        """Unless it `is_sure` to be no meaning, a label needs its full stop."""
        lexicon = self.lexicon
        words = text.replace("/", " ").split()
        bare = [lexicon.is_bare_label(word) for word in words]
        known = [entry_of(word) in lexicon.genders or lexicon.has("labels", word) for word in words]
        is_plain = (bare[-1:] == [True] or text == "s") and len(self.text) > 2
        is_shown = is_sure or text.endswith(".") or is_plain
        return len(words) > 0 and all([a or b for a, b in zip(bare, known)]) and is_shown

    def take_aside(self, text: str, is_sure: bool) -> bool:
        """Take an item that only tells of this one, if it is such."""
        lexicon = self.lexicon
        words = text.split()
        if len(words) > 1 and self.is_label(words[-1], False) and self.is_ending(words[0]):
            return all([self.take_aside(word, True) for word in words])
        if self.is_ending(text) and not self.is_label(text, is_sure) or self.is_german(text):
            last = "".join(self.endings[-1:])
            is_split = has_umlaut(last) and letters_of(last) == "" and not has_umlaut(text)
            self.endings.append(f"{self.endings.pop()}{UMLAUT}{text}" if is_split else text)
        elif self.is_label(text, is_sure):
            self.gender += "".join([lexicon.genders.get(entry_of(word), "") for word in words])
        elif self.is_own_article(text):
            self.articles = [lexicon.initials.get(word, word) for word in text.lower().split("/")]
            self.gender += "".join([lexicon.articles[article] for article in self.articles])
            return True
        else:
            return False
        self.notes.append(text)
        return True

    def is_german(self, text: str) -> bool:
        """After "die Lampe", an "n" is its plural and no gender."""
        first = self.written.split(" ")[0]
        has_article = first in self.lexicon.initials or first in self.lexicon.initials.values()
        return has_article and " " in self.written and text in self.lexicon.words("bare-endings")

    def is_ending(self, text: str) -> bool:
        if is_marked_ending(text):
            return True
        word = self.head().split(" ")[-1]
        text = text.split("/")[0]
        if len(text) > 5 or self.lexicon.plain(text) not in self.lexicon.words("bare-endings"):
            return False
        has_rule = len(swapped(word, text, "endings", self.lexicon)) > 0 and not word[0].isupper()
        is_gender = text in ("a", "e") and is_feminine(word, text, self.lexicon) and word.islower()
        return has_rule or is_gender and (text == "e" or word[-1] in "os") or self.endings != []

    def is_own_article(self, text: str) -> bool:
        """As in "Fenster, das". In "welcher, der" it is a meaning."""
        lexicon = self.lexicon
        is_capital = self.text[:1].isupper()
        articles = [
            lexicon.initials.get(a, a) if is_capital else a for a in text.lower().split("/")
        ]
        is_noun = is_capital or len(self.text) > 3 and articles[0] not in lexicon.initials.values()
        genders = [lexicon.articles.get(each, "") for each in articles]
        are_known = "" not in genders and "p" not in genders  # "lesen, las" has no Spanish in it.
        return is_noun and are_known and len(self.articles) == 0


def is_plurals(ending: str, lexicon: Lexicon) -> bool:
    """After a noun and a slash, as in "Frau/en"."""
    letters = letters_of(ending.strip())
    return letters in lexicon.words("bare-endings") and letters.endswith(("n", "r"))
