"""The rows of the decks screen's lists, and the menu's options."""

from collections.abc import Callable

from games.web.browser import Element
from games.web.dom import attribute, clone, find_in, option
from games.web.language import say


class Row:
    """`kind` is "saved", "held", "draft", "earlier" or "folder". Its buttons act on `key`."""

    def __init__(self, kind: str, key: str, title: str, detail: str, folder: str = "") -> None:
        self.kind = kind
        self.key = key
        self.title = title
        self.detail = detail
        self.folder = folder
        self.stamp = f"{kind} {key} {detail} {folder} {title}"


def menu_option(row: Row) -> Element:
    title = row.title if row.folder == "" else f"{row.folder} › {row.title}"
    return option(row.key, f"{title} ({say('unsaved')})" if row.kind == "held" else title)


def list_item(row: Row) -> Element:
    item = clone("#folder-row" if row.kind == "folder" else "#deck-row")
    item.className = row.kind if row.folder == "" else f"{row.kind} filed"
    find_in(item, "bdi").textContent = row.title or say("photos")
    find_in(item, "small").textContent = row.detail
    for control in item.querySelectorAll("button, input"):
        control.value = row.key
    find_in(item, "input").setAttribute("aria-label", say("tick", row.title))
    for button in item.querySelectorAll(".button"):
        button.setAttribute("aria-label", f"{button.textContent}: {row.title}")
    for part in item.querySelectorAll("[data-for]"):
        if row.kind not in attribute(part, "data-for"):
            part.remove()
    return item


def redraw(parent: Element, rows: list[Row], make: Callable[[Row], Element]) -> None:
    """Only the nodes that have changed, since there may be hundreds, and one may have the focus."""
    nodes = {attribute(node, "data-stamp"): node for node in parent.children}
    stamps = {row.stamp for row in rows}
    for stamp, node in nodes.items():
        if stamp not in stamps:
            node.remove()
    place: Element | None = parent.firstElementChild
    for row in rows:
        node = nodes[row.stamp] if row.stamp in nodes else make(row)
        node.setAttribute("data-stamp", row.stamp)
        if place is not None and node is place:
            place = place.nextElementSibling
        else:
            parent.insertBefore(node, place)
