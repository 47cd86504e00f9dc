"""The ready-made decks. Their names are those of `?ready=`, and their pairs' order is for good."""

from games.decks.deck import Deck, Face, picture, word
from games.decks.pictures import OUR_PICTURES, picture_name

READY = (
    "pictures-en pictures-sl pictures-cs en-sl en-cs sl-cs "
    "times-tables letters-en letters-sl letters-cs"
).split(" ")
PREFIX = "ready-"  # of their ids
ALPHABETS = {
    "en": "a b c d e f g h i j k l m n o p q r s t u v w x y z",
    "sl": "a b c č d e f g h i j k l m n o p r s š t u v z ž",
    "cs": "a b c č d ď e f g h ch i j k l m n ň o p q r ř s š t ť u v w x y z ž",
}


def ready_deck(named: str, title: str) -> Deck:
    """`named` is one of READY."""
    return Deck(PREFIX + named, title, ready_pairs(named))


def ready_pairs(named: str) -> list[tuple[Face, Face]]:
    left, right = named.split("-")
    if left == "pictures":
        return [(picture(shown), name_of(shown, right)) for shown in OUR_PICTURES]
    if left == "letters":
        letters = ALPHABETS[right].split(" ")
        return [(word(small.upper(), right), word(small, right)) for small in letters]
    if left == "times":
        return [
            (word(f"{rows}×{columns}", ""), word(str(rows * columns), ""))
            for rows in range(2, 11)
            for columns in range(2, 11)
        ]
    return [(name_of(shown, left), name_of(shown, right)) for shown in OUR_PICTURES]


def name_of(shown: str, language: str) -> Face:
    return word(picture_name(shown, language), language)
