"""The rows of the picture form on the page. A slot shows a picture, or a field for a word."""

from games.decks.deck import WORD, Face
from games.decks.ui.faces import face_node
from games.web.browser import Element, document
from games.web.dom import attribute, clone, element, find, find_in
from games.web.language import say


def draw_rows(rows: list[list[Face]], photos: dict[str, str]) -> None:
    """A slot that still holds the same is left alone: someone may be typing in it."""
    parent = find("#photo-preview")
    while len(parent.children) > len(rows):
        parent.lastElementChild.remove()
    while len(parent.children) < len(rows):
        parent.appendChild(clone("#photo-pair"))
    for index, node in enumerate(parent.children):
        for side, slot in enumerate(node.querySelectorAll(".slot")):
            draw_slot(slot, rows[index][side], photos, say("slot", index + 1, side + 1))
            for field in slot.querySelectorAll(".caption"):
                is_twin = rows[index][1 - side].kind != WORD
                field.setAttribute("placeholder", say("caption-hint" if is_twin else "word-hint"))
        find_in(node, ".remove").setAttribute("aria-label", say("remove-row", index + 1))


def draw_slot(slot: Element, face: Face, photos: dict[str, str], label: str) -> None:
    holds = WORD if face.kind == WORD else f"{face.look()} {face.text in photos}"
    if attribute(slot, "data-holds") != holds:
        slot.setAttribute("data-holds", holds)
        slot.replaceChildren(clone("#word-slot") if face.kind == WORD else thumbnail(face, photos))
    if face.kind != WORD:
        slot.firstElementChild.setAttribute("aria-label", say("remove-picture", label))
        return
    field = find_in(slot, ".caption")
    if field.value != face.text:
        field.value = face.text
    field.setAttribute("aria-label", label)
    find_in(slot, '[type="file"]').setAttribute("aria-label", say("choose-picture", label))
    find_in(slot, '[type="file"]').setAttribute("title", say("choose-picture", label))


def thumbnail(face: Face, photos: dict[str, str]) -> Element:
    button = element("button", "")
    button.className = "thumbnail"
    button.setAttribute("type", "button")
    button.appendChild(face_node(face, photos))
    return button


def slot_of(control: Element) -> tuple[int, int]:
    """The row and the side that it stands in."""
    rows = [row.contains(control) for row in find("#photo-preview").children]
    return rows.index(True), 1 if control.matches(".slot + .slot *") else 0


def focus_slot(row: int, side: int) -> None:
    """Past the last row comes the deck's name."""
    slot = f"#photo-preview li:nth-child({row + 1}) .slot:nth-child({side + 1})"
    control = document.querySelector(f"{slot} .caption, {slot} .thumbnail")
    (find("#deck-name") if control is None else control).focus()
