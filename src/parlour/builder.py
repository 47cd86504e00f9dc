"""Turn src/games and static/ into a site."""

from html import escape
from pathlib import Path

from parlour.cache import Cache, cache_at
from parlour.compile.source import read_modules
from parlour.faults import Faults
from parlour.scratch import scratch_in
from parlour.site import licence, markup, notice, offline, standalone
from parlour.site.assets import Line, compact_html, pages, style_sheets
from parlour.site.bundle import Scripts, digest
from parlour.site.catalogues import Language, bring_up_to_date, read_languages
from parlour.site.games import Games, marked_scripts
from parlour.site.languages import PageWords, spoken, title_words
from parlour.site.words import check_page, check_words, word_tables


def build(root: Path, site: Path, debug: bool = False, address: str = "") -> None:
    """Replace `site` with a new build, whose links lead to the `address` if it is opened from disk.
    A failure leaves the old one in place."""
    cache = cache_at(root / ".cache")
    files = site_files(root / "src" / "games", root / "static", cache, debug, address)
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


def update_translations(root: Path, new: list[str]) -> dict[Path, int]:
    """Bring each catalogue up to date, and make the `new` ones. Gives what each has yet to say."""
    games = root / "src" / "games"
    files, faults = read_modules(games), Faults()
    for file in files:  # Or the words of an unreadable table would leave the catalogues.
        for line, reason, _ in file.readable.faults:
            faults.note(file.path, line, reason)
    check_words(files, faults)
    faults.refuse_any()
    tables = word_tables(files)
    words = [
        *notice.WORDS.values(),
        *(word for table in tables.values() for word in table.values()),
    ]
    paths = {*games.glob("locale/[!.]*.po"), *(games / "locale" / f"{code}.po" for code in new)}
    return {path: bring_up_to_date(path, words) for path in sorted(paths)}


def site_files(
    games: Path, static: Path, cache: Cache, debug: bool, address: str = ""
) -> dict[str, bytes]:
    faults, made = Faults(), Games(games, cache)
    linked = faults.attempt(lambda: made.scripts(debug)) or {}
    faults.attempt(made.check)
    languages = faults.attempt(lambda: read_languages(games / "locale")) or []
    written, copied = pages(static, faults), plain_files(static)
    sheets = {name: css + notice.STYLE for name, css in style_sheets(static, faults).items()}
    check_pages(written, copied, made, linked, faults)
    faults.refuse_any()

    tables = made.tables()
    texts = {licence.FILE: licence.transcrypt_licence(), **sheets}
    for each in linked.values():
        texts |= each.files
    by_game = {markup.game_of(html): html for html in map(compact_html, written.values())}
    titles = title_words({game: by_game[game] for game in by_game if game in linked}, tables)
    for name, page in written.items():
        if (game := markup.game_of(compact_html(page))) in linked:
            words = PageWords(game, spoken(game, linked[game].reached, tables), titles, languages)
            texts |= page_files(name, page, linked[game], words, languages, sheets, copied)
            if address != "" and 'id="site-address"' in texts[name]:
                meta = f'<meta name="site-address" content="{escape(address)}"/>\n'
                texts[name] = markup.with_head(texts[name], meta)
        else:
            texts[name] = compact_html(page)
    files = copied | {name: text.encode() for name, text in texts.items()}
    marked = marked_scripts(linked)
    if offline.WORKER in made.program.startable:
        files, marked[offline.FILE] = offline.with_worker(made.program, files, debug)
    return files | made.maps(marked) if debug else files


def check_pages(
    written: dict[str, list[Line]],
    copied: dict[str, bytes],
    made: Games,
    linked: dict[str, Scripts],
    faults: Faults,
) -> None:
    """Does each have the script and the words that it names?"""
    games = {name: markup.game_of(compact_html(page)) for name, page in written.items()}
    titles = {f"game-{game}" for game in games.values() if game in made.pages}
    tables = made.tables()
    for name, page in written.items():
        game = games[name]
        if game in linked:
            known = spoken(game, linked[game].first_load, tables)
            check_page(name, page, {*titles, *known}, faults)
        elif game in made.pages:
            check_page(name, page, titles | made.possible_keys(game), faults)
        elif game and f"{game}.js" not in copied:
            line = next((line for line in page if f"{game}.js" in line.text), page[0])
            cause = f"there is no src/games/{game}/page.py to make {game}.js of"
            faults.note(line.path, line.number, cause)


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
