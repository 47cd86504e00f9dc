"""What the buttons of the decks screen do."""

from games.decks.deck import Deck
from games.decks.earlier import earlier_decks, earlier_keys
from games.decks.file import Bundle
from games.decks.placing import NEWER, OLDER, add, bring_back
from games.decks.ui.editor.files import Files
from games.decks.ui.editor.form import Form
from games.decks.ui.editor.shelf import Shelf
from games.decks.ui.export.files import Export
from games.decks.ui.given import Arrival
from games.decks.ui.listing import Listing
from games.decks.ui.news import offer, show_news
from games.web.browser import Element, Event, window
from games.web.dom import announce, find, find_in, on_each, set_each, set_text
from games.web.language import say

WAYS = {"save-game": "game", "save-deck": "deck", "print": "paper"}


def start(listing: Listing) -> "Editor":
    return Editor(listing)


class Editor:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.library = listing.library
        self.export = Export(self.library, listing.page)
        self.form = Form(listing)
        self.files = Files(self.form, self.open_deck)
        self.is_busy = False
        self.arrival = Arrival(listing)
        Shelf(listing, self.add, tell)
        listing.on_played = self.form.give_way_to
        listing.on_stored = self.form.follow
        on_each("#own, #ways-out, .other-page, #share-file", "click", self.on_click)
        for kind in ("input", "change"):
            find("#own").addEventListener(kind, self.on_input)
        find("#deck-name").addEventListener("keydown", save_on_enter)

    async def on_click(self, event: Event) -> None:
        button = event.target.closest("button")
        if button is not None:
            await self.press(button)

    async def on_input(self, event: Event) -> None:
        control = event.target
        is_typed = not control.matches("select, [type=checkbox], [type=file]")
        if event.js_type != ("input" if is_typed else "change"):
            return
        if control.matches("[type=file]"):
            await self.files.take_from(control)
        elif control.matches("#deck-form *"):
            self.form.on_input(control)

    async def press(self, button: Element) -> None:
        if button.matches("#word-form *, #photo-form *"):
            self.form.press(button)
        elif not self.is_busy:  # A double click, while photos are still being written.
            self.is_busy = True
            try:
                await self.files.are_in()
                await self.act(button)
            finally:
                self.is_busy = False

    async def act(self, button: Element) -> None:
        key = button.value
        if button.id in ("use-deck", "save-as-new"):
            await self.save(button.id == "save-as-new")
        elif button.id == "erase-earlier":
            await self.erase_earlier()
        elif button.id == "deck-new":
            self.form.start_anew()
            find("#deck-text").focus()
        elif button.id in WAYS:
            deck = await self.form.deck_on_show()
            said = "" if deck is None else await self.export.send(deck, WAYS[button.id])
            set_text(find("#out-notice"), said)
        elif button.id == "share-file":
            set_each("#share-notice", await self.export.send(self.listing.page.current(), "game"))
        elif button.matches(".other-page"):
            await self.go_over(self.listing.page.current() if key == "" else self.library.find(key))
        elif button.matches(".play"):
            self.play(self.library.find(key))
        elif button.matches(".edit"):
            await self.form.edit(key)
        elif button.matches(".bring-back"):
            await self.bring_back(key)
        elif button.matches(".delete"):
            await self.delete(button)

    def play(self, deck: Deck | None) -> None:
        if deck is None:
            self.listing.draw()
        else:
            self.listing.page.show_screen("play")
            self.listing.play(deck)

    async def go_over(self, deck: Deck | None) -> None:
        if deck is not None:
            window.location.href = await self.export.address(deck, self.listing.page.other_name)

    async def save(self, is_new: bool) -> None:
        saving = await self.form.saving() if await self.form.words.settle() else None
        if saving is None:
            return
        if is_new:
            saving.make_new()
        deck = saving.bundle.deck
        if saving.needs_consent() and not window.confirm(say("replace-sure", deck.title)):
            return
        replaced = self.library.saved(saving.namesake or deck.id)
        is_saved = await saving.carry_out(self.form.draft.key)
        if not is_saved and await self.make_room():
            is_saved = await saving.carry_out(self.form.draft.key)
        sentences = list(self.form.pictures.notes)  # Of photos that were refused.
        self.form.on_saved(deck, is_saved)
        self.play(deck)
        sentences.extend([say("some-out")] if self.form.words.has_doubts() else [])
        earlier = [] if replaced is None else earlier_decks(self.library.store, replaced.id)
        is_over = is_saved and replaced is not None and replaced.record() != deck.record()
        if not is_saved:
            sentences.insert(0, say("deck-not-kept"))
        elif is_over and len(earlier) > 0:
            sentences.insert(0, say("saved-over", earlier[0].deck.title))
        if len(sentences) > 0:
            show_news(" ".join(sentences))
        if is_over and len(earlier) > 0:
            offer("undo-save", lambda: self.take_back(earlier[0].key))
        if self.form.words.has_doubts():
            offer("see-notes", self.see_notes)

    async def make_room(self) -> bool:
        count = len(earlier_keys(self.library.store))
        is_agreed = count > 0 and window.confirm(
            f"{say('room-needed')} {say('erase-all-sure', count)}"
        )
        if is_agreed:
            await self.library.forget_all()
        return is_agreed

    async def erase_earlier(self) -> None:
        if window.confirm(say("erase-all-sure", len(earlier_keys(self.library.store)))):
            await self.library.forget_all()
            self.listing.follow()
            tell(say("erased-all"))

    def see_notes(self) -> None:
        self.listing.page.show_screen("decks")
        find("#deck-notice").focus()

    async def take_back(self, key: str) -> None:
        deck = await bring_back(self.library, key)
        if deck is not None and self.form.draft.editing == deck.id:
            self.form.start_anew()  # Or a game file would get the version that was taken back.
        self.play(deck)
        show_news(say("no-room") if deck is None else say("taken-back", deck.title))

    async def bring_back(self, key: str) -> None:
        deck = await bring_back(self.library, key)
        self.listing.follow()
        tell(say("no-room") if deck is None else say("taken-back", deck.title))

    async def delete(self, button: Element) -> None:
        """Only a saved deck can be brought back."""
        key = button.value
        title = find_in(button.parentElement, "bdi").textContent
        is_saved = button.matches(".saved *")
        is_whole = button.matches(".earlier *") and self.library.is_last_of_deleted(key)
        question = "delete-sure" if is_saved else "erase-deck-sure" if is_whole else "erase-sure"
        if not window.confirm(say(question, title)):
            return
        if button.matches(".earlier *"):
            await self.library.forget(key)
        elif button.matches(".draft *"):
            await self.library.discard(key)
        elif not await self.library.remove(key):
            is_saved = False  # Deleting is the way to make room, even with none for a copy.
            is_sure = window.confirm(f"{say('no-room')} {say('erase-deck-sure', title)}")
            if not (is_sure and await self.library.remove(key, False)):
                tell(say("no-room"))
                return
        self.listing.follow()
        self.form.follow()
        tell(say("deleted-kept" if is_saved else "deleted", title))

    async def open_deck(self, bundle: Bundle) -> None:
        standing = await add(self.library, bundle)
        self.play(self.library.find(bundle.deck.id))
        news = {"": "deck-not-kept", NEWER: "file-newer", OLDER: "file-older"}
        show_news(say(news.get(standing, "deck-kept"), bundle.deck.title))

    async def add(self, deck: Deck) -> Deck | None:
        bundle = await self.library.bundle(deck)
        if bundle is None:
            return None
        if await add(self.library, bundle) == "":
            show_news(say("deck-not-kept"))
        self.listing.follow()
        return bundle.deck


def tell(text: str) -> None:
    """The button that had the focus is gone."""
    set_text(find("#decks-said"), text)
    find("#decks-said").focus()
    announce(text)


def save_on_enter(event: Event) -> None:
    if event.key == "Enter" and not event.isComposing and not event.repeat:
        event.preventDefault()
        find("#use-deck").click()
