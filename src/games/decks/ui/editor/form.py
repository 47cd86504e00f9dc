"""The form that makes a deck: a name, a list of words, and pairs with pictures.

All that it holds is a draft, which is stored at every change. A draft that makes way for another
stays in the list of decks.
"""

from games.decks.deck import FEWEST_PAIRS, LARGEST_DECK, WORD, Deck
from games.decks.draft import Draft, draft_key, draft_of
from games.decks.lists.wordlist import LONGEST_WORD
from games.decks.placing import Saving
from games.decks.ui.editor.picture_form import PictureForm
from games.decks.ui.editor.word_form import WordForm
from games.decks.ui.listing import Listing
from games.store.keys import DRAFT, read_key
from games.text import tidy
from games.web.browser import Element, File
from games.web.dom import find, set_text
from games.web.language import say
from games.web.tab import note_for_tab, tab_note

NOTE = "memory.draft"  # This tab's note of the draft that it shows.


class Form:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.library = listing.library
        self.drafts = self.library.drafts
        self.draft = Draft("")
        self.own_key = ""  # The draft is stored under it once this tab has changed it.
        self.saved = self.draft.content()  # As a saved deck has it, so that it needs no keeping.
        self.is_left_over = False  # It only shows what was saved last.
        self.first_saved: Deck | None = None  # The new deck that was made of it, with no Edit.
        self.new_id = ""  # A new deck's, so that a file made before it is saved is the same deck.
        self.first_cards: dict[str, object] = {}  # As it then was.
        self.borrowed = ""  # The list as another tab typed it, until this one changes it.
        self.words = WordForm(self.draft, self.changed)
        self.pictures = PictureForm(self.draft, self.library, self.changed)
        self.take_up()

    def take_up(self) -> None:
        """This tab's draft, or in a new tab the latest. But what is typed already stays."""
        typed = Draft("")
        typed.text = find("#deck-text").value
        typed.title = find("#deck-name").value
        noted = tab_note(NOTE)
        found = [draft for draft in self.drafts.every() if noted in (None, draft.key)]
        if len(found) > 0 and typed.text in ("", found[0].text):
            self.show(found[0])
            self.borrowed = found[0].text if noted is None else ""
        else:
            self.show(typed)
            if not typed.is_empty():
                self.changed()

    def show(self, draft: Draft) -> None:
        self.draft = draft
        self.own_key = draft_key(self.library.new_id())
        self.saved = Draft("").content()
        self.is_left_over = False
        self.first_saved = None
        self.new_id = self.library.new_id()
        self.borrowed = ""
        find("#deck-name").value = draft.title
        self.words.show(draft)
        _ = self.pictures.show(draft)
        self.draw()
        self.listing.draw()

    def start_anew(self) -> None:
        self.show(Draft(""))
        note_for_tab(NOTE, "")

    def changed(self) -> None:
        draft = self.draft
        draft.time = self.library.now()
        self.is_left_over = False
        if draft.has_replaced(self.borrowed):
            draft.key = ""  # So the other tab's record stays.
        self.borrowed = ""
        self.follow_name()
        if draft.is_empty() or draft.content() == self.saved:
            self.drafts.drop(draft.key)
        else:
            self.drafts.keep(draft, self.own_key)
        note_for_tab(NOTE, draft.key)
        self.draw()
        set_text(find("#out-notice"), "")

    def follow_name(self) -> None:
        """A list that was just saved is another deck once both its cards and its name differ."""
        deck = self.first_saved
        if deck is not None:
            is_changed = {**self.draft.content(), "title": ""} != self.first_cards
            is_other = is_changed and tidy(self.draft.title) != deck.title
            self.draft.editing = "" if is_other else deck.id

    def follow(self) -> None:
        """Another tab may have taken this draft over, or renamed the deck that it edits."""
        is_gone = self.draft.key == self.own_key and not self.library.store.has(self.own_key)
        if is_gone and not self.is_left_over and not self.draft.is_empty():
            self.changed()
        self.draw()

    def draw(self) -> None:
        draft = self.draft
        self.listing.open_draft = draft.key
        edited = [label.shown for label in self.library.listed() if label.id == draft.editing]
        heading = say("editing", edited[0]) if len(edited) > 0 else say("new-deck")
        set_text(find("#form-title"), heading)
        find("#deck-new").hidden = draft.is_empty() and len(edited) == 0
        find("#save-as-new").hidden = len(edited) == 0
        find("#out-played").hidden = not draft.is_empty()
        title = tidy(draft.title[:200]) or "".join(edited)
        named = say("out-title", title) if title != "" else say("out-form")
        set_text(find("#out-typed"), "" if draft.is_empty() else named)
        is_refused = draft.key in self.drafts.refused
        set_text(find("#draft-notice"), say("draft-not-kept") if is_refused else "")

    def on_input(self, control: Element) -> None:
        if control.id == "deck-name":
            self.draft.title = control.value
            self.changed()
        elif control.matches("#word-form *, #deck-demands *"):
            self.words.on_input(control)
        else:
            self.pictures.on_input(control)

    def press(self, button: Element) -> None:
        if button.matches("#word-form *"):
            self.words.press(button)
        else:
            self.pictures.press(button)

    def give_way_to(self, deck: Deck) -> None:
        """What was saved is cleared away once another deck is played."""
        if self.is_left_over and deck.id != self.draft.editing:
            self.start_anew()

    async def add_photos(self, files: list[File], slot: Element | None) -> None:
        if self.is_left_over:
            self.start_anew()
        await self.pictures.add(files, slot)

    def open_list(self, text: str, title: str, replaces: bool) -> None:
        """The list that it `replaces` is another reading of the same file, and isn't kept."""
        draft = Draft("")
        if replaces:
            self.drafts.drop(self.draft.key)
            draft.marking.demands = self.draft.marking.demands
        draft.text = text
        draft.title = title
        self.show(draft)
        self.words.read(True)
        self.changed()
        find("#word-form").scrollIntoView({"block": "nearest"})

    async def edit(self, key: str) -> None:
        """A draft, or a deck."""
        draft = self.drafts.get(key) if read_key(key).kind == DRAFT else None
        bundle = await self.library.bundle(self.library.find(key))
        if draft is not None:
            self.show(draft)
        elif bundle is not None:
            await self.pictures.keep(bundle.photos)  # An earlier release had other keys for them.
            self.show(draft_of(bundle.deck))
            self.saved = self.draft.content()
        else:
            set_text(find("#decks-notice"), say("deck-unread"))
            return
        note_for_tab(NOTE, self.draft.key)
        find("#deck-form").scrollIntoView({"block": "start"})
        find("#deck-text").setSelectionRange(0, 0)
        find("#deck-text" if self.draft.text != "" else "#deck-name").focus()

    async def saving(self) -> Saving | None:
        """What saving the form would do. If it holds no deck, a notice says why."""
        self.draft.title = find("#deck-name").value
        pairs = self.words.pairs()
        self.follow_name()
        pictured = self.pictures.pairs()
        if pairs is None or pictured is None:
            return None
        deck = Deck("", tidy(self.draft.title), pairs + pictured)
        self.library.refresh()
        bundle = await self.library.bundle(deck)
        if deck.size() < FEWEST_PAIRS:
            self.words.tell([say("too-few", FEWEST_PAIRS)])
        elif deck.size() > LARGEST_DECK:
            self.words.tell([say("too-many", LARGEST_DECK)])
        elif len(deck.title) > LONGEST_WORD:
            self.words.tell([say("long-name", LONGEST_WORD)])
        elif bundle is None or not bundle.is_whole():
            self.words.tell([say("out-no-photos")])
        else:
            stem = say("words" if all([face.kind == WORD for face in deck.faces()]) else "photos")
            bundle.deck.id = self.new_id
            return Saving(self.library, bundle, self.library.find(self.draft.editing), stem)
        return None

    async def deck_on_show(self) -> Deck | None:
        """The form's, or while that is empty the one in play."""
        if self.draft.is_empty() and find("#deck-text").value.strip() == "":
            return self.listing.page.current()
        saving = await self.saving()
        return None if saving is None else saving.bundle.deck

    def on_saved(self, deck: Deck, is_saved: bool) -> None:
        """A list stays on show. It is still kept as a draft if the deck lacks some of its lines."""
        if self.draft.editing != deck.id or self.first_saved is not None:
            self.first_saved = deck
            self.first_cards = {**self.draft.content(), "title": ""}
        if self.draft.title != "" and tidy(self.draft.title) != deck.title:
            self.draft.title = find("#deck-name").value = deck.title
        self.draft.editing = deck.id
        self.new_id = self.library.new_id()
        is_whole = is_saved and not self.words.has_lost_lines()
        if is_whole:
            self.saved = self.draft.content()
        self.changed()
        self.is_left_over = is_whole
        if is_whole and len(self.draft.rows) > 0:
            self.start_anew()
