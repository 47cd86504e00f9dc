"""Cards to cut out, and their answer key. parts/decks/paper.css shows them in place of the page."""

from games.chance import Chance
from games.decks.card.parts import Side
from games.decks.card.sides import read_cards
from games.decks.deck import BREAK, WORD, note_of
from games.decks.file import Bundle
from games.decks.hyphens import pieces
from games.decks.ui.faces import face_node
from games.web.album import settled
from games.web.browser import Element, document
from games.web.dom import element
from games.web.language import say
from games.web.unicode import normalize

MOST_PRINTED = 500
PAIRS_A_SHEET = 10
# For each type size of that sheet but the last: the widest word and text that it takes, in letters.
SIZES = [(5, 8), (8, 20), (11, 36), (14, 60), (17, 90)]
WIDEST = 17


async def lay_out_paper(bundle: Bundle) -> None:
    pages = []
    key = block("ul", "", "")
    read = read_cards(bundle.deck.pairs[:MOST_PRINTED], normalize)
    sides = [side for pair in read for side in pair]
    pairs = len(read)
    sheets = (pairs + PAIRS_A_SHEET - 1) // PAIRS_A_SHEET
    chance = Chance(bundle.deck.title)
    for sheet in range(sheets):
        # Each sheet is a game of its own, shuffled so that those who cut it out learn nothing.
        first = 2 * (sheet * pairs // sheets)
        order = list(range(first, 2 * ((sheet + 1) * pairs // sheets)))
        chance.shuffle(order)
        cards = block("div", "cards", "")
        for place, index in enumerate(order):
            card = block("div", "cut-out", "")
            card.appendChild(printed(sides[index], bundle))
            card.appendChild(element("small", str(first + place + 1)))
            cards.appendChild(card)
        pages.append(page(f"{bundle.deck.title} · {sheet + 1}/{sheets}", cards))
        for index in range(first, first + len(order), 2):
            row = block("li", "", "")
            for side in (index, index + 1):
                row.appendChild(element("b", str(first + order.index(side) + 1)))
                row.appendChild(printed(sides[side], bundle))
            note = note_of(bundle.deck.pairs[index // 2])
            if note != "":
                row.appendChild(element("p", note))
            key.appendChild(row)
    pages.append(page(f"{bundle.deck.title} · {say('answer-key')}", key))
    await show_paper(pages)


async def show_paper(pages: list[Element]) -> None:
    """They are what the page prints, until the next press or change."""
    clear_paper()
    paper = element("div", "")
    paper.id = "paper"
    paper.replaceChildren(*pages)
    document.body.appendChild(paper)
    # Not when printing ends: phones say so before they have drawn the pages.
    for kind in ("pointerdown", "change"):
        document.addEventListener(kind, lambda event: clear_paper(), {"once": True})
    document.documentElement.classList.add("on-paper")
    for image in paper.querySelectorAll("img"):
        await settled(image)


def clear_paper() -> None:
    for paper in document.querySelectorAll("#paper"):
        paper.remove()
    document.documentElement.classList.remove("on-paper")


def block(tag: str, kind: str, text: str) -> Element:
    node = element(tag, text)
    node.className = kind
    return node


def page(heading: str, content: Element) -> Element:
    section = element("section", "")
    section.appendChild(element("h2", heading))
    section.appendChild(content)
    return section


def printed(side: Side, bundle: Bundle) -> Element:
    """What only tells of a word, such as its gender or its plural, is set apart from it."""
    face = side.face
    node = face_node(face, bundle.photos)
    if face.kind == WORD:
        node.replaceChildren()
        for text, is_note in side.runs():
            broken = " ".join([breakable(word) for word in text.replace(BREAK, " · ").split(" ")])
            node.appendChild(element("i" if is_note else "span", broken))
        node.classList.add(f"size-{size_of(face.text)}")
    return node


def breakable(text: str) -> str:
    """With soft hyphens, if it is wider than a card in the smallest type."""
    return "\xad".join(pieces(text)) if width_of(text) > WIDEST else text


def size_of(text: str) -> int:
    """By counting, since nothing that is not on the screen can be measured."""
    widest = max([width_of(word) for word in text.split(" ")])
    for size, limits in enumerate(SIZES):
        if widest <= limits[0] and width_of(text) <= limits[1]:
            return size
    return len(SIZES)


def width_of(text: str) -> float:
    return sum([width_of_letter(letter) for letter in text])


def width_of_letter(letter: str) -> float:
    if ord(letter) >= 0x2E80:
        return 1.7
    return 1.35 if letter != letter.lower() or letter in "mwжшщю" else 1
