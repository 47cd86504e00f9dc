"""The ready-made decks, by their names in `?ready=`.

Their cards are content, and no translation: links deal them and pupils' progress follows them, so
they never change. They have no bearing on which languages the pages speak.
"""

from games.decks.deck import Deck, Face, picture, word
from games.decks.pictures import OUR_PICTURES

READY = (
    "pictures-en pictures-sl pictures-cs en-sl en-cs sl-cs "
    "times-tables letters-en letters-sl letters-cs"
).split(" ")
PREFIX = "ready-"  # of their ids
NAMES = {
    "en": " ".join(OUR_PICTURES),
    "sl": "jabolko balon čebela čoln metulj avto mačka raca slon riba "
    "roža hiša ključ luna goba raketa polž sonce drevo dežnik "
    "žoga zvonec knjiga torta krona žaba sova snežak zvezda vlak",
    "cs": "jablko balónek včela loď motýl auto kočka kachna slon ryba "
    "květina dům klíč měsíc houba raketa šnek slunce strom deštník "
    "míč zvonek kniha dort koruna žába sova sněhulák hvězda vlak",
}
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
        return with_pictures(names_in(right))
    if left == "letters":
        letters = ALPHABETS[right].split(" ")
        return [(word(small.upper(), right), word(small, right)) for small in letters]
    if left == "times":
        return [
            (word(f"{rows}×{columns}", ""), word(str(rows * columns), ""))
            for rows in range(2, 11)
            for columns in range(2, 11)
        ]
    return list(zip(names_in(left), names_in(right)))


def names_in(language: str) -> list[Face]:
    return [word(name, language) for name in NAMES[language].split(" ")]


def with_pictures(names: list[Face]) -> list[tuple[Face, Face]]:
    return [(picture(shown), name) for shown, name in zip(OUR_PICTURES, names)]
