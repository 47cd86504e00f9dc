"""A word on a card, as large as the card allows."""

from games.decks.deck import BREAK
from games.decks.hyphens import is_one_letter, pieces
from games.decks.ui.faces import write_lines
from games.web.browser import Element
from games.web.dom import element

# In pixels. No node may have a style attribute, so parts/memory/cards.css has a rule for each.
SIZES = (
    "6 7 8 9 10 11 12 13 14 16 18 20 22 25 28 32 36 40 45 50 "
    "56 64 72 80 90 100 115 130 150 175 200 240"
).split(" ")
# Type is small below this size, or below this part of its card's width.
SMALL = 10
SMALL_PART = 0.11


def write(word: Element, written: str) -> None:
    """A word shrinks. Only if that makes it small does it break, with a hyphen."""
    text = written.replace(BREAK, " ")
    word.replaceChildren()
    word.removeAttribute("data-size")
    word.removeAttribute("data-breaks")
    word.classList.toggle("letter", is_one_letter(text))
    if text == "":
        return
    line = element("span", "")
    line.setAttribute("data-written", written)
    write_lines(line, written)
    word.appendChild(line)
    small = max(SMALL, SMALL_PART * word.clientWidth)
    if shrink(word) >= small:
        return
    word.setAttribute("data-breaks", "dictionary")
    if shrink(word) >= small:
        return
    # The style sheet puts a soft hyphen between the pieces, so the card's text stays its word.
    word.setAttribute("data-breaks", "pieces")
    line.replaceChildren(*[element("span", piece) for piece in pieces(text)])
    if shrink(word) <= small / 2:  # Such as a long number, which takes no hyphen.
        word.setAttribute("data-breaks", "anywhere")
        shrink(word)


def shrink(word: Element) -> int:
    """Give the word the largest size that fits, and return it. If none does, 0."""
    fitting = -1
    too_large = len(SIZES)
    while too_large - fitting > 1:
        middle = (fitting + too_large) // 2
        word.setAttribute("data-size", SIZES[middle])
        line = word.firstElementChild
        if line.scrollWidth <= word.clientWidth and line.offsetHeight <= word.clientHeight:
            fitting = middle
        else:
            too_large = middle
    word.setAttribute("data-size", SIZES[max(0, fitting)])
    return int(SIZES[fitting]) if fitting >= 0 else 0
