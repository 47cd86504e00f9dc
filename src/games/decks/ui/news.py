"""The strip above the board, which says what has become of a deck and offers one thing to do."""

from games.web.browser import Action, Element
from games.web.dom import announce, element, find
from games.web.language import say


def show_news(text: str) -> None:
    find("#deck-news").replaceChildren(element("p", text))
    find("#deck-news").hidden = False
    announce(text)


def offer(id: str, action: Action) -> None:
    """A button with this id, and the word of that key."""
    button: Element = element("button", say(id))
    button.id = id
    button.className = "button"
    button.setAttribute("type", "button")
    button.addEventListener("click", lambda event: press(button, action))
    find("#deck-news").appendChild(button)


def press(button: Element, action: Action) -> None:
    find("#deck-news").focus()
    button.remove()
    action()


def hide_news() -> None:
    find("#deck-news").hidden = True
    find("#deck-news").replaceChildren()
