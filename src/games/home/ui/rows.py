"""A row of what waits on the home page."""

from games.panels.view import saved_view
from games.web.address import with_parameter
from games.web.browser import Element, document
from games.web.dom import attribute, clone, find_in
from games.web.language import with_language

WITH_VIEWS = ["sequence", "memory"]


def link(game: str, rest: str) -> str:
    """The rest comes from storage, so it may only add a query or a fragment."""
    address = f"{game}.html{rest if rest[:1] in ('?', '#') else ''}"
    if game in WITH_VIEWS:
        address = with_parameter(address, "view", saved_view() or "large")
    return with_language(address)


def row(game: str, rest: str, action: str, what: str, who: str) -> Element:
    node = clone("#waiting-row")
    find_in(node, "a").setAttribute("href", link(game, rest))
    for picture in document.querySelectorAll(f'.tile:not(.way)[href^="{game}.html"] img'):
        find_in(node, "img").setAttribute("src", attribute(picture, "src"))
    find_in(node, "b").textContent = action
    find_in(node, "span").textContent = what if who == "" else f"{what} · {who}"
    return node
