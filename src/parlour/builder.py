"""Turn src/games and static/ into a site."""

import re
from pathlib import Path

from parlour import ParlourError
from parlour.cache import Cache, cache_at
from parlour.compile import compile_program
from parlour.compile.link.shake import Program
from parlour.compile.source import Module, needed_by, read_modules
from parlour.scratch import scratch_in
from parlour.site import licence, markup, notice, offline, standalone
from parlour.site.assets import Line, compact_html, pages, style_sheets
from parlour.site.bundle import STARTER, Scripts, digest, page_scripts
from parlour.site.catalogues import Language, bring_up_to_date, read_languages
from parlour.site.languages import PageWords, spoken, title_words
from parlour.site.words import Tables, check_page, word_tables


def build(root: Path, site: Path) -> None:
    """Replace `site` with a new build. A failure leaves the old one in place."""
    cache = cache_at(root / ".cache")
    files = site_files(root / "src" / "games", root / "static", cache)
    cache.trim()
    site.parent.mkdir(parents=True, exist_ok=True)
    # Beside the site, so that the swap at the end is two renames on one disk.
    with scratch_in(site.parent, ".site-") as scratch:
        new = Path(scratch, "new")
        for name, data in files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(data)
        if site.exists():
            site.rename(Path(scratch, "old"))
        new.rename(site)


class Games:
    """The Python of src/games. What the cache has seen before is not even parsed."""

    def __init__(self, folder: Path, cache: Cache) -> None:
        self.files, self.cache = read_modules(folder), cache
        self.sums = [file.checksum for file in self.files]
        pages = [file for file in self.files if re.fullmatch(r"games\.[^.]+\.page", file.name)]
        self.pages = {page.name.split(".")[1]: page for page in pages}
        self.program = Program(
            cache.one("games", self.sums, lambda: compile_program(self.needed(), cache).sources)
        )

    def needed(self) -> list[Module]:
        starts = [page.name for page in self.pages.values()]
        return needed_by([*starts, STARTER, offline.REGISTRAR, offline.WORKER], self.files)

    def tables(self) -> Tables:
        return self.cache.one("words", self.sums, lambda: word_tables(self.needed()))

    def scripts(self) -> dict[str, Scripts]:
        program, entries = self.program, {}
        for game, page in self.pages.items():
            if page.name not in program.startable:
                cause = "there is no function `start` for the page to call"
                raise ParlourError(f"{page.path}:1: {cause}")
            entries[game] = [page.name, *sorted(program.startable & {STARTER, offline.REGISTRAR})]
        return self.cache.each(
            "scripts",
            {game: program.within_reach(entries[game]) for game in entries},
            lambda games: {game: page_scripts(program, game, entries[game]) for game in games},
        )


def update_translations(root: Path, new: list[str]) -> dict[Path, int]:
    """Bring each catalogue up to date, and make the `new` ones. Gives what each has yet to say."""
    games = root / "src" / "games"
    tables = word_tables(read_modules(games))
    words = [
        *notice.WORDS.values(),
        *(word for table in tables.values() for word in table.values()),
    ]
    paths = {*games.glob("locale/[!.]*.po"), *(games / "locale" / f"{code}.po" for code in new)}
    return {path: bring_up_to_date(path, words) for path in sorted(paths)}


def site_files(games: Path, static: Path, cache: Cache | None = None) -> dict[str, bytes]:
    # What is quick to check comes before the compiler.
    written = pages(static)
    sheets = {name: css + notice.STYLE for name, css in style_sheets(static).items()}
    copied = plain_files(static)
    languages = read_languages(games / "locale")
    made = Games(games, cache or cache_at())
    program, tables, linked = made.program, made.tables(), made.scripts()
    texts = {licence.FILE: licence.transcrypt_licence(), **sheets}
    for each in linked.values():
        texts |= each.files
    by_game = {markup.game_of(html): html for html in map(compact_html, written.values())}
    titles = title_words({game: by_game[game] for game in by_game if game in linked}, tables)
    for name, page in written.items():
        game = markup.game_of(compact_html(page))
        if game in linked:
            check_page(page, {*titles, *spoken(game, linked[game].first_load, tables)})
            words = PageWords(game, spoken(game, linked[game].reached, tables), titles, languages)
            texts |= page_files(name, page, linked[game], words, languages, sheets, copied)
        elif game and f"{game}.js" not in copied:
            line = next((line for line in page if f"{game}.js" in line.text), page[0])
            raise line.fault(f"there is no src/games/{game}/page.py to make {game}.js of")
        else:
            texts[name] = compact_html(page)
    return offline.with_worker(program, copied | {n: text.encode() for n, text in texts.items()})


def page_files(
    name: str,
    page: list[Line],
    code: Scripts,
    words: PageWords,
    languages: list[Language],
    sheets: dict[str, str],
    copied: dict[str, bytes],
) -> dict[str, str]:
    """The page with its translations, and the template of its copies if it makes any."""
    html = markup.with_head(compact_html(page), words.index())
    files = words.files()
    if standalone.USER in code.reached:
        copy = markup.with_notice(html, notice.notice(languages, is_copy=True) + words.inside())
        template = standalone.template(copy, sheets, copied, code.in_one)
        address = f"templates/{code.game}.{digest(template)}.js"
        files[address] = template
        html = markup.with_head(html, f'<meta name="template-{code.game}" content="{address}"/>\n')
    html = markup.with_notice(html, notice.notice(languages, is_copy=False))
    html = markup.with_module(html, code.first_module, code.constants)
    return files | {name: markup.with_versions(html, sheets)}


def plain_files(static: Path) -> dict[str, bytes]:
    """All that is shipped as it is."""
    files = {}
    for path in sorted(static.rglob("*")):
        steps = path.relative_to(static).parts
        litter = any(
            step.startswith(".") or step.endswith("~") or step == "parts" for step in steps
        )
        built = len(steps) == 1 and path.suffix in (".html", ".css")
        if path.is_file() and not litter and not built:
            files["/".join(steps)] = path.read_bytes()
    return files
