"""Draw a table. A card keeps its node for the whole game, and has no face until it is turned up."""

from games.solitaire.notation import write_deal
from games.solitaire.rules import HOME, RANKS, Klondike, lifted, suit_of
from games.solitaire.ui.faces import large_face, small_face
from games.solitaire.ui.motion import fly
from games.solitaire.ui.names import card_name
from games.web.browser import Element, construct, document, window
from games.web.comfort import is_comfort
from games.web.dom import clone, find, find_in
from games.web.language import say

# The places, in the order of the page.
STOCK_PLACE = 0
WASTE_PLACE = 1
FIRST_HOME = 2
FIRST_PILE = 6
SMALL_PX = 84
NARROW = "(max-width: 650px), (max-height: 450px)"
DEAL_STAGGER_MS = 22


class Board:
    def __init__(self) -> None:
        self.node = find("#board")
        self.places = list(document.querySelectorAll(".place"))
        self.cards: list[Element] = []
        # A guess, which `fit` corrects before the first frame. To measure now would cost a layout.
        self.is_small = window.matchMedia(NARROW).matches
        self.node.classList.toggle("small", self.is_small)
        construct(window.ResizeObserver, self.fit).observe(self.node)
        window.addEventListener("resize", lambda event: self.fit())  # Comfort sends one.

    def clear(self) -> None:
        for node in self.cards:
            node.remove()
        self.cards = []

    def lay(self, table: Klondike, is_dealt: bool) -> None:
        """A new game. If it `is_dealt` just now, the cards come from the stock, row by row."""
        self.clear()
        self.cards = [clone("#card") for _ in range(52)]
        self.node.classList.toggle("three", table.draw == 3)
        self.arrange(table)
        if is_dealt:
            stock = self.places[STOCK_PLACE].getBoundingClientRect()
            dealt = [pile[row] for row in range(7) for pile in table.piles if row < len(pile)]
            fly([(self.cards[card], stock) for card in dealt], DEAL_STAGGER_MS)
        self.turn(table)

    def draw(self, table: Klondike) -> None:
        """Cards that change place, or were being dragged, fly from where they are."""
        flights = []
        for place, cards in zip(self.places, contents(table)):
            for node in [self.cards[card] for card in cards]:
                if node.parentElement is not place or node.classList.contains("held"):
                    flights.append((node, node.getBoundingClientRect()))
        for node, _ in flights:
            node.classList.remove("held")
            node.style.transform = ""
        # A face is by far the dearest part to move, and those in the stock need none.
        for card in table.stock[table.drawn :]:
            self.show(card, False)
        self.arrange(table)
        fly(flights, 0)
        self.turn(table)

    def arrange(self, table: Klondike) -> None:
        for n, cards in enumerate(contents(table)):
            place = self.places[n]
            steps = steps_of(table, n, len(cards))
            if n >= FIRST_PILE:
                place.style.setProperty("--steps", f"max(1, {steps[-1] if steps else 1})")
            for depth, card in enumerate(cards):
                node = self.cards[card]
                node.style.setProperty("--step", steps[depth])
                if node.parentElement is not place or place.children[depth + 1] is not node:
                    place.insertBefore(node, place.children[depth].nextElementSibling)

    def turn(self, table: Klondike) -> None:
        """Show each card's side, and tell a screen reader of those that can be played."""
        for n, cards in enumerate(contents(table)):
            hidden = table.hidden[n - FIRST_PILE] if n >= FIRST_PILE else 0
            for depth, card in enumerate(cards):
                is_up = n != STOCK_PLACE and depth >= hidden
                self.show(card, is_up)
                offer(self.cards[card], is_up and len(lifted(table, card)) > 0)
            offer(self.spot(n), n == STOCK_PLACE or len(cards) == 0)
            if n >= FIRST_PILE:
                label = say("pile-hiding" if hidden > 0 else "pile", n - FIRST_PILE + 1, hidden)
                self.places[n].setAttribute("aria-label", label)
        left = len(table.stock) - table.drawn
        action = "stock-draw" if left > 0 else "stock-turn" if table.drawn > 0 else "empty"
        self.spot(STOCK_PLACE).setAttribute("aria-label", say(action, left))
        self.places[STOCK_PLACE].setAttribute("data-left", str(left))
        self.places[STOCK_PLACE].classList.toggle("spent", len(table.stock) == 0)

    def show(self, card: int, is_up: bool) -> None:
        node = self.cards[card]
        if is_up and not node.hasAttribute("data-card"):
            node.setAttribute("data-card", write_deal([card]))
            node.setAttribute("aria-label", card_name(card))
            self.paint(card)
        elif not is_up and node.hasAttribute("data-card"):
            find_in(node, "svg").replaceChildren()
            node.removeAttribute("data-card")
            node.removeAttribute("aria-label")

    def paint(self, card: int) -> None:
        face = find_in(self.cards[card], ".face")
        face.setAttribute("data-suit", str(suit_of(card)))
        face.firstElementChild.innerHTML = small_face(card) if self.is_small else large_face(card)

    def fit(self) -> None:
        """A small card's face has a large index."""
        is_small = is_comfort() or self.places[FIRST_PILE].offsetWidth < SMALL_PX
        if is_small != self.is_small:
            self.is_small = is_small
            self.node.classList.toggle("small", is_small)
            for card, node in enumerate(self.cards):
                if node.hasAttribute("data-card"):
                    self.paint(card)

    def spot(self, place: int) -> Element:
        """The outline under a place's cards."""
        return self.places[place].firstElementChild

    def card_at(self, node: Element | None) -> int:
        """The card that a node is part of, or -1."""
        found = None if node is None else node.closest(".card")
        return self.cards.index(found) if found is not None and found in self.cards else -1

    def mark(self, name: str, nodes: list[Element]) -> None:
        """Give a class to just these nodes."""
        for node in self.node.querySelectorAll(f".{name}"):
            node.classList.remove(name)
        for node in nodes:
            node.classList.add(name)


def contents(table: Klondike) -> list[list[int]]:
    """Each place's cards, from the bottom up."""
    stock = list(reversed(table.stock[table.drawn :]))
    homes = [[RANKS * suit + rank for rank in range(top)] for suit, top in enumerate(table.homes)]
    return [stock, table.stock[: table.drawn]] + homes + table.piles


def steps_of(table: Klondike, place: int, count: int) -> list[str]:
    """How far each card is fanned out. The style sheet decides how long a step and a back are."""
    if place >= FIRST_PILE:
        hidden = table.hidden[place - FIRST_PILE]
        return [f"({min(n, hidden)} * var(--back) + {max(0, n - hidden)})" for n in range(count)]
    if place != WASTE_PLACE:  # Cards with no style of their own are styled once for all.
        return [""] * count
    fanned = min(count, table.draw)
    return [str(max(0, n - (count - fanned))) for n in range(count)]


def offer(node: Element, is_offered: bool) -> None:
    """Only what can be played is there for the keyboard and for a screen reader."""
    if is_offered and not node.hasAttribute("tabindex"):
        node.tabIndex = -1
    elif not is_offered:
        node.removeAttribute("tabindex")
    node.setAttribute("aria-hidden", "false" if is_offered else "true")


def place_for(card: int, target: int) -> int:
    """Where on the page a move ends."""
    return FIRST_HOME + suit_of(card) if target == HOME else FIRST_PILE + target


def declare_lengths() -> None:
    """The browser then works them out once, not for each card. CSS's checker refuses @property."""
    declare = window.CSS.registerProperty
    if declare is not None:
        for name in ["--w", "--h", "--fan"]:
            declare({"name": name, "syntax": "<length>", "inherits": True, "initialValue": "0px"})
        declare({"name": "--step", "inherits": False})
