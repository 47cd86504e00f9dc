"""The words that one entry stands for, each with all the ways to write it out."""

from games.decks.card.endings import (
    ending_between,
    has_umlaut,
    is_feminine,
    is_marked_ending,
    letters_of,
    written_out,
)
from games.decks.card.entries import Entry, leading_articles
from games.decks.card.letters import UMLAUT
from games.decks.card.lexicon import Lexicon, entry_of
from games.decks.card.marks import bracketed, is_one_word, is_ratio, is_separable
from games.decks.card.parts import Form, Word
from games.text import tidy

MOST_BRACKETS = 3
MOST_SPELLINGS = 32
GAPS = ["…", "...", "~", "～", "〜"]


def words_of(entry: Entry) -> list[Word]:
    """The first is the entry's own. The rest are its feminine, and what its slashes offer."""
    lexicon = entry.lexicon
    own = Word(entry.text)
    own.articles = entry.articles
    own.gender = entry.gender
    if entry.text.isalpha() and len(entry.endings) + len(entry.others) == 0:
        return [own]
    head = closed_up(entry.head())
    own.text = said(head, lexicon)
    core, own.stand_ins = without_stand_ins(head, lexicon)
    texts = [core]
    for wording in with_and_without_brackets(closed_up(entry.text)):
        in_full = [lexicon.abbreviations.get(entry_of(word), word) for word in wording.split()]
        texts.extend([without_stand_ins(wording, lexicon)[0], wording, " ".join(in_full)])
    ways = spelt(texts, False, lexicon) + [entry.text, *entry.others]
    own.spellings = list({way: True for way in ways})
    feminine = Word("")
    feminine.spellings = [text for text in spelt(texts, True, lexicon) if text not in own.spellings]
    for ending in [ending for ending in entry.endings if makes_feminine(entry, ending)]:
        feminine.spellings.extend(with_ending(core, ending, lexicon))
    words = [own] + [Word(piece) for piece in whole_pieces(core, lexicon)]
    for word in words[1:]:
        word.is_doubtful = may_share_an_end(word.text, core, lexicon)
        word.text = ""  # The entry's own word says it.
        word.articles = leading_articles(word.spellings[0], lexicon)[0]
        word.spellings = [leading_articles(word.spellings[0], lexicon)[1]]
    if len(feminine.spellings) > 0:
        feminine.gender = "f" if own.gender != "" else ""
        feminine.articles = entry.articles[1:]
        words.append(feminine)
    return words


def closed_up(text: str) -> str:
    """The slashes that are left in an entry stand between single words."""
    closed = text.replace(" /", "/").replace("/ ", "/").replace("uelque chose", "uelque_chose")
    for sign in "*:·":  # As in "Lehrer*in" and "ami·e".
        closed = closed.replace(f"{sign}in", "/-in") if closed.endswith(("in", "innen")) else closed
    return closed[:-2] + "/-e" if closed.endswith("·e") else closed


def with_and_without_brackets(text: str) -> list[str]:
    pieces = bracketed(text)
    found = [pieces[0]]
    for place in range(1, len(pieces), 2):
        middles = ["", pieces[place]] if place < 2 * MOST_BRACKETS else [""]
        found = [start + middle + pieces[place + 1] for start in found for middle in middles]
    return [tidy(wording) for wording in found]


def without_stand_ins(text: str, lexicon: Lexicon) -> tuple[str, list[str]]:
    """And the stand-ins that it had. "auf jdn. warten" gives "warten auf"."""
    words = text.split()
    is_sentence = len(words) > 2 and text[0].isupper() and text[-1] in ".!?"
    is_verb_last = len(words) > 1 and lexicon.is_infinitive(words[-1])
    kept: list[str] = []
    moved: list[str] = []
    found: list[str] = []
    for place, word in enumerate(words):
        ways = [entry_of(way) for way in word.split("/")]
        is_short = any([way in lexicon.abbreviations for way in ways])
        is_placed = not is_sentence and (place > 0 or is_verb_last)
        if not all([way in lexicon.stand_ins for way in ways]) or not (is_short or is_placed):
            kept.append(word)
            continue
        found.extend([lexicon.stand_ins[way] for way in ways])
        if is_verb_last and len(kept) > 0 and lexicon.has("prepositions", kept[-1]):
            moved.append(kept.pop())
    is_left = any([len(lexicon.kinds_of(word)) == 0 or lexicon.has("verbs", word) for word in kept])
    return (" ".join(kept + moved), found) if is_left else (text, [])


def spelt(texts: list[str], is_feminine: bool, lexicon: Lexicon) -> list[str]:
    """Each text with each choice that its slashes give."""
    found: dict[str, bool] = {}
    for text in {text: True for text in texts}:
        starts = [""]
        for word in text.split():
            ways = options(word, is_feminine, lexicon)
            starts = [f"{start} {way}" for start in starts for way in ways][:MOST_SPELLINGS]
        found.update({start.strip(): True for start in starts if start != ""})
    return list(found)[:MOST_SPELLINGS]


def options(word: str, is_feminine: bool, lexicon: Lexicon) -> list[str]:
    first, *rest = word.replace("|", "").replace("uelque_", "uelque ").split("/")
    if len(rest) == 0 or first == "" or "" in rest or is_ratio(first, rest[0], lexicon):
        return ["/".join([first, *rest])]
    if is_separable(first, rest[0], lexicon):
        return [first + rest[0]]
    endings = [other for other in rest if is_one_word(first, other, lexicon)]
    if is_feminine and len(endings) > 0:
        return [made for ending in endings for made in written_out(first, ending, lexicon)]
    return [first] + [other for other in rest if other not in endings]


def whole_pieces(text: str, lexicon: Lexicon) -> list[str]:
    """In "give up/quit" a slash may as well part two meanings. In "look at/for" it can't."""
    pieces = text.split("/")
    if len(pieces) == 1 or " " not in text or text[-1] in ".!?":
        return []
    for left, right in zip(pieces, pieces[1:]):
        last, first = left.split(" ")[-1], right.split(" ")[0]
        if last == "" or first == "" or is_one_word(last, first, lexicon):
            return []
        if any([kind in lexicon.kinds_of(first) for kind in lexicon.kinds_of(last)]):
            return []
    return [] if lexicon.has("pronouns", text.split(" ")[0]) else pieces


def may_share_an_end(piece: str, text: str, lexicon: Lexicon) -> bool:
    """As "bus" does in "bus/train station". In "quit/give up" the rest is only one verb."""
    last = text.split("/")[-1].split()
    small = lexicon.words("reflexives") | lexicon.words("markers")
    full = [word for word in last if len(lexicon.kinds_of(word)) == 0 and word not in small]
    return " " not in piece and len(full) > 1


def said(head: str, lexicon: Lexicon) -> str:
    words = []
    for word in head.split():
        if not any([entry_of(way) in lexicon.abbreviations for way in word.split("/")]):
            words.append(", ".join(options(word, False, lexicon)))
    text = " ".join(words)
    for gap in GAPS:
        text = text.replace(gap, " ")
    return tidy(text) or head


def makes_feminine(entry: Entry, ending: str) -> bool:
    """In "der Tag, -e" it is a plural, and in "grand, -e" another gender."""
    word = entry.head().split(" ")[-1]
    is_noun = word[:1].isupper() and letters_of(ending) != "in" or entry.gender not in ("", "m")
    is_noun = is_noun or entry.gender != "" and len(entry.articles) == 0
    return not is_noun and is_feminine(word, ending, entry.lexicon)


def with_ending(text: str, ending: str, lexicon: Lexicon) -> list[str]:
    start, space, word = text.rpartition(" ")
    made = [each for one in ending.split("/") for each in written_out(word, one, lexicon)]
    return [start + space + each for each in made]


def ending_form(entry: Entry, ending: str) -> Form:
    """It may be typed as the card has it, as another list would, or written out."""
    lexicon = entry.lexicon
    head = spelt([closed_up(entry.head())], False, lexicon)[0]
    whole = leading_articles(ending, lexicon)[1]
    if is_marked_ending(ending) or len(whole) < min(len(head), 5) and whole[0] != head[0]:
        short = (UMLAUT if has_umlaut(ending) else "-") + letters_of(ending)
        ways = [*with_ending(head, ending, lexicon), short, *with_and_without_brackets(ending)]
    else:
        ways = [whole, *ending_between(head, whole)]
    word = Word("")
    word.spellings = ways + [ending.replace(UMLAUT, " ")] if ending[0] != UMLAUT else ways
    word.gender = "f" if makes_feminine(entry, ending) else "p"
    return Form([word], True, word.gender == "p")
