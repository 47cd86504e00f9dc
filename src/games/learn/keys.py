"""A word is known by its two faces, and an edition of a deck by its words.

So progress follows a word into a link, a file or another deck, and a changed card is a new word.
"""

from games.chance import MODULUS, MULTIPLIER
from games.decks.deck import Face, origin

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
HALF = 5  # A key has so many digits for each face.
EDITION = 5
ID = 6  # digits for a deck, a pupil or a class


class Words:
    """A deck's pairs, each once."""

    def __init__(self, pairs: list[tuple[Face, Face]]) -> None:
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


def is_id(text: str) -> bool:
    return len(text) == ID and text.strip(DIGITS) == ""


def tag_of(deck: str) -> str:
    """A deck's id as a code has it. It is the same on the teacher's device and the pupil's."""
    return digest(origin(deck), ID)
