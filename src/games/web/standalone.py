"""A copy of a page in one file, which needs no folder, server or network."""

from games.web.browser import document, window
from games.web.dom import attribute
from games.web.scripts import data_of

ASSETS: list[dict[str, str]] = []


async def copy_of_page(game: str, data: str) -> str:
    """The HTML of a copy in which `embedded()` is `data`. It is "" on failure, and in a copy."""
    link = document.querySelector(f'meta[name="template-{game}"]')
    halves = None if link is None else await data_of(attribute(link, "content"))
    if not isinstance(halves, list):
        return ""
    # Without a "<", nothing in the text can end the element that holds it.
    return window.JSON.stringify(data).replace("<", "\\u003c").join([str(half) for half in halves])


def embedded() -> str:
    """The data that this copy was made with, or "" if the page is no copy."""
    node = document.querySelector("script#embedded")
    return "" if node is None else str(parse(node.textContent))


def asset(path: str) -> str:
    """An address for one of the site's pictures that works in a copy too."""
    if len(ASSETS) == 0:
        node = document.querySelector("script#assets")
        ASSETS.append({} if node is None else dict(parse(node.textContent)))  # type: ignore[call-overload]
    return ASSETS[0].get(path, path)


def parse(text: str) -> object:
    return window.JSON.parse(text, lambda key, value: value)
