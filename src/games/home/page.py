"""The home page. It knows the games only by their addresses and by what they have stored."""

from games.backup.ui.buttons import Backups
from games.home.ui.offline import report_offline
from games.home.ui.rows import WITH_VIEWS, link
from games.home.ui.today import today_rows
from games.home.ui.unfinished import Unfinished
from games.home.words import WORDS
from games.panels.words import FRAME, PANELS
from games.records import Store
from games.results.ledger import Ledger
from games.store.keys import RESULT, keys_named
from games.store.people import Household
from games.web.browser import Element, document, window
from games.web.catalogue import game_titles, languages
from games.web.comfort import offer_comfort
from games.web.dates import sortable
from games.web.dom import attribute, element, find, set_text
from games.web.language import language, reveal, say, speak
from games.web.life import in_slices
from games.web.locales import language_name
from games.web.sound import start_sound
from games.web.storage import local_store, on_other_tab
from games.web.taps import guard_taps
from games.words import COMMON


def start() -> None:
    speak(WORDS, COMMON, PANELS, FRAME)
    guard_taps()
    offer_comfort()
    start_sound()
    find("header nav").replaceChildren(*[language_link(tag) for tag in languages()])
    _ = Page().draw()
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


class Page:
    def __init__(self) -> None:
        self.store = local_store()
        self.people = Household(self.store)
        self.unfinished = Unfinished(self.store, self.draw)
        self.solitaire = Ledger(self.store, "solitaire", [], [])
        Backups(self.draw)
        on_other_tab(lambda key: self.draw())
        document.addEventListener("visibilitychange", lambda event: self.draw())  # A new day?

    async def draw(self) -> None:
        today = sortable(window.Date.now())[:10]
        find("#daily").setAttribute("href", link("solitaire", f"?daily={today}"))
        for game in WITH_VIEWS:
            tile = find(f'.tile[href^="{game}"]')
            query = attribute(tile, "href").removeprefix(f"{game}.html")
            tile.setAttribute("href", link(game, query))
        rows = today_rows(self.people) + await self.unfinished.rows()
        # Only if they differ: the window gets the focus in the middle of a click on one.
        if [each.innerHTML for each in rows] != [it.innerHTML for it in find("#waiting").children]:
            find("#waiting").replaceChildren(*rows)
        document.body.classList.toggle("awaited", len(rows) > 0)
        await self.draw_daily(today)
        find("#backup-why").hidden = len(rows) == 0 and not has_results(self.store)

    async def draw_daily(self, today: str) -> None:
        await in_slices(self.solitaire.keys(), self.solitaire.load)
        own = [it for it in self.solitaire.results() if it.person == self.people.current().id]
        is_won = any([it.texts.get("daily") == today and not it.is_given_up for it in own])
        set_text(find("#daily"), say("daily-won" if is_won else "daily"))


def has_results(store: Store) -> bool:
    games = [key.removeprefix("game-") for key in game_titles()]
    return any([len(keys_named(store, game, RESULT)) > 0 for game in games])
