"""The cards on the page. A face-down card's node holds nothing but its place."""

from games.memory.decks import PICTURES
from games.memory.match import Match
from games.web.browser import Element, document
from games.web.dom import attribute, clone, find, find_in
from games.web.language import say

BACK = "skrita.png"
BLANK = "pictures/blank.svg"
FITS = 9  # The type sizes in memory.css, from large and unbroken to small and broken anywhere.


class Board:
    def __init__(self) -> None:
        self.node = find("#igralnaPlosca")
        self.photos: list[str] = []
        self.fetched: list[Element] = []

    def lay(self, match: Match, photos: list[str]) -> None:
        """Nodes are reused, which keeps the focus where it is."""
        self.photos = photos
        while len(self.node.children) > len(match.game.cards):
            self.node.lastElementChild.remove()
        while len(self.node.children) < len(match.game.cards):
            self.node.appendChild(clone("#card"))
        if self.node.querySelector('[tabindex="0"]') is None:
            self.node.firstElementChild.tabIndex = 0
        for place, card in enumerate(self.node.children):
            self.draw_card(match, place, card)

    def draw(self, match: Match) -> None:
        for place, card in enumerate(self.node.children):
            if attribute(card, "data-state") != match.game.states[place]:
                self.draw_card(match, place, card)

    def draw_card(self, match: Match, place: int, card: Element) -> None:
        state = match.game.states[place]
        label = "" if state == "down" else card_name(match, place)
        card.setAttribute("data-state", state)
        card.setAttribute("aria-label", say(state, place + 1, label))
        image = find_in(card, "img")
        image.setAttribute("src", BACK if state == "down" else self.picture(match, place))
        image.setAttribute("alt", "" if len(match.deck.words) > 0 else label)
        write(find_in(card, ".word"), label if len(match.deck.words) > 0 else "")

    def fit_words(self) -> None:
        for word in self.node.querySelectorAll(".word:not(:empty)"):
            write(word, word.textContent)

    def picture(self, match: Match, place: int) -> str:
        pair = match.game.pair_at(place)
        if match.deck.id == "":
            return picture_address(PICTURES[pair])
        return self.photos[pair] if pair < len(self.photos) else BLANK

    def fetch_pictures(self) -> None:
        """All of them, so that no flip waits for a slow host and no request betrays the deal."""
        for picture in PICTURES if len(self.fetched) == 0 else []:
            image = document.createElement("img")
            image.src = picture_address(picture)
            self.fetched.append(image)


def picture_address(picture: str) -> str:
    return f"pictures/{picture}.svg"


def card_name(match: Match, place: int) -> str:
    if len(match.deck.words) > 0:
        return match.deck.words[match.game.cards[place]]
    pair = match.game.pair_at(place)
    return say("photo", pair + 1) if match.deck.photos > 0 else say("pictures").split(" ")[pair]


def write(word: Element, text: str) -> None:
    """Set the text in the first size that fits its card."""
    word.textContent = text
    word.removeAttribute("data-fit")
    for fit in range(FITS if text != "" else 0):
        word.setAttribute("data-fit", str(fit))
        if word.scrollWidth <= word.clientWidth and word.scrollHeight <= word.clientHeight:
            return
