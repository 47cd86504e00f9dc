"""A word is known by its two faces, and an edition of a deck by its words.

So progress follows a word through any edit of its deck, into a link, a file or another deck.
"""

from games.chance import MODULUS, MULTIPLIER
from games.decks.deck import Face

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
HALF = 5  # A key has so many digits for each face.
EDITION = 5


class Words:
    """A deck's pairs, each once. `deck` is its id."""

    def __init__(self, pairs: list[tuple[Face, Face]], deck: str) -> None:
        self.deck = deck
        by_key: dict[str, tuple[Face, Face]] = {}
        for pair in pairs:
            by_key.setdefault(key_of(pair), pair)
        self.keys = list(by_key)
        self.pairs = [by_key[key] for key in self.keys]
        self.places = {key: place for place, key in enumerate(self.keys)}
        self.edition = digest("".join(sorted(self.keys)), EDITION)  # the same in any order


def written(number: int, width: int) -> str:
    """Its last digits in base 36. Such texts sort as their numbers do."""
    text = ""
    for _ in range(width):
        text = DIGITS[number % 36] + text
        number //= 36
    return text


def digest(text: str, width: int) -> str:
    state = 1
    for sign in text + "..":
        state = (state + ord(sign)) * MULTIPLIER % MODULUS
    return written(state, width)


def key_of(pair: tuple[Face, Face]) -> str:
    """The same when the sides are swapped."""
    one, other = digest(pair[0].look(), HALF), digest(pair[1].look(), HALF)
    return one + other if one < other else other + one


def trace_back(keys: list[str], earlier: list[str]) -> dict[str, str]:
    """For each key, what it was among the earlier ones: itself, or the word before a correction."""
    now, then = set(keys), set(earlier)
    found = {key: key for key in keys if key in then}
    gone = {half: key for key in earlier if key not in now for half in halves(key)}
    for key in keys:
        before = [gone[half] for half in halves(key) if half in gone]
        if key not in found and len(before) > 0:
            found[key] = before[0]
            for half in halves(before[0]):
                gone.pop(half, "")
    return found


def halves(key: str) -> list[str]:
    return [key[:HALF], key[HALF:]]


def is_edition(words: Words, earlier: list[str], deck: str) -> bool:
    """Were these the deck's keys before an edit? They are those of the deck with the id `deck`.

    A deck may grow or shrink at will, or have one whole side corrected. Another deck counts only if
    it is nearly the same: the same English words with their French and their German are two decks.
    """
    traced = trace_back(words.keys, earlier)
    unchanged = len([key for key in traced if traced[key] == key])
    is_same = deck == words.deck
    sizes = [len(words.keys), len(earlier)]
    size = min(sizes) if is_same else max(sizes)
    return size > 0 and 3 * len(traced) >= 2 * size and (is_same or 3 * unchanged >= size)
