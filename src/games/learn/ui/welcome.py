"""The ready-made decks on the welcome: first those that suit the visitor's languages."""

from games.decks.deck import Deck
from games.decks.ready import PREFIX
from games.decks.ui.faces import face_node
from games.web.browser import Element, window
from games.web.catalogue import ENGLISH
from games.web.dom import clone, find, find_in
from games.web.language import language

SAMPLES = {"pictures": [0, 6, 25], "letters": [0, 1, 6], "times": [52]}  # of the cards on a tile
OTHER_SAMPLES = [17, 6, 13]


def draw_welcome(decks: list[Deck]) -> None:
    spoken = [language()] + [tag.split("-")[0] for tag in window.navigator.languages][:1]
    counts: dict[str, int] = {}
    for deck in decks:
        kind, other = deck.id.removeprefix(PREFIX).split("-")[:2]
        samples = SAMPLES.get(kind, OTHER_SAMPLES)
        counts[samples_key(kind)] = counts.get(samples_key(kind), -1) + 1
        sample = samples[counts[samples_key(kind)] % len(samples)]
        # English is what most are learning. Anyone's own language is for small children.
        is_own = other in spoken and kind in [*SAMPLES, ENGLISH]
        is_apt = is_own or kind == "times" or (kind, other) == ("pictures", ENGLISH)
        find("#ready" if is_apt else "#more-ready").appendChild(tile(deck, sample))


def samples_key(kind: str) -> str:
    return kind if kind in SAMPLES else ""


def tile(deck: Deck, sample: int) -> Element:
    button = clone("#ready-deck")
    button.value = deck.id
    find_in(button, "b").textContent = deck.title
    for card, face in zip(find_in(button, ".sample").children, deck.pairs[sample]):
        card.appendChild(face_node(face, {}))
    return button
