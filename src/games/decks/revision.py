"""Several decks as one. Its cards are unchanged, so what a learner knows of them holds in it."""

from games.decks.card.letters import Normalize
from games.decks.card.sides import picked
from games.decks.deck import WORD, Deck, Face


def all_cards(decks: list[Deck], normalize: Normalize) -> list[tuple[Face, Face]]:
    """Each once, and with the sides in the first deck's order."""
    found: dict[str, tuple[Face, Face]] = {}
    front, back = sides_of(decks[0])
    for deck in decks:
        is_turned = front != back and sides_of(deck) == (back, front)
        for first, second in picked(deck.pairs, list(range(deck.size())), normalize):
            if key_for(second, first) not in found and key_for(first, second) not in found:
                pair = turned(first, second) if is_turned else (first, second)
                found[key_for(first, second)] = pair
    return list(found.values())


def sides_of(deck: Deck) -> tuple[str, str]:
    first, second = deck.pairs[0]
    return kind_of(first), kind_of(second)


def kind_of(face: Face) -> str:
    return face.language.split("-")[0] if face.kind == WORD else "picture"


def turned(first: Face, second: Face) -> tuple[Face, Face]:
    """A card's note stays on its second face."""
    return second.with_note(first.note), first.with_note(second.note)


def key_for(first: Face, second: Face) -> str:
    return f"{first.look()}\t{second.look()}"
