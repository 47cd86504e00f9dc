"""The translations that the builder has made for this page. Only the one in use is fetched."""

from games.fields import field, text_in, texts_in, texts_under
from games.text import plural_form
from games.web.browser import document, window
from games.web.dom import attribute, find
from games.web.scripts import data_of
from games.web.storage import parse

ENGLISH = "en"


def index() -> object:
    return parse(attribute(find('meta[name="words"]'), "content"))


def languages() -> list[str]:
    return [ENGLISH, *texts_under(index(), "languages")]


def game_titles() -> dict[str, str]:
    """A table of words, with the key `game-<name>` for each game of the site."""
    return texts_in(field(index(), "words"))


class Catalogue:
    def __init__(self, record: object) -> None:
        self.plurals = text_in(record, "plurals")
        self.texts = field(record, "texts")

    def has(self, key: str) -> bool:
        return field(self.texts, key) is not None

    def text(self, key: str, english: str, values: list[object]) -> str:
        """The English, if there is no translation."""
        found = field(self.texts, key)
        if isinstance(found, list):
            return str(found[plural_form(english, values, self.plurals)])
        return found if isinstance(found, str) else english


async def load_catalogue(tag: str) -> Catalogue | None:
    """A copy in one file has them all inside."""
    inside = document.querySelector(f"#words-{tag}")
    if inside is not None:
        return Catalogue(parse(inside.textContent))
    data = await data_of(f"{text_in(index(), 'stem')}.{tag}.js")
    return None if data is None else Catalogue(parse(window.JSON.stringify(data)))
