"""Small helpers for the page."""

from games.web.browser import Action, Element, Handler, document


def find(query: str) -> Element:
    """For what the page's HTML always holds."""
    return find_in(document, query)


def find_in(parent: Element, query: str) -> Element:
    return parent.querySelector(query)  # type: ignore[return-value]


def attribute(node: Element, key: str) -> str:
    value = node.getAttribute(key)
    return "" if value is None else value


def clone(template: str) -> Element:
    return document.importNode(find(template).content.firstElementChild, True)


def element(tag: str, text: str) -> Element:
    node = document.createElement(tag)
    node.textContent = text
    return node


def option(value: str, text: str) -> Element:
    node = element("option", text)
    node.value = value
    return node


def set_text(node: Element, text: str) -> None:
    """Text that stays the same is left alone, or a screen reader would read it out again."""
    if node.textContent != text:
        node.textContent = text


def on_click(query: str, action: Action) -> None:
    find(query).addEventListener("click", lambda event: action())


def on_each(query: str, kind: str, handler: Handler) -> None:
    """For what a page may leave out."""
    for node in document.querySelectorAll(query):
        node.addEventListener(kind, handler)


def set_each(query: str, text: str) -> None:
    for node in document.querySelectorAll(query):
        set_text(node, text)


def announce(text: str) -> None:
    """Tell a screen reader. A new node each time makes it repeat a text that came before."""
    find("#announcer").replaceChildren(element("p", text))


def is_classic() -> bool:
    """Does the page have a contest's look?"""
    return attribute(document.documentElement, "data-view") == "classic"
