"""Choose the page's language and put its words in place."""

from games.fields import text_in
from games.text import first_language, phrase
from games.web.address import (
    LONGEST_PARAMETER,
    arrival,
    has_long_seed,
    parameter,
    rewrite_parameter,
    with_parameter,
)
from games.web.browser import Element, Event, document, window
from games.web.catalogue import ENGLISH, Catalogue, game_titles, languages, load_catalogue
from games.web.dom import attribute, element, set_each
from games.web.life import is_ready, show_page
from games.web.storage import load, save
from games.web.words import WEB_WORDS

TABLES: list[dict[str, str]] = []
catalogue: Catalogue | None = None  # None in English.


def language() -> str:
    return attribute(document.documentElement, "lang")


def say(key: str, *values: object) -> str:
    for table in TABLES:
        if key in table:
            given = list(values)
            own = catalogue
            return phrase(table[key] if own is None else own.text(key, table[key], given), given)
    raise KeyError(key)


def has_word(key: str) -> bool:
    return any([key in table for table in TABLES])


def is_translated(key: str) -> bool:
    own = catalogue
    return own is not None and own.has(key)


def add_words(table: dict[str, str]) -> None:
    """For a later part that brings its own."""
    TABLES.append(table)


async def choose_language() -> None:
    """English stands in for one that can't be fetched."""
    global catalogue
    TABLES.extend([WEB_WORDS, game_titles()])
    window.addEventListener("pageshow", follow_choice)
    wanted = [chosen_language(), *list(window.navigator.languages), ENGLISH]
    tag = first_language(wanted, languages())
    loaded = None if tag == ENGLISH else await load_catalogue(tag)
    catalogue = loaded
    tag = ENGLISH if loaded is None else tag
    if tag != language():  # Setting it has the whole page styled anew.
        document.documentElement.setAttribute("lang", tag)


def speak(*tables: dict[str, str]) -> None:
    """Every page starts with this, and gives its own table first."""
    TABLES[:0] = list(tables)
    translate(document)
    for template in document.querySelectorAll("template"):
        translate(template.content)
    for link in document.querySelectorAll('a[href*=".html"]:not([hreflang])'):
        link.setAttribute("href", with_language(attribute(link, "href")))


def with_language(address: str) -> str:
    """Firefox keeps a separate store for each file on disk, so the links carry the choice."""
    is_chosen = first_language([parameter("lang"), saved_language()], languages()) != ""
    return with_parameter(address, "lang", language()) if is_chosen else address


def saved_language() -> str:
    return first_language([text_in(load("language"), "language")], languages())


def chosen_language() -> str:
    """Only following a link chooses. An address that Back returns to holds an older choice."""
    asked = first_language([parameter("lang")], languages())
    if asked != "" and arrival() == "navigate":
        save("language", {"language": asked})
    elif saved_language() != "" and (asked == "" or arrival() == "back_forward"):
        rewrite_parameter("lang", saved_language())
        return saved_language()
    return asked


def follow_choice(event: Event) -> None:
    """Back may show the page as it was left, without starting it."""
    if event.persisted and saved_language() not in ("", language()):
        rewrite_parameter("lang", saved_language())
        window.location.reload()


def reveal() -> None:
    """Every page ends its start with this, once all that it shows is in its language."""
    if not is_ready():
        if has_long_seed():
            set_each("#notice", say("long-seed", LONGEST_PARAMETER))
        show_page()


def translate(root: Element) -> None:
    for node in root.querySelectorAll("[data-word]"):
        node.textContent = say(attribute(node, "data-word"))
    for node in root.querySelectorAll("[data-label]"):
        node.setAttribute("aria-label", say(attribute(node, "data-label")))
    for node in root.querySelectorAll("[data-lines]"):
        for line in say(attribute(node, "data-lines")).split("\n"):
            node.appendChild(element("li", line))
