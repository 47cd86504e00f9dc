"""The 52 faces, each drawn once for a hand and then copied."""

from games.cards.rules import FACES, RANKS, SUITS
from games.web.browser import Element, document
from games.web.dom import clone
from games.web.language import say

AS_TEXT = "\ufe0e"  # Asks for the plain character, where phones would show an emoji.
PIP_FONT = '150px "DejaVu Sans", "Segoe UI Symbol", Arial, sans-serif'  # As in cards.css.


class Faces:
    def __init__(self) -> None:
        self.drawn: list[Element | None] = [None for _ in range(FACES)]

    def card(self, face: int) -> Element:
        node = self.drawn[face]
        if node is None:
            node = draw(face % len(RANKS), face // len(RANKS))
            self.drawn[face] = node
        return node.cloneNode(True)


def draw(rank: int, suit: int) -> Element:
    card = clone("#card")
    card.setAttribute("data-rank", RANKS[rank])
    card.setAttribute("data-suit", SUITS[suit])
    card.setAttribute("aria-label", say(f"rank-{rank}", say(f"suit-{suit}")))
    top, pip, bottom = list(card.children)
    pip.textContent = SUITS[suit] + AS_TEXT
    top.textContent = f"{RANKS[rank]}\n{pip.textContent}"
    bottom.textContent = top.textContent
    return card


def centre_pips(table: Element) -> None:
    """CSS centres a line of text, but each font sets the ink at its own height in that line."""
    pen = document.createElement("canvas").getContext("2d")
    pen.font = PIP_FONT
    ink = pen.measureText(SUITS[3] + AS_TEXT)
    if ink.fontBoundingBoxAscent is not None:  # Firefox tells it only from 116 on.
        above = ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent
        drop = (above - ink.fontBoundingBoxAscent + ink.fontBoundingBoxDescent) / 2
        table.style.setProperty("--drop", str(round(drop)))
