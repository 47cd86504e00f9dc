"""The library on the page: its decks in the menu, and the lists of the decks screen."""

from collections.abc import Callable

from games.decks.deck import Deck
from games.decks.earlier import earlier_decks, earlier_keys
from games.decks.folders import by_folder
from games.decks.labels import Label
from games.decks.placing import keep_given
from games.decks.ui.device import device_library
from games.decks.ui.host import DeckPage
from games.decks.ui.news import hide_news, offer, show_news
from games.decks.ui.rows import Row, list_item, menu_option, redraw
from games.web.browser import Action
from games.web.dates import sortable
from games.web.dom import find, set_text
from games.web.language import say
from games.web.storage import is_persistent


class Listing:
    def __init__(self, page: DeckPage) -> None:
        self.page = page
        self.library = device_library()
        self.open_draft = ""  # The key of the draft in the form, which is not listed.
        self.versions = self.current_versions()
        # The editor sets these once it is there.
        self.on_played: Callable[[Deck], None] = lambda deck: None
        self.on_stored: Action = lambda: None
        self.on_drawn: Action = lambda: None
        self.arrange: Callable[[list[Row]], list[Row]] = lambda rows: rows
        find("#own-decks").setAttribute("label", say("own"))
        find("#earlier").addEventListener("toggle", lambda event: self.draw())
        self.draw()

    def current_versions(self) -> dict[str, int]:
        return {label.id: label.saved for label in self.library.listed()}

    def follow(self, but: str = "") -> None:
        """Draw the library as it is now, and tell the page which decks have changed."""
        self.library.refresh()
        before = self.versions
        self.versions = self.current_versions()
        self.draw()
        for id in {**before, **self.versions}:
            if id != but and before.get(id, -1) != self.versions.get(id, -1):
                self.page.on_change(id)

    def play(self, deck: Deck) -> None:
        self.follow(deck.id)
        hide_news()
        self.page.on_play(deck)

    def first_title(self, id: str) -> str:
        """A link's deck has never had another."""
        label = self.library.label(id)
        given = self.library.find(id) if id == self.library.given else None
        return given.title if given is not None else "" if label is None else label.first_title

    async def keep_given(self) -> bool:
        id = self.library.given
        is_kept = await keep_given(self.library)
        self.follow(id)
        hide_news()
        if not is_kept:
            show_news(say("deck-not-kept"))
            offer("keep-deck", self.keep_given)
        return is_kept

    def draw(self) -> None:
        library = self.library
        folders = by_folder(library.store, library.listed())
        decks = [self.deck_row(label, name) for name, labels in folders for label in labels]
        chosen = find("#deck").value
        for stray in find("#deck").querySelectorAll(".stray"):
            if stray.value in self.versions:
                stray.remove()
        redraw(find("#own-decks"), decks, menu_option)
        find("#own-decks").hidden = len(decks) == 0
        find("#deck").value = chosen
        drafts = [draft for draft in library.drafts.every() if draft.key != self.open_draft]
        rows = [Row("draft", draft.key, draft.name(), say("unfinished")) for draft in drafts]
        redraw(find("#decks"), rows + self.arrange(decks), list_item)
        self.on_drawn()
        self.draw_earlier()
        trouble = library.trouble()
        set_text(find("#decks-notice"), "" if trouble == "" else say(f"decks-{trouble}"))
        find("#saved").hidden = len(rows + decks) == 0 and find("#earlier").hidden
        _ = self.draw_risk()

    def deck_row(self, label: Label, folder: str) -> Row:
        size = say("deck-size", label.size)
        if label.id in self.library.held:
            return Row("held", label.id, label.shown, f"{size}, {say('unsaved')}", folder)
        return Row("saved", label.id, label.shown, size, folder)

    def draw_earlier(self) -> None:
        """They are read only while their list is open."""
        store = self.library.store
        find("#earlier").hidden = len(earlier_keys(store)) == 0
        rows = []
        for old in earlier_decks(store) if find("#earlier").hasAttribute("open") else []:
            detail = f"{say('deck-size', old.deck.size())}, {sortable(old.time)[:16]}"
            rows.append(Row("earlier", old.key, old.deck.title, detail))
        redraw(find("#earlier-decks"), rows, list_item)

    async def draw_risk(self) -> None:
        is_safe = len(self.library.labels) == 0 or await is_persistent(False)
        find("#decks-risk").hidden = is_safe
