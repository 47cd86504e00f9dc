"""Naming and saving a deck, dealing it, and taking the save back."""

from games.decks.file import Bundle
from games.decks.lists.wordlist import LONGEST_WORD
from games.decks.ui.news import hide_news, offer, show_news
from games.decks.ui.own_decks import OwnDecks
from games.decks.ui.storing import bundle_of, place_for, put_or_hold, take_off
from games.web.address import random_text
from games.web.browser import window
from games.web.dom import find
from games.web.language import say


class Saver:
    def __init__(self, own: OwnDecks) -> None:
        self.own = own
        self.is_busy = False
        self.last = ""  # The id of the deck that was last saved.

    async def save(self, bundle: Bundle, stem: str) -> str:
        """The deck has the id of the one that is being edited, or none, and perhaps no title.
        Returns "saved", "held" if the storage refused it, "" if nothing was done, or why not."""
        if len(bundle.deck.title) > LONGEST_WORD:
            return "long-name"
        if self.is_busy:
            return ""  # A double click, while the photos are still being written.
        self.is_busy = True
        outcome = await self.replace(bundle, stem)
        self.is_busy = False
        return outcome

    async def replace(self, bundle: Bundle, stem: str) -> str:
        own = self.own
        deck = bundle.deck
        own.follow_other_tabs()
        if deck.title == "":
            deck.title = await self.free_title(bundle, stem)
        labels = [label for label in own.labels() if label.id != own.given]
        ids = [label.id for label in labels if label.id == deck.id or label.title == deck.title]
        earlier = []
        for id in ids:
            found = own.find(id)
            old = await bundle_of(own, found)
            if old is None and found is not None:
                return "deck-unread"
            if old is None or old.content() == bundle.content() and old.deck.title == deck.title:
                continue
            is_other = id != deck.id and own.shelf.label(id) is not None
            if is_other and not window.confirm(say("replace-sure", deck.title)):
                return ""
            earlier.append(old)
        deck.id = deck.id or (ids[0] if len(ids) > 0 else random_text())
        is_saved = await put_or_hold(own, bundle)
        gone = [id for id in ids if id != deck.id and is_saved]
        for id in gone:
            await take_off(own, id)
        self.last = deck.id
        own.tell(gone)
        self.deal(deck.id)
        if not is_saved:
            find("#notice").textContent = say("deck-not-kept")
        elif len(earlier) > 0:
            show_news(say("saved-over", earlier[0].deck.title))
            offer("undo-save", lambda: self.take_back(earlier))
        return "saved" if is_saved else "held"

    async def free_title(self, bundle: Bundle, stem: str) -> str:
        """Its own if it has been saved before, otherwise an unused one."""
        before = await bundle_of(self.own, self.own.find(bundle.deck.id or self.last))
        if before is not None and (bundle.deck.id != "" or before.content() == bundle.content()):
            return before.deck.title
        titles = [label.title for label in self.own.labels()]
        number = 1
        while f"{stem} {number}" in titles:
            number += 1
        return f"{stem} {number}"

    async def take_back(self, earlier: list[Bundle]) -> None:
        """What was saved over them is still in its form."""
        is_saved = True
        for bundle in earlier:
            is_saved = await put_or_hold(self.own, bundle) and is_saved
        self.own.tell([bundle.deck.id for bundle in earlier])
        self.deal(earlier[0].deck.id)
        show_news(say("taken-back", earlier[0].deck.title) if is_saved else say("deck-not-kept"))

    async def add(self, bundle: Bundle) -> None:
        """From a deck file. It replaces nothing."""
        bundle.deck.title = bundle.deck.title or say("words")
        is_saved = not await place_for(self.own, bundle) or await put_or_hold(self.own, bundle)
        self.own.tell([])
        self.deal(bundle.deck.id)
        show_news(say("deck-kept", bundle.deck.title) if is_saved else say("deck-not-kept"))

    def deal(self, id: str) -> None:
        deck = self.own.find(id)
        if deck is not None:
            if self.own.given == "":
                hide_news()
            self.own.play(deck)
            find('.card[tabindex="0"]').focus({"preventScroll": True})
            find(".glava").scrollIntoView({"block": "nearest"})
