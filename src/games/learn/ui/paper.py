"""What the teacher prints: a test in two orders with its key, and the class's table."""

from games.decks.card.sides import read_cards
from games.decks.deck import Deck, Face
from games.decks.ui.export.paper import block, page, show_paper
from games.decks.ui.faces import face_node
from games.learn.keys import Words
from games.learn.teacher.exam import MOST_ASKED, exam
from games.learn.ui.wanted import wanted
from games.web.browser import Element, window
from games.web.dom import element, find
from games.web.language import say
from games.web.unicode import normalize

VERSIONS = "AB"
COLUMNS_A_SHEET = 14


async def print_exam(deck: Deck, words: Words, side: str, photos: dict[str, str]) -> str:
    """Returns what to tell the teacher."""
    orders = exam(words, side)
    if len(orders[0]) == 0:
        return say("test-wordless")
    cards = read_cards(words.pairs, normalize)
    wants = {card[n].face.look(): wanted(card[1 - n]) for card in cards for n in (0, 1)}
    tests = []
    keys = []
    for version, questions in zip(VERSIONS, orders):
        title = f"{deck.title} · {say('test', version)}"
        tests.append(page(title, question_list(questions, photos, wants)))
        tests[-1].insertBefore(element("p", say("test-head")), tests[-1].lastElementChild)
        keys.append(page(f"{title} · {say('test-key')}", question_list(questions, photos, None)))
    await show_paper(tests + keys)
    window.print()
    return say("test-some", MOST_ASKED) if len(words.keys) > MOST_ASKED else ""


def question_list(
    pairs: list[tuple[Face, Face]], photos: dict[str, str], wants: dict[str, str] | None
) -> Element:
    """`wants` says by each prompt what its answer must hold. The key has none."""
    is_key = wants is None
    rows = block("ol", "key" if is_key else "test", "")
    for number, (prompt, answer) in enumerate(pairs):
        row = element("li", "")
        blank = face_node(answer, photos) if is_key else element("span", "")
        if wants is not None:
            blank.textContent = wants.get(prompt.look(), "")
        row.replaceChildren(element("b", f"{number + 1}."), face_node(prompt, photos), blank)
        rows.appendChild(row)
    return rows


async def print_table(title: str) -> None:
    """In as many parts as its width needs, each with the pupils' names."""
    sheets = []
    words = len(list(find("#class-table").querySelectorAll(".word")))
    for first in range(0, words, COLUMNS_A_SHEET):
        table = find("#class-table").cloneNode(True)
        table.removeAttribute("id")
        for row in table.querySelectorAll("tr"):
            for place, cell in enumerate(list(row.querySelectorAll(".word, [data-mark]"))):
                if not first <= place < first + COLUMNS_A_SHEET:
                    cell.remove()
        sheets.append(page(title, table))
        for note in ["#class-cut", "#class-legend", "#no-proof"]:
            sheets[-1].appendChild(element("p", find(note).textContent))
    await show_paper(sheets)
    window.print()
