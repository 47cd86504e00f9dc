"""What a page gets of the translations: a script for each language, with only that page's words."""

import re
from html import escape, unescape

from parlour.compile.link.shake import Symbol
from parlour.site.bundle import digest, to_json
from parlour.site.catalogues import Language
from parlour.site.words import Tables, Word, package_of

TITLE = re.compile(r"<title\b[^>]*>(.*?)</title>", re.DOTALL)


def title_words(pages: dict[str, str], tables: Tables) -> dict[str, Word]:
    """Every page may name every game, by the key `game-<name>`. `pages` is each game's HTML."""
    words = {}
    for game, html in pages.items():
        written = Word(f"{game}.title", unescape("".join(TITLE.findall(html)[:1])))
        words[f"game-{game}"] = spoken(game, set(tables), tables, game).get("title", written)
    return words


def spoken(game: str, held: set[Symbol], tables: Tables, only: str = "") -> dict[str, Word]:
    """The words of the tables that are `held`. The game's own stand before shared ones."""
    order = sorted(held & tables.keys(), key=lambda it: (it[0].startswith(f"games.{game}."), it))
    wanted = [table for table in order if only in ("", package_of(table[0]))]
    return {key: word for table in wanted for key, word in tables[table].items()}


class PageWords:
    def __init__(
        self, game: str, words: dict[str, Word], titles: dict[str, Word], languages: list[Language]
    ) -> None:
        self.titles = titles
        self.catalogues = {each.tag: catalogue(titles | words, each) for each in languages}
        self.stem = f"words/{game}.{digest(''.join(self.catalogues.values()))}"

    def files(self) -> dict[str, str]:
        """They are scripts because that is the only kind of file that a page can read from disk."""
        return {
            f"{self.stem}.{tag}.js": f"document.currentScript.data = {text};\n"
            for tag, text in self.catalogues.items()
        }

    def index(self) -> str:
        """For the page's head. `games.web.catalogue` reads it."""
        titles = {key: word.english for key, word in self.titles.items()}
        index = to_json({"languages": list(self.catalogues), "stem": self.stem, "words": titles})
        return f'<meta name="words" content="{escape(index)}"/>\n'

    def inside(self) -> str:
        """For a copy in one file, which has them all."""
        return "".join(
            f'<script id="words-{tag}" type="application/json">{text}</script>\n'
            for tag, text in self.catalogues.items()
        )


def catalogue(words: dict[str, Word], language: Language) -> str:
    """A plural is a list of its forms."""
    found = {key: forms for key, word in words.items() if (forms := language.forms(word))}
    texts = {key: forms if forms[1:] else forms[0] for key, forms in found.items()}
    return to_json({"plurals": language.plurals, "texts": texts})
