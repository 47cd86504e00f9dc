"""Endings such as "¨-e", "-euse" and "ae": knowing one, and writing out the word that it makes."""

from games.decks.card.letters import UMLAUT, shared_start
from games.decks.card.lexicon import Lexicon

HYPHENS = "-–—‑~"
UMLAUT_SIGNS = '¨"=.⸚\u0308äöüÄÖÜ'
UMLAUTS = {"a": "ä", "o": "ö", "u": "ü", "A": "Ä", "O": "Ö", "U": "Ü"}
VOWELS = "aeiouyáéíóúýàèìòùâêîôûäëïöüāēīōūěůаеиоуыэюя"
SHORTEST_STEM = 3


def is_marked_ending(text: str) -> bool:
    """It shows by itself what it is: by a hyphen, or by an umlaut such as "ä" or "ü-e"."""
    if text == "" or " " in text or any([sign.isdigit() for sign in text]):
        return False
    is_umlaut = text[0] in "äöüÄÖÜ" and (text in ("ä", "ö", "ü", "Ä", "äu") or text[1:2] == "-")
    is_quoted = text[0] in '"=' and len(text) <= 4 and text.count('"') < 2
    is_dotted = text.startswith("..") and not text.startswith("...") and len(text) <= 5
    return text[0] in HYPHENS + "¨⸚" or is_umlaut or is_quoted or is_dotted


def letters_of(ending: str) -> str:
    return ending.replace("äu", "ä").lstrip(HYPHENS + UMLAUT_SIGNS).rstrip(".")


def has_umlaut(ending: str) -> bool:
    return any([sign in UMLAUT_SIGNS for sign in ending[:2]])


def swapped(word: str, ending: str, key: str, lexicon: Lexicon) -> list[str]:
    """The word with this ending, by each rule of that table that fits, the closest first."""
    stem, wanted = lexicon.plain(word), lexicon.plain(letters_of(ending))
    rules = [
        (tail, new.replace("+", ""))
        for tail, new in lexicon.rules(key, stem)
        if new.split("+")[-1] == wanted and len(stem) >= SHORTEST_STEM
    ]
    rules = [rule for rule in rules if rule[0] != ""] or rules
    ranked = sorted(rules, key=lambda rule: -len(rule[0]))
    return [word[: len(word) - len(tail)] + new for tail, new in ranked]


def is_feminine(word: str, ending: str, lexicon: Lexicon) -> bool:
    """Or neuter: an ending that makes the same word for another gender."""
    return len(ending) <= 7 and len(swapped(word, ending, "feminines", lexicon)) > 0


def written_out(word: str, ending: str, lexicon: Lexicon) -> list[str]:
    """What they may make together. Of "-(e)s" either will do."""
    if "(" in ending:
        without = ending.partition("(")[0] + ending.partition("(")[2].partition(")")[2]
        whole = ending.replace("(", "").replace(")", "")
        return written_out(word, without, lexicon) + written_out(word, whole, lexicon)
    letters = letters_of(ending)
    if has_umlaut(ending):
        return [with_umlaut(word) + letters]
    found = swapped(word, ending, "feminines", lexicon) + swapped(word, ending, "endings", lexicon)
    if word[:1].isupper() or letters == "":  # A German noun nearly always just adds it.
        return found if word[-1:] in VOWELS and len(found) > 0 else [word + letters, *found]
    if len(found) > 0:
        return found
    start = word.rfind(letters[0], max(len(word) - 4, 1))
    overlapping = [word[:start] + letters] if start > 0 and len(letters) > 2 else []
    is_clash = word[-1:] in VOWELS and letters[0] in VOWELS
    return [(word[:-1] if is_clash else word) + letters, *overlapping]


def with_umlaut(word: str) -> str:
    """On the last vowel that can have one: Haus, Saal and Bahnhof."""
    places = [place for place, sign in enumerate(word) if sign in UMLAUTS]
    if len(places) == 0:
        return word
    last = places[-1]
    if word[max(last - 1, 0) : last + 1].lower() in ("au", "aa"):
        rest = word[last + 1 :] if word[last] == "a" else word[last:]
        return word[: last - 1] + UMLAUTS[word[last - 1]] + rest
    return word[:last] + UMLAUTS[word[last]] + word[last + 1 :]


def ending_between(word: str, plural: str) -> list[str]:
    """How a list would write that plural, if an ending can say it."""
    if plural.startswith(word):
        return ["-" + plural[len(word) :]]
    changed = with_umlaut(word)
    return [UMLAUT + plural[len(changed) :]] if plural.startswith(changed) else []


def follows(word: str, other: str, key: str, lexicon: Lexicon) -> bool:
    """Does a rule of that table make the other plain word of this one?"""
    if len(word) < SHORTEST_STEM or shared_start(word, other) == 0:
        return False
    return any(
        [
            other == word[: len(word) - len(tail)] + new.replace("+", "")
            for tail, new in lexicon.rules(key, word)
        ]
    )
