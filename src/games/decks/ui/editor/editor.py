"""The deck editor, which loads when someone first needs it: what its buttons and files do."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Awaitable

from games.decks.deck import LARGEST_DECK, PHOTO, PICTURE
from games.decks.file import read_bundle, why_unread
from games.decks.lists.table import LONGEST_LIST
from games.decks.lists.wordlist import excerpt
from games.decks.ui.editor.picture_form import PictureForm
from games.decks.ui.editor.preview.words import LIST_WORDS
from games.decks.ui.editor.saving import Saver
from games.decks.ui.editor.word_form import WordForm
from games.decks.ui.editor.words import WORDS
from games.decks.ui.own_decks import OwnDecks
from games.decks.ui.storing import bundle_of, take_off
from games.web.browser import Element, File, window
from games.web.dom import announce, find
from games.web.download import read_text
from games.web.language import learn, say
from games.web.storage import parse

LARGEST_MB = 50
PICTURE_ENDINGS = "jpg jpeg png gif webp avif heic heif svg bmp tif tiff".split(" ")
OFFICE_ENDINGS = "xlsx xls ods numbers docx doc odt pages rtf pdf apkg zip html".split(" ")


def start() -> type[Editor]:
    learn(WORDS)
    learn(LIST_WORDS)
    return Editor


class Editor:
    def __init__(self, own: OwnDecks) -> None:
        self.own = own
        self.saver = Saver(own)
        self.words = WordForm()
        self.pictures = PictureForm(self.take_for_slot)
        self.loading: Awaitable[None] | None = None  # The files that were last taken.

    async def press(self, button: Element) -> None:
        if button.id == "use-deck":
            await self.files_are_in()
            await self.words.save(self.saver)
        elif button.id == "use-photos":
            await self.files_are_in()
            await self.pictures.save(self.saver)
        elif button.matches("#decks .play"):
            self.saver.deal(button.value)
        elif button.matches("#decks .edit"):
            await self.edit(button.value)
        elif button.matches("#decks .delete"):
            await self.remove(button.value)
        elif button.matches("#word-form *"):
            self.words.press(button)
        else:
            self.pictures.press(button)

    async def edit(self, id: str) -> None:
        await self.files_are_in()  # Or they would land in the deck that is edited.
        bundle = await bundle_of(self.own, self.own.find(id))
        if bundle is None:
            find("#decks-notice").textContent = say("deck-unread")
            return
        has_pictures = bundle.deck.has(PHOTO) or bundle.deck.has(PICTURE)
        is_unsaved = self.pictures.is_unsaved() if has_pictures else self.words.is_unsaved()
        if is_unsaved and not window.confirm(say("discard-sure")):
            return
        if has_pictures:
            self.pictures.edit(bundle)
        else:
            self.words.edit(bundle.deck)

    async def remove(self, id: str) -> None:
        titles = [label.title for label in self.own.labels() if label.id == id]
        if len(titles) > 0 and window.confirm(say("delete-sure", titles[0])):
            find("#own-title").focus()
            await take_off(self.own, id)
            self.own.tell([id])
            announce(say("deleted", titles[0]))

    async def files_are_in(self) -> None:
        waited = None
        while self.loading is not None and self.loading is not waited:
            waited = self.loading
            await waited

    async def take(self, files: list[File], are_photos: bool) -> None:
        """After those that are still loading, so that the order stays."""
        self.loading = self.load(self.loading, files, are_photos)
        await self.loading

    def take_for_slot(self, work: Awaitable[None]) -> None:
        self.loading = both(self.loading, work)

    async def load(
        self, earlier: Awaitable[None] | None, files: list[File], are_photos: bool
    ) -> None:
        if earlier is not None:
            await earlier
        photos = [file for file in files if are_photos or is_picture(file)]
        others = [file for file in files if not are_photos and not is_picture(file)]
        if len(photos) > 0:
            await self.pictures.add(photos)
        refusals = []
        lists = 0
        for file in others:
            lists += 0 if ending_of(file) == "json" else 1
            cause = (
                "file-second" if lists > 1 and ending_of(file) != "json" else await self.open(file)
            )
            if cause != "":
                limit = LARGEST_DECK if cause == "too-many" else LONGEST_LIST
                refusals.append(f"{file.js_name}: {say(cause, limit)}")
        if len(refusals) > 0:
            self.words.refuse(refusals)

    async def open(self, file: File) -> str:
        """A word list or a deck file. The key of the reason why not, or ""."""
        is_deck = ending_of(file) == "json"
        if ending_of(file) in OFFICE_ENDINGS:
            return "file-office"
        if file.size > (LARGEST_MB * 1024 * 1024 if is_deck else 4 * LONGEST_LIST):
            return "file-large" if is_deck else "too-long"
        text = await read_text(file)
        if text == "":
            return "file-empty"
        if not is_deck and not text[:12].startswith('{"parlour"'):
            stem = ".".join(file.js_name.split(".")[:-1]) or file.js_name
            return self.words.open(text, excerpt(stem))
        record = parse(text)
        bundle = read_bundle(record)
        if bundle is None:
            is_cut = record is None and '"parlour"' in text[:100]
            return "deck-damaged" if is_cut else why_unread(record)
        await self.saver.add(bundle)
        return ""


async def both(first: Awaitable[None] | None, second: Awaitable[None]) -> None:
    if first is not None:
        await first
    await second


def ending_of(file: File) -> str:
    return file.js_name.lower().split(".").pop()


def is_picture(file: File) -> bool:
    return file.js_type.startswith("image/") or ending_of(file) in PICTURE_ENDINGS
