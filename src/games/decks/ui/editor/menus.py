"""The editor's drop-down menus."""

from games.decks.lists.vocabulary import LANGUAGES
from games.web.browser import Element
from games.web.dom import attribute, option
from games.web.language import language, say
from games.web.locales import language_name


def fill_menu(menu: Element, options: list[tuple[str, str]], chosen: str) -> None:
    """Each option is a value and its text. A menu that has them already is left alone."""
    stamp = "\n".join([f"{value} {text}" for value, text in options])
    if attribute(menu, "data-stamp") != stamp:
        menu.setAttribute("data-stamp", stamp)
        menu.replaceChildren(*[option(value, text) for value, text in options])
    menu.value = chosen


def fill_languages(menu: Element, chosen: str) -> None:
    if len(menu.children) == 0:
        menu.appendChild(option("", say("no-language")))
        for tag in LANGUAGES:
            menu.appendChild(option(tag, language_name(tag, language())))
    menu.value = chosen
    if menu.value != chosen:  # A deck file may name any language.
        menu.appendChild(option(chosen, language_name(chosen, language())))
        menu.value = chosen
