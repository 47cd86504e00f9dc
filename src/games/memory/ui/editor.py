"""Naming, saving, editing and deleting the player's own decks."""

from games.memory.decks import Deck
from games.memory.rules import FEWEST_PAIRS
from games.memory.ui.forms import PhotoForm, WordForm
from games.memory.ui.shelf import Shelf
from games.memory.wordlist import LONGEST_WORD, write_words
from games.typed import length, tidy
from games.web.address import random_text
from games.web.browser import Action, Element, window
from games.web.dom import clone, element, find, find_in, on_click
from games.web.language import say


class Editor:
    """A `form` is "deck" for words or "photo": the start of its elements' ids."""

    def __init__(self, shelf: Shelf, deal: Action) -> None:
        self.shelf = shelf
        self.deal = deal
        self.words = WordForm()
        self.photos = PhotoForm()
        self.editing = {"deck": "", "photo": ""}  # the id of the deck that each form will replace
        self.is_saving = False
        on_click("#use-deck", self.use_words)
        on_click("#use-photos", self.use_photos)
        on_click("#deck-cancel", lambda: self.cancel("deck"))
        on_click("#photo-cancel", lambda: self.cancel("photo"))
        window.addEventListener("storage", lambda event: self.draw(find("#deck").value))

    def draw(self, chosen: str) -> None:
        """List the decks, and choose this one in the settings."""
        find("#deck").replaceChildren(find("#deck").firstElementChild)
        find("#decks").replaceChildren()
        for deck in self.shelf.decks():
            option = element("option", deck.title)
            option.value = deck.id
            find("#deck").appendChild(option)
            find("#decks").appendChild(self.row(deck))
        find("#deck").value = self.shelf.find(chosen).id

    def row(self, deck: Deck) -> Element:
        row = clone("#deck-row")
        find_in(row, "bdi").textContent = deck.title
        find_in(row, "small").textContent = say("unit-pairs", deck.size())
        for action in ["edit", "delete"]:
            find_in(row, f".{action}").setAttribute("aria-label", f"{say(action)}: {deck.title}")
        find_in(row, ".edit").addEventListener("click", lambda event: self.edit(deck))
        find_in(row, ".delete").addEventListener("click", lambda event: self.remove(deck))
        return row

    async def edit(self, deck: Deck) -> None:
        form = "photo" if deck.photos > 0 else "deck"
        if deck.photos > 0:
            self.photos.fill(await self.shelf.photos(deck))
        else:
            self.words.fill(write_words(deck.words))
        self.set_editing(form, deck.id)
        find(f"#{form}-name").value = deck.title
        find("#photo-files" if deck.photos > 0 else "#deck-text").focus()

    def set_editing(self, form: str, id: str) -> None:
        self.editing[form] = id
        find(f"#{form}-cancel").hidden = id == ""

    def cancel(self, form: str) -> None:
        """What the form holds stays, to be saved as a new deck."""
        find(f"#{form}-name").value = ""
        find(f"#{form}-name").focus()
        self.set_editing(form, "")

    async def remove(self, deck: Deck) -> None:
        if window.confirm(say("delete-sure", deck.title)):
            find("#own-title").focus()
            await self.shelf.remove(deck.id)
            self.draw(find("#deck").value)

    async def use_words(self) -> None:
        words = self.words.read(True)
        if len(words) > 0:
            await self.use("deck", words, [])

    async def use_photos(self) -> None:
        enough = len(self.photos.photos) >= FEWEST_PAIRS
        find("#photo-notice").textContent = "" if enough else say("too-few", FEWEST_PAIRS)
        if enough:
            await self.use("photo", [], list(self.photos.photos))

    async def use(self, form: str, words: list[str], photos: list[str]) -> None:
        title = tidy(find(f"#{form}-name").value)
        if length(title) > LONGEST_WORD:
            find(f"#{form}-notice").textContent = say("long-name", LONGEST_WORD)
            return
        if title == "":
            title = self.free_title(say("photos" if form == "photo" else "words"), words)
        replaced = [self.editing[form]] if self.editing[form] != "" else []
        for other in self.shelf.decks():
            if other.title == title and other.id not in replaced:
                if not other.has_words(words) and not window.confirm(say("replace-sure", title)):
                    return
                replaced.append(other.id)
        if self.is_saving:
            return  # A double click, while the photos are still being written.
        self.is_saving = True
        # Always a new id, so that a game under way in another tab never gets other photos.
        deck = Deck(random_text(), title, words, len(photos))
        kept = await self.shelf.keep(deck, photos, replaced)
        self.is_saving = False
        self.set_editing(form, "")
        self.draw(deck.id)
        self.deal()
        find("#notice").textContent = "" if kept else say("deck-not-kept")
        find('.card[tabindex="0"]').focus({"preventScroll": True})
        find(".glava").scrollIntoView({"block": "nearest"})

    def free_title(self, stem: str, words: list[str]) -> str:
        """For a deck without a name: its own if it is saved already, otherwise an unused one."""
        decks = self.shelf.decks()
        for deck in decks:
            if deck.has_words(words):
                return deck.title
        number = 1
        while f"{stem} {number}" in [deck.title for deck in decks]:
            number += 1
        return f"{stem} {number}"
