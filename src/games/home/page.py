"""The home page. It knows the games only by their addresses and by what they have stored."""

from games.backup.ui.buttons import Backups
from games.days import date_of
from games.home.due import due_on
from games.home.ui.offline import report_offline
from games.home.words import WORDS
from games.midend.unfinished import unfinished
from games.panels.view import saved_view
from games.panels.words import FRAME, PANELS
from games.store.keys import RESULT, RESULT_LIST, every_key
from games.store.people import Household
from games.web.address import with_parameter
from games.web.browser import Element, document, window
from games.web.catalogue import languages
from games.web.comfort import offer_comfort
from games.web.dates import sortable, waking_day
from games.web.dom import attribute, clone, element, find, find_in
from games.web.language import has_word, language, reveal, say, speak, with_language
from games.web.locales import language_name
from games.web.share import encode
from games.web.sound import start_sound
from games.web.storage import local_store, on_other_tab
from games.web.taps import guard_taps
from games.words import COMMON

WITH_VIEWS = ["sequence", "memory"]


def start() -> None:
    speak(WORDS, COMMON, PANELS, FRAME)
    guard_taps()
    offer_comfort()
    start_sound()
    find("header nav").replaceChildren(*[language_link(tag) for tag in languages()])
    draw()
    Backups(after_restore)
    on_other_tab(lambda key: draw())
    document.addEventListener("visibilitychange", lambda event: draw())  # It may be a new day.
    reveal()
    _ = report_offline()


def language_link(tag: str) -> Element:
    name = language_name(tag, tag)
    node = element("a", name[:1].upper() + name[1:])
    node.setAttribute("href", f"index.html?lang={tag}")
    node.setAttribute("hreflang", tag)
    node.setAttribute("lang", tag)
    if tag == language():
        node.setAttribute("aria-current", "true")
    return node


async def after_restore() -> None:
    draw()


def draw() -> None:
    store = local_store()
    today = sortable(window.Date.now())[:10]
    find("#daily").setAttribute("href", link("solitaire", f"?daily={today}"))
    for game in WITH_VIEWS:
        find(f'.tile[href^="{game}"]').setAttribute("href", link(game, ""))
    names = {person.id: person.name for person in Household(store).everyone()}
    rows = [
        row(
            play.game,
            play.address,
            say("continue"),
            say(f"game-{play.game}"),
            names.get(play.person, ""),
        )
        for play in unfinished(store)
        if has_word(f"game-{play.game}")
    ]
    for due in due_on(store, date_of(waking_day(window.Date.now()))):
        address = "?" + encode({"deck": due.deck, "person": f"@{due.person}"})
        who = names.get(due.person, "")
        rows.append(row("learn", address, say("due", due.words), due.title, who))
    find("#backup-why").hidden = not any(
        [key.kind in (RESULT, RESULT_LIST) for key in every_key(store)]
    )
    find("#waiting").replaceChildren(*rows)
    document.body.classList.toggle("awaited", len(rows) > 0)


def link(game: str, rest: str) -> str:
    """The rest comes from storage, so it may only add a query or a fragment."""
    address = f"{game}.html{rest if rest[:1] in ('?', '#') else ''}"
    if game in WITH_VIEWS:
        address = with_parameter(address, "view", saved_view() or "large")
    return with_language(address)


def row(game: str, rest: str, action: str, what: str, who: str) -> Element:
    node = clone("#waiting-row")
    find_in(node, "a").setAttribute("href", link(game, rest))
    for picture in document.querySelectorAll(f'.tile[href^="{game}.html"] img'):
        find_in(node, "img").setAttribute("src", attribute(picture, "src"))
    find_in(node, "b").textContent = action
    find_in(node, "span").textContent = what if who == "" else f"{what} · {who}"
    return node
