"""One line of the preview."""

from games.decks.deck import LONGEST_SIDE
from games.decks.lists.line import Line
from games.decks.ui.editor.preview.commas import Commas
from games.decks.ui.editor.preview.notes import cause_of
from games.decks.ui.faces import write_lines
from games.text import tidy
from games.web.browser import Element
from games.web.dom import attribute, element, find_in
from games.web.language import say


def draw_line(row: Element, line: Line, place: int, commas: Commas) -> None:
    is_pair = line.is_possible or line.cause in ("twice", "long") and line.sides[0] != ""
    texts = line.written if is_pair else [tidy(line.text[:200])]
    cause = "" if line.cause == "" or line.is_in and not line.is_named else cause_of(line)
    labels = [commas.label(side, line.written[side]) if line.is_in else "" for side in (0, 1)]
    note = line.note if line.is_in else ""
    stamp = f"{place} {line.number} {line.is_in} {cause} " + "\n".join([*texts, *labels, note])
    box = find_in(row, "input")
    box.checked = line.is_in
    if attribute(row, "data-stamp") == stamp:
        return
    row.setAttribute("data-stamp", stamp)
    row.className = "in" if line.is_in else "out"
    box.value = str(place)
    box.disabled = not line.is_possible
    find_in(row, ".number").textContent = str(line.number)
    # Only what will be on a card is a <bdi>.
    sides = [element("bdi" if line.is_in else "span", "") for _ in texts]
    for node, text in zip(sides, texts):
        write_lines(node, text[: 2 * LONGEST_SIDE])
    find_in(row, ".card-note").textContent = note
    for side, chip in enumerate(find_in(row, ".reading").children):
        chip.textContent = labels[side]
        chip.hidden = labels[side] == ""
        chip.value = str(place)
        chip.setAttribute("aria-label", say("change-reading", labels[side], line.sides[side]))
    find_in(row, ".sides").replaceChildren(*sides)
    button = find_in(row, "button")
    button.textContent = cause
    button.hidden = cause == ""
    button.value = str(line.number)
    button.setAttribute("aria-label", say("go-to-line", line.number, cause))
