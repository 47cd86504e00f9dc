"""The decks that this page has at hand, saved or not, and the lists that show them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

from games.decks.deck import Deck
from games.decks.shelf import Label, Shelf, label_for
from games.decks.ui.words import SHELF_WORDS
from games.web.album import is_persistent, load_album
from games.web.browser import Element
from games.web.dom import attribute, clone, element, find, find_in, set_text
from games.web.language import learn, say
from games.web.storage import local_store


def start() -> type[OwnDecks]:
    learn(SHELF_WORDS)
    return OwnDecks


class OwnDecks:
    """The three functions are the game's: which deck is on the board, deal this one, and
    this id now means another deck or none."""

    def __init__(
        self,
        on_board: Callable[[], Deck],
        play: Callable[[Deck], object],
        changed: Callable[[str], object],
    ) -> None:
        self.on_board = on_board
        self.play = play
        self.changed = changed
        self.shelf = Shelf(local_store())
        self.unsaved: list[Deck] = []  # From a link or a game file, or refused by the storage.
        self.unsaved_photos: dict[str, str] = {}
        self.given = ""  # The id of the deck that came with the page, until it is kept.
        self.has_asked = False  # Whether the browser was asked to keep the storage for good.
        self.last_read: Deck | None = None
        find("#decks-risk").textContent = say("decks-risk")
        self.draw()

    def labels(self) -> list[Label]:
        ids = [deck.id for deck in self.unsaved]
        labels = [label for label in self.shelf.labels if label.id not in ids]
        labels.extend([label_for(deck, 0) for deck in self.unsaved])
        return labels

    def is_unsaved(self, id: str) -> bool:
        return any([deck.id == id for deck in self.unsaved])

    def find(self, id: str) -> Deck | None:
        for deck in self.unsaved:
            if deck.id == id:
                return deck
        if self.shelf.label(id) is None:
            return None
        if self.last_read is None or self.last_read.id != id:
            self.last_read = self.shelf.deck(id)
            self.draw_trouble()
        return self.last_read

    def first_title(self, id: str) -> str:
        label = self.shelf.label(id)
        return "" if label is None else label.first_title

    async def photos(self, deck: Deck) -> dict[str, str] | None:
        """By key, without those that are gone. None if the database has failed this time."""
        found = {}
        for key in deck.photo_keys():
            if key in self.unsaved_photos:
                found[key] = self.unsaved_photos[key]
            elif key not in found:
                album = key.split("/")[0]
                photos = await load_album(album)
                if photos is None:
                    return None
                for index, photo in enumerate(photos):
                    found[f"{album}/{index}"] = photo
        return found

    def hold(self, deck: Deck, photos: dict[str, str]) -> None:
        """For as long as the page is open."""
        self.let_go(deck.id)
        self.unsaved.append(deck)
        self.unsaved_photos.update(photos)

    def let_go(self, id: str) -> None:
        self.unsaved = [deck for deck in self.unsaved if deck.id != id]
        self.last_read = None

    def follow_other_tabs(self) -> None:
        ids = self.shelf.refresh()
        if len(ids) > 0:
            self.last_read = None
            self.tell(ids)

    def tell(self, ids: list[str]) -> None:
        self.draw()
        for id in ids:
            self.changed(id)

    def draw(self) -> None:
        labels = self.labels()
        chosen = find("#deck").value
        redraw(find("#own-decks"), labels, self.stamp, self.option)
        find("#own-decks").setAttribute("label", say("own"))
        find("#own-decks").hidden = len(labels) == 0
        find("#deck").value = chosen
        listed = [label for label in labels if label.id != self.given]
        redraw(find("#decks"), listed, self.stamp, self.row)
        self.draw_trouble()
        _ = self.draw_risk(False)

    def stamp(self, label: Label) -> str:
        return f"{label.id} {label.size} {self.is_unsaved(label.id)} {label.title}"

    def option(self, label: Label) -> Element:
        is_marked = self.is_unsaved(label.id)
        option = element(
            "option", f"{label.title} ({say('unsaved')})" if is_marked else label.title
        )
        option.value = label.id
        return option

    def row(self, label: Label) -> Element:
        row = clone("#deck-row")
        find_in(row, "bdi").textContent = label.title
        find_in(row, "small").textContent = say("unit-pairs", label.size)
        find_in(row, "em").hidden = not self.is_unsaved(label.id)
        for button in row.querySelectorAll("button"):
            button.value = label.id
            button.setAttribute("aria-label", f"{button.textContent}: {label.title}")
        return row

    def draw_trouble(self) -> None:
        trouble = self.shelf.trouble()
        set_text(find("#decks-notice"), "" if trouble == "" else say(f"decks-{trouble}"))

    async def draw_risk(self, may_ask: bool) -> None:
        is_safe = len(self.shelf.labels) == 0 or await is_persistent(may_ask)
        find("#decks-risk").hidden = is_safe


def redraw(
    parent: Element,
    labels: list[Label],
    stamp: Callable[[Label], str],
    make: Callable[[Label], Element],
) -> None:
    """Only the nodes of decks that have changed, since there may be hundreds."""
    stamps = [stamp(label) for label in labels]
    for node in list(parent.children):
        if attribute(node, "data-stamp") not in stamps:
            node.remove()
    place: Element | None = parent.firstElementChild
    for index, label in enumerate(labels):
        if place is not None and attribute(place, "data-stamp") == stamps[index]:
            place = place.nextElementSibling
        else:
            node = make(label)
            node.setAttribute("data-stamp", stamps[index])
            parent.insertBefore(node, place)
    while len(parent.children) > len(labels):
        parent.lastElementChild.remove()
