"""The library on the page: its decks in the menu, and the lists of the decks screen."""

from collections.abc import Callable

from games.decks.deck import Deck
from games.decks.earlier import earlier_decks, earlier_keys
from games.decks.labels import Label
from games.decks.placing import keep_given
from games.decks.ui.device import device_library
from games.decks.ui.host import DeckPage
from games.decks.ui.news import hide_news, offer, show_news
from games.web.browser import Action, Element
from games.web.dates import sortable
from games.web.dom import attribute, clone, find, find_in, option, set_text
from games.web.language import say
from games.web.storage import is_persistent


class Row:
    """`kind` is "saved", "held", "draft" or "earlier", and `key` what its buttons act on."""

    def __init__(self, kind: str, key: str, title: str, detail: str) -> None:
        self.kind = kind
        self.key = key
        self.title = title
        self.detail = detail
        self.stamp = f"{kind} {key} {detail} {title}"


class Listing:
    def __init__(self, page: DeckPage) -> None:
        self.page = page
        self.library = device_library()
        self.open_draft = ""  # The key of the draft in the form, which is not listed.
        self.versions = self.current_versions()
        # The editor sets these once it is there.
        self.on_played: Callable[[Deck], None] = lambda deck: None
        self.on_stored: Action = lambda: None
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
        decks = [self.deck_row(label) for label in library.listed()]
        chosen = find("#deck").value
        for stray in find("#deck").querySelectorAll(".stray"):
            if stray.value in self.versions:
                stray.remove()
        redraw(find("#own-decks"), decks, menu_option)
        find("#own-decks").hidden = len(decks) == 0
        find("#deck").value = chosen
        drafts = [draft for draft in library.drafts.every() if draft.key != self.open_draft]
        rows = [Row("draft", draft.key, draft.name(), say("unfinished")) for draft in drafts]
        redraw(find("#decks"), rows + decks, list_item)
        self.draw_earlier()
        trouble = library.trouble()
        set_text(find("#decks-notice"), "" if trouble == "" else say(f"decks-{trouble}"))
        find("#saved").hidden = len(rows + decks) == 0 and find("#earlier").hidden
        _ = self.draw_risk()

    def deck_row(self, label: Label) -> Row:
        size = say("deck-size", label.size)
        if label.id in self.library.held:
            return Row("held", label.id, label.shown, f"{size}, {say('unsaved')}")
        return Row("saved", label.id, label.shown, size)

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


def menu_option(row: Row) -> Element:
    return option(row.key, f"{row.title} ({say('unsaved')})" if row.kind == "held" else row.title)


def list_item(row: Row) -> Element:
    item = clone("#deck-row")
    item.className = row.kind
    find_in(item, "bdi").textContent = row.title or say("photos")
    find_in(item, "small").textContent = row.detail
    for button in item.querySelectorAll("button"):
        if row.kind not in attribute(button, "data-for"):
            button.remove()
        button.value = row.key
        button.setAttribute("aria-label", f"{button.textContent}: {row.title}")
    return item


def redraw(parent: Element, rows: list[Row], make: Callable[[Row], Element]) -> None:
    """Only the nodes that have changed, since there may be hundreds, and one may have the focus."""
    nodes = {attribute(node, "data-stamp"): node for node in parent.children}
    stamps = {row.stamp for row in rows}
    for stamp, node in nodes.items():
        if stamp not in stamps:
            node.remove()
    place: Element | None = parent.firstElementChild
    for row in rows:
        node = nodes[row.stamp] if row.stamp in nodes else make(row)
        node.setAttribute("data-stamp", row.stamp)
        if place is not None and node is place:
            place = place.nextElementSibling
        else:
            parent.insertBefore(node, place)
