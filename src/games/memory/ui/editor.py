"""Naming, saving, editing and deleting the player's own decks."""

from games.chance import Chance
from games.memory.decks import Deck
from games.memory.rules import FEWEST_PAIRS
from games.memory.ui.forms import PhotoForm, fill_words, read_words
from games.memory.ui.keeping import keep, photos_of, remove
from games.memory.ui.own import OwnDecks
from games.memory.wordlist import LONGEST_WORD, WordList, excerpt, write_words
from games.typed import length, tidy
from games.web.address import fragment_parameter, random_text
from games.web.browser import Event, window
from games.web.dom import find
from games.web.language import say


class Editor:
    """A `form` is "deck" for words or "photo": the start of its elements' ids."""

    def __init__(self) -> None:
        self.photos = PhotoForm()
        self.editing = {"deck": "", "photo": ""}  # the id of the deck that each form will replace
        self.is_saving = False

    async def on_event(self, own: OwnDecks, event: Event) -> None:
        if event.js_type == "input" and event.target.matches("#deck-text, #deck-header"):
            read_words(False)
        button = event.target.closest("button")
        if event.js_type != "click" or button is None:
            return
        if button.id == "use-deck":
            await self.use_words(own)
        elif button.id == "use-photos":
            await self.use_photos(own)
        elif button.id.endswith("-cancel"):
            self.cancel(button.id.split("-")[0])
        elif button.matches(".edit"):
            await self.edit(own, own.shelf.find(button.value))
        elif button.matches(".delete"):
            await self.remove(own, own.shelf.find(button.value))
        else:
            self.photos.remove(button)

    def linked_deck(self) -> Deck | None:
        text = fragment_parameter("deck")
        found = WordList(text, False)
        if len(found.problems) > 0 or fragment_parameter("check") not in ("", checksum(text)):
            find("#notice").textContent = say("bad-link")
            return None
        title = excerpt(fragment_parameter("name"))
        return Deck("link", title if title != "" else say("words"), found.words, 0)

    async def stored_photos(self, own: OwnDecks, deck: Deck) -> list[str]:
        return await photos_of(own.shelf, deck)

    def link_fragment(self, deck: Deck) -> dict[str, str]:
        """The check comes first, so that a link that was cut short still has it."""
        text = write_words(deck.words)
        return {"check": checksum(text), "name": deck.title, "deck": text} if text != "" else {}

    async def edit(self, own: OwnDecks, deck: Deck) -> None:
        form = "photo" if deck.photos > 0 else "deck"
        if self.is_unsaved(own, form) and not window.confirm(say("discard-sure")):
            return
        if deck.photos > 0:
            self.photos.fill(await photos_of(own.shelf, deck))
        else:
            fill_words(write_words(deck.words))
        self.set_editing(form, deck.id)
        find(f"#{form}-name").value = deck.title
        find("#photo-files" if deck.photos > 0 else "#deck-text").focus()

    def is_unsaved(self, own: OwnDecks, form: str) -> bool:
        if form == "photo":
            return self.photos.is_changed
        words = read_words(False)
        is_saved = any([deck.has_words(words) for deck in own.shelf.decks()])
        return tidy(find("#deck-text").value) != "" and not is_saved

    def set_editing(self, form: str, id: str) -> None:
        self.editing[form] = id
        find(f"#{form}-cancel").hidden = id == ""

    def cancel(self, form: str) -> None:
        """What the form holds stays, to be saved as a new deck."""
        find(f"#{form}-name").value = ""
        find(f"#{form}-name").focus()
        self.set_editing(form, "")

    async def remove(self, own: OwnDecks, deck: Deck) -> None:
        if window.confirm(say("delete-sure", deck.title)):
            find("#own-title").focus()
            await remove(own.shelf, deck.id)
            own.draw(find("#deck").value)

    async def use_words(self, own: OwnDecks) -> None:
        words = read_words(True)
        if len(words) > 0:
            await self.use(own, "deck", words, [])

    async def use_photos(self, own: OwnDecks) -> None:
        enough = len(self.photos.photos) >= FEWEST_PAIRS
        find("#photo-notice").textContent = "" if enough else say("too-few", FEWEST_PAIRS)
        if enough:
            await self.use(own, "photo", [], list(self.photos.photos))

    async def use(self, own: OwnDecks, form: str, words: list[str], photos: list[str]) -> None:
        title = tidy(find(f"#{form}-name").value)
        if length(title) > LONGEST_WORD:
            find(f"#{form}-notice").textContent = say("long-name", LONGEST_WORD)
            return
        if title == "":
            title = free_title(
                own.shelf.decks(), say("photos" if form == "photo" else "words"), words
            )
        replaced = [self.editing[form]] if self.editing[form] != "" else []
        for other in own.shelf.decks():
            if other.title == title and other.id not in replaced:
                if not other.has_words(words) and not window.confirm(say("replace-sure", title)):
                    return
                replaced.append(other.id)
        if self.is_saving:
            return  # A double click, while the photos are still being written.
        self.is_saving = True
        # Always a new id, so that a game under way in another tab never gets other photos.
        deck = Deck(random_text(), title, words, len(photos))
        kept = await keep(own.shelf, deck, photos, replaced)
        self.is_saving = False
        self.set_editing(form, "")
        # The next deck must not inherit this one's photos, or lose a pair to its header row.
        if form == "photo":
            self.photos.fill([])
            find("#photo-name").value = ""
        elif find("#deck-header").checked:
            fill_words(write_words(words))
        own.draw(deck.id)
        own.deal()
        find("#notice").textContent = "" if kept else say("deck-not-kept")
        find('.card[tabindex="0"]').focus({"preventScroll": True})
        find(".glava").scrollIntoView({"block": "nearest"})


def checksum(text: str) -> str:
    return str(Chance(text).below(1000000))


def free_title(decks: list[Deck], stem: str, words: list[str]) -> str:
    """For a deck without a name: its own if it is saved already, otherwise an unused one."""
    for deck in decks:
        if deck.has_words(words):
            return deck.title
    number = 1
    while f"{stem} {number}" in [deck.title for deck in decks]:
        number += 1
    return f"{stem} {number}"
