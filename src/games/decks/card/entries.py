"""A side's items, each with what the list says about it: its gender, its endings and its notes."""

from games.decks.card.endings import is_feminine, is_marked_ending, letters_of
from games.decks.card.headword import Headword
from games.decks.card.kinship import is_plural
from games.decks.card.letters import is_unspaced
from games.decks.card.lexicon import Lexicon, entry_of
from games.decks.card.marks import COMMA, LINE, SENSE, bracketed, items_of, without_brackets
from games.text import tidy


class Entry(Headword):
    """`text` still has its slashes, its stand-ins, and the brackets that may be left out."""

    def __init__(self, mark: str, written: str, lexicon: Lexicon) -> None:
        super().__init__(written, lexicon)
        self.mark = mark
        self.others: list[str] = []  # As good as the word, such as its reading in kana.
        if not written.isalpha():
            self.take_brackets()
            self.take_last_words()
            self.take_articles()

    def take_brackets(self) -> None:
        pieces = bracketed(self.text)
        if len(pieces) == 1 or "".join(pieces[::2]).strip() == "":
            return
        if all([is_furigana(pieces[n - 1], pieces[n]) for n in range(1, len(pieces), 2)]):
            kana = [sign for sign in "".join(pieces) if sign < "\u4e00"]
            is_whole = len(pieces) > 3 or pieces[-1] != ""
            self.others.extend(["".join(kana)] if is_whole else [])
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
        is_equal = inside.startswith("=") and " " in inside
        if is_equal or after == "" and self.is_same(head, inside):
            self.others.append(leading_articles(inside.lstrip("= "), self.lexicon)[1])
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

    def is_same(self, head: str, inside: str) -> bool:
        """Kana after kanji or kanji after kana, or a name and its initials."""
        has_kanji = [any([sign >= "\u4e00" for sign in text]) for text in (head, inside)]
        if is_unspaced(head) and is_unspaced(inside) and len(inside) > int(has_kanji[0]):
            return has_kanji[0] != has_kanji[1] and not self.lexicon.has("suffixes", inside)
        names = [leading_articles(text, self.lexicon)[1].split() for text in (head, inside)]
        short, long = sorted(names, key=lambda words: len(words))
        initials = "".join([word[0].upper() for word in long if not self.lexicon.kinds_of(word)])
        return len(initials) > 1 and short == [initials]

    def take_articles(self) -> None:
        articles, rest = leading_articles(self.text, self.lexicon)
        if len(articles) > 0 and without_brackets(rest) != "":
            self.articles = articles
            self.text = rest
            self.gender = self.gender or "".join(
                [self.lexicon.articles.get(a, "") for a in articles]
            )


def is_furigana(before: str, inside: str) -> bool:
    """As in "食(た)べる"."""
    return "\u4e00" <= before[-1:] <= "\u9fff" and all(["ぁ" <= sign <= "ゖ" for sign in inside])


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
        start, _, rest = item.partition(" (")
        if last is None:
            entries.append(Entry(mark, item, lexicon))
        elif without_brackets(item) == "" or is_example and (" " in item or is_unspaced(item)):
            last.notes.append(item)
            last.text += f" ({item.strip('()')})"
        elif (mark in (COMMA, SENSE) or not item.isalpha()) and last.take_aside(start, False):
            last.notes.extend([f"({rest}"] if rest != "" else [])
        else:
            entries.append(Entry(mark, item, lexicon))
    return entries
