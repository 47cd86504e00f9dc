"""A side's items, each with what the list says about it: its gender, its endings and its notes."""

from games.decks.card.endings import has_umlaut, is_feminine, is_marked_ending, letters_of, swapped
from games.decks.card.kinship import is_plural
from games.decks.card.letters import UMLAUT, is_unspaced
from games.decks.card.lexicon import Lexicon, entry_of
from games.decks.card.marks import COMMA, LINE, SENSE, bracketed, items_of, without_brackets
from games.text import is_digits, tidy

# With no full stop, comma or bracket to show it, only these are notes. "s" and "v" are words too.
BARE_LABELS = "m f n ž nm nf pl sg mpl fpl mf m/f adj adv м ж Pl Sg Akk Dat".split()
CASES = "A D G".split()


class Entry:
    """`text` still has its slashes, its stand-ins, and the brackets that may be left out."""

    def __init__(self, mark: str, written: str, lexicon: Lexicon) -> None:
        self.mark = mark
        self.written = written
        self.lexicon = lexicon
        self.text = written
        self.articles: list[str] = []
        self.gender = ""
        self.endings: list[str] = []  # As written: "¨-e", or "die Stühle".
        self.others: list[str] = []  # As good as the word, such as its reading in kana.
        self.notes: list[str] = []
        if not written.isalpha():
            self.take_brackets()
            self.take_last_words()
            self.take_articles()

    def head(self) -> str:
        return without_brackets(self.text) or self.text

    def take_brackets(self) -> None:
        pieces = bracketed(self.text)
        if len(pieces) == 1 or "".join(pieces[::2]).strip() == "":
            return
        text = pieces[0]
        for place in range(1, len(pieces), 2):
            inside, after = pieces[place].strip(), pieces[place + 1]
            word = "".join(text.split()[-1:])
            is_apart = text[-1:] in ("", " ") and after[:1] in ("", " ", "(")
            if is_marked_ending(word):
                text += f"({inside})"
            elif after[:1] in ("", " ") and self.is_other_gender(word, inside, is_apart):
                text = f"{text.rstrip()}/-{letters_of(inside)}"
            else:
                self.notes.extend([f"({inside})"] if is_apart else [])
                is_taken = self.take_inside(inside, text, after, is_apart)
                text += "" if is_taken else f"({inside})"
            text += after
        self.text = tidy(text)

    def is_other_gender(self, word: str, inside: str, is_apart: bool) -> bool:
        """As in "amigo(a)". In "die Lampe (-n)" and "believe (in)" it is something else."""
        is_word = self.lexicon.has("reflexives", inside) or len(self.lexicon.kinds_of(inside)) > 0
        is_plural = word[:1].isupper() and letters_of(inside) == "e"
        return not (is_apart and is_word or is_plural) and is_feminine(word, inside, self.lexicon)

    def take_inside(self, inside: str, before: str, after: str, is_apart: bool) -> bool:
        """False if it is just words that may be typed where they stand, or left out."""
        head = without_brackets(before).strip()
        if (
            inside.startswith("=")
            and " " in inside
            or after == ""
            and self.is_reading(head, inside)
        ):
            self.others.append(inside.lstrip("= "))
            return True
        if inside.lower() in self.lexicon.articles and is_apart:
            self.gender += self.lexicon.articles[inside.lower()]
            return False
        items = [item.strip() for item in inside.split(",")]
        if head == "" or not is_apart and not is_marked_ending(inside):
            return False
        rest = [item for item in items if not self.take_aside(item, True)]
        words = "".join(rest[:1]).split()
        is_named = len(words) > 1 and self.lexicon.genders.get(entry_of(words[0])) == "p"
        if len(rest) == 1 and (is_named or is_plural(head, rest[0], self.gender, self.lexicon)):
            self.endings.append(" ".join(words[1:]) if is_named else rest[0])
            return True
        return len(rest) == 0

    def is_reading(self, head: str, inside: str) -> bool:
        """Kana after kanji, or kanji after kana."""
        has_kanji = [any([sign >= "\u4e00" for sign in text]) for text in (head, inside)]
        is_word = is_unspaced(head) and is_unspaced(inside) and len(inside) > int(has_kanji[0])
        return is_word and has_kanji[0] != has_kanji[1] and not self.lexicon.has("suffixes", inside)

    def take_last_words(self) -> None:
        """As in "fenêtre f.", "die Lampe -n" and "warten auf + Akk."."""
        before, plus, after = self.text.partition("+")
        case = after.replace("/", " ").replace("-", " ").split()[:1]
        if len(case) > 0 and before.count("(") == before.count(")") and before.strip() != "":
            if self.is_label(case[0], True) or case[0] in CASES or is_digits(case[0][0]):
                self.notes.append(plus + after)
                self.text = before.strip()
        noun, slash, ending = self.text.rpartition("/")
        if slash != "" and noun.split(" ")[-1][:1].isupper() and is_plurals(ending, self.lexicon):
            self.text = f"{noun.strip()} -{ending.strip().lstrip('-')}"
        words = self.text.split(" ")
        count = len(words)
        while (
            count > 1 and not is_digits(words[count - 2][-1:]) and self.is_aside(words[count - 1])
        ):
            count -= 1
        start = 1 if count > 1 and words[0].endswith(".") and self.is_label(words[0], True) else 0
        self.text = " ".join(words[start:count])
        self.notes.extend(words[:start])
        for word in words[count:]:
            self.take_aside(word, True)

    def is_aside(self, word: str) -> bool:
        is_short = word.endswith(".") and len(word) <= 6 and not self.text[0].isupper()
        is_sure = is_short or word.endswith(".") and self.text.count(" ") <= 2 and len(word) <= 4
        is_label = word in BARE_LABELS or is_sure and not self.lexicon.has("verbs", word)
        is_noun = self.text[0].isupper() and self.text.count(" ") == 1 and self.text[-1].isalpha()
        if is_noun and word in self.lexicon.initials.values():  # "Auto das"
            return len(self.lexicon.kinds_of(self.text.split(" ")[0])) == 0
        return is_marked_ending(word) or is_label and self.is_label(word, True)

    def is_label(self, text: str, is_sure: bool) -> bool:
        """Unless it `is_sure` to be no meaning, a label needs its full stop."""
        words = text.replace("/", " ").split()
        known = [
            entry_of(w) in self.lexicon.genders or self.lexicon.has("labels", w) for w in words
        ]
        is_plain = words[-1:] != [] and (words[-1] in BARE_LABELS or words[-1] == "s")
        is_shown = is_sure or text.endswith(".") or is_plain and len(self.text) > 2
        return len(words) > 0 and all(known) and is_shown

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
        are_known = all([lexicon.articles.get(each, "") != "" and each != "i" for each in articles])
        return is_noun and are_known and len(self.articles) == 0

    def take_articles(self) -> None:
        articles, rest = leading_articles(self.text, self.lexicon)
        if len(articles) > 0 and without_brackets(rest) != "":
            self.articles = articles
            self.text = rest
            self.gender = self.gender or "".join(
                [self.lexicon.articles.get(a, "") for a in articles]
            )


def is_plurals(ending: str, lexicon: Lexicon) -> bool:
    """After a noun and a slash, as in "Frau/en"."""
    letters = letters_of(ending.strip())
    return letters in lexicon.words("bare-endings") and letters in ("en", "er", "n", "nen")


def leading_articles(text: str, lexicon: Lexicon) -> tuple[list[str], str]:
    """And the text after them. A sentence has none: its first word is as wanted as the rest."""
    words = text.replace("’", "'").replace(" /", "/").replace("/ ", "/").split(" ")
    elided, apostrophe, noun = words[0].partition("'")
    if noun != "" and elided.split("/")[-1].lower() + apostrophe in lexicon.articles:
        words = [elided + apostrophe, noun, *words[1:]]
    is_sentence = text[-1:] in ".!?" and len(words) > 2 and text[0].isupper() or words[0] == "I"
    if len(words) < 2 or is_sentence or " ".join(words[:2]).lower() in lexicon.lines("set-phrases"):
        return [], text
    found = words[0].lower().split("/")
    found = (
        [lexicon.initials.get(word, word) for word in found] if words[1][:1].isupper() else found
    )
    are_known = all(
        [word in lexicon.articles or word in lexicon.words("markers") for word in found]
    )
    return (found, " ".join(words[1:])) if are_known else ([], text)


def entries_of(text: str, marks: str, lexicon: Lexicon) -> list[Entry]:
    entries: list[Entry] = []
    for mark, item in items_of(text, marks, lexicon):
        last = entries[-1] if len(entries) > 0 else None
        is_example = mark == LINE and item[-1] in ".!?。" and entries[0].text[-1] not in ".!?。"
        if last is None:
            entries.append(Entry(mark, item, lexicon))
        elif without_brackets(item) == "" or is_example and (" " in item or is_unspaced(item)):
            last.notes.append(item)
            last.text += f" ({item.strip('()')})"
        elif not ((mark in (COMMA, SENSE) or not item.isalpha()) and last.take_aside(item, False)):
            entries.append(Entry(mark, item, lexicon))
    return entries
