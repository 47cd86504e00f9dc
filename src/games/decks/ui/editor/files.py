"""Files that are chosen or dropped. Each is opened as what it is."""

from collections.abc import Awaitable, Callable

from games.backup.file import is_backup
from games.decks.deck import LARGEST_DECK
from games.decks.file import Bundle, holds_deck
from games.decks.lists.grid import LONGEST_LIST
from games.decks.ui.deck_file import read_deck_file
from games.decks.ui.editor.form import Form
from games.decks.ui.editor.opened import Opened
from games.web.browser import Element, Event, File, window
from games.web.dom import find
from games.web.download import read_text
from games.web.language import say
from games.web.standalone import embedded

PICTURE_ENDINGS = "jpg jpeg png gif webp avif heic heif svg bmp tif tiff".split(" ")
OFFICE_ENDINGS = "xls ods numbers docx doc odt pages rtf pdf zip".split(" ")
WORKBOOK_ENDINGS = ["xlsx", "xlsm"]
ANKI_ENDINGS = ["apkg", "colpkg"]
OUR_ENDINGS = ["json", "html", "htm"]
LARGEST_MB = 500  # A browser's text can't be much longer.


class Files:
    def __init__(self, form: Form, open_deck: Callable[[Bundle], Awaitable[None]]) -> None:
        self.form = form
        self.page = form.listing.page
        self.open_deck = open_deck
        self.opened = Opened(form)
        self.loading: Awaitable[None] | None = None  # The files that were last taken.
        if embedded() == "":
            # On the whole page: a file dropped beside the form would replace the page with itself.
            window.addEventListener("dragover", accept_files)
            window.addEventListener("drop", self.on_drop)

    async def on_drop(self, event: Event) -> None:
        files = list(event.dataTransfer.files)
        if len(files) > 0:
            event.preventDefault()
            await self.take(files)

    async def are_in(self) -> None:
        waited = None
        while self.loading is not None and self.loading is not waited:
            waited = self.loading
            await waited

    async def take_from(self, field: Element) -> None:
        await self.take(list(field.files), field if field.matches(".slot *") else None)
        field.value = ""  # Or the same file could not be chosen again.

    async def take(self, files: list[File], slot: Element | None = None) -> None:
        """After those that are still loading, so that the order stays."""
        self.loading = self.load(self.loading, files, slot)
        await self.loading

    async def load(
        self, earlier: Awaitable[None] | None, files: list[File], slot: Element | None
    ) -> None:
        if earlier is not None:
            await earlier
        self.page.show_screen("decks")
        photos = [file for file in files if slot is not None or is_picture(file)]
        if len(photos) > 0:
            await self.form.add_photos(photos, slot)
        find("#deck-notice").className = "alarm"
        notes = []
        lists = 0
        for file in [file for file in files if slot is None and not is_picture(file)]:
            is_list = ending_of(file) not in OUR_ENDINGS
            lists += 1 if is_list else 0
            note = say("file-second") if is_list and lists > 1 else await self.open(file)
            if note != "":
                notes.append(f"{file.js_name}: {note}")
        if len(notes) > 0:
            self.form.words.tell(notes)

    async def open(self, file: File) -> str:
        """A list, a deck file, a game file or a backup. Returns what there is to say of it."""
        is_ours = ending_of(file) in OUR_ENDINGS
        if ending_of(file) in WORKBOOK_ENDINGS:
            return await self.opened.open_workbook(file)
        if ending_of(file) in ANKI_ENDINGS:
            return say("file-anki")
        if ending_of(file) in OFFICE_ENDINGS:
            return say("file-office")
        if file.size > LARGEST_MB * 1000000:
            return say("file-large", LARGEST_MB)
        text = await read_text(file)
        if is_backup(text):
            find("#deck-notice").className = "note"  # What a restore has done is no fault.
            return await self.page.restore(text)
        if holds_deck(text) or ending_of(file) == "json" and text != "":
            bundle, trouble = read_deck_file(text, say("words"))
            if bundle is None:
                return say(trouble if holds_deck(text) else "deck-foreign", LARGEST_DECK)
            await self.open_deck(bundle)
        elif text == "" or is_ours:
            return say("file-empty" if text == "" else "file-office")
        elif len(text) > LONGEST_LIST:
            return say("too-long", LONGEST_LIST)
        else:
            await self.opened.open_text(file, text)
        return ""


def accept_files(event: Event) -> None:
    if "Files" in event.dataTransfer.types:
        event.preventDefault()


def ending_of(file: File) -> str:
    return file.js_name.lower().split(".").pop()


def is_picture(file: File) -> bool:
    return file.js_type.startswith("image/") or ending_of(file) in PICTURE_ENDINGS
