"""The form for decks with pictures: a row for each pair, and in it a slot for each face."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

from games.decks.deck import FEWEST_PAIRS, PHOTO, WORD, Deck, Face, photo, word
from games.decks.file import MOST_PHOTOS, Bundle
from games.decks.lists.wordlist import LONGEST_WORD, excerpt
from games.decks.ui.editor.menus import fill_languages
from games.decks.ui.editor.saving import Saver
from games.decks.ui.editor.slots import draw_rows, focus_slot, slot_of
from games.typed import tidy
from games.web.album import MOST_MEGAPIXELS, shrink_or_refuse
from games.web.browser import Element, Event, File, construct, window
from games.web.dom import announce, find
from games.web.language import say

LARGEST_FILE = 50 * 1024 * 1024


class PictureForm:
    """An empty slot holds an empty word. `wait_for` is told of work that Save must wait for."""

    def __init__(self, wait_for: Callable[[Awaitable[None]], None]) -> None:
        self.wait_for = wait_for
        self.rows: list[list[Face]] = []
        self.photos: dict[str, str] = {}
        self.stems: dict[str, str] = {}  # The name of each photo's file, without its ending.
        self.editing = ""
        self.is_changed = False
        find("#photo-preview").addEventListener("input", self.on_input)
        find("#photo-preview").addEventListener("keydown", self.on_key)
        find("#photo-language").addEventListener("change", self.on_language)
        find("#photo-language").setAttribute("aria-label", say("caption-language"))
        find("#photo-captions").textContent = say("file-captions")
        find("#photo-row").textContent = say("add-row")
        fill_languages(find("#photo-language"), "")

    def is_unsaved(self) -> bool:
        return self.is_changed and len(self.rows) > 0

    def draw(self, is_changed: bool) -> None:
        self.is_changed = is_changed
        draw_rows(self.rows, self.photos)
        find("#photo-tools").hidden = len(self.rows) == 0
        find("#photo-captions").hidden = len(self.uncaptioned()) == 0
        find("#photo-cancel").hidden = self.editing == ""

    def uncaptioned(self) -> list[list[Face]]:
        named = [row for row in self.rows if row[0].kind == PHOTO and row[0].text in self.stems]
        return [row for row in named if row[1].text == ""]

    def caption(self, text: str) -> Face:
        return word(text, find("#photo-language").value)

    async def add(self, files: list[File]) -> None:
        find("#photo-form").setAttribute("aria-busy", "true")
        find("#photo-notice").textContent = ""
        find("#photo-form").scrollIntoView({"block": "nearest"})
        for file in files:
            face = await self.load(file)
            if face is not None:
                self.rows.append([face, self.caption("")])
                self.draw(True)
        announce(say("unit-pairs", len(self.rows)))
        find("#photo-form").removeAttribute("aria-busy")

    async def load(self, file: File) -> Face | None:
        """Or the notice says why not."""
        if file.size > LARGEST_FILE:
            return refuse(file, say("file-large"))
        if len(self.photos_in_use()) >= MOST_PHOTOS:
            return refuse(file, say("file-extra", MOST_PHOTOS))
        shrunk = await shrink_or_refuse(file)
        if shrunk.trouble != "":
            return refuse(file, say(f"file-{shrunk.trouble}", MOST_MEGAPIXELS))
        if shrunk.address in self.photos_in_use():
            return refuse(file, say("file-twin"))
        key = f"new/{len(self.photos.keys())}"
        self.photos[key] = shrunk.address
        stem = ".".join(file.js_name.split(".")[:-1]).replace("_", " ")
        self.stems[key] = excerpt(construct(window.String, stem).normalize())
        return photo(key)

    def photos_in_use(self) -> list[str]:
        keys = Deck("", "", [(row[0], row[1]) for row in self.rows]).photo_keys()
        return [self.photos[key] for key in keys]

    def on_input(self, event: Event) -> None:
        row, side = slot_of(event.target)
        if event.target.matches(".caption"):
            self.rows[row][side] = word(event.target.value, self.rows[row][side].language)
            self.is_changed = True
        else:
            self.wait_for(self.put_in(self.rows[row], side, event.target))

    async def put_in(self, row: list[Face], side: int, field: Element) -> None:
        find("#photo-notice").textContent = ""
        for file in list(field.files):
            face = await self.load(file)
            if face is not None and any([other is row for other in self.rows]):
                row[side] = face
                self.draw(True)
                focus_slot([other is row for other in self.rows].index(True), side)
        field.value = ""

    def on_key(self, event: Event) -> None:
        """Enter goes on to the next caption."""
        if event.key == "Enter" and event.target.matches(".caption") and not event.isComposing:
            row, side = slot_of(event.target)
            focus_slot(row + 1, side)

    def on_language(self, event: Event) -> None:
        for row in self.rows:
            for side in (0, 1):
                if row[side].kind == WORD:
                    row[side] = self.caption(row[side].text)
        self.is_changed = True

    def press(self, button: Element) -> None:
        place = [len(self.rows), 0]  # Where the focus goes.
        if button.id == "photo-cancel":
            self.editing = ""
            find("#photo-name").value = ""
        elif button.id == "photo-captions":
            for row in self.uncaptioned():
                row[1] = self.caption(self.stems[row[0].text])
            place = [0, 1]
        elif button.id == "photo-row":
            self.rows.append([self.caption(""), self.caption("")])
        elif button.isConnected and button.matches(".thumbnail, .remove"):
            place = list(slot_of(button))
            self.rows[place[0]][place[1]] = self.caption("")
            if button.matches(".remove") or self.rows[place[0]][1 - place[1]].text == "":
                self.rows.pop(place[0])
        self.draw(True)
        focus_slot(place[0], place[1])

    def edit(self, bundle: Bundle) -> None:
        self.photos = dict(bundle.photos)
        self.stems = {}
        words = [face for face in bundle.deck.faces() if face.kind == WORD]
        fill_languages(find("#photo-language"), words[0].language if len(words) > 0 else "")
        self.rows = [[first, second] for first, second in bundle.deck.pairs]
        for row in self.rows:
            for side in (1, 0):
                is_gone = row[side].kind == PHOTO and row[side].text not in self.photos
                if is_gone or row[side].kind != WORD and row[0].look() == row[1].look():
                    row[side] = self.caption("")
        self.editing = bundle.deck.id
        find("#photo-name").value = bundle.deck.title
        find("#photo-notice").textContent = "" if bundle.is_whole() else say("photos-lost")
        self.draw(False)
        focus_slot(0, 1)

    async def save(self, saver: Saver) -> None:
        pairs = []
        for index, row in enumerate(self.rows):
            faces = [tidied(face) for face in row if tidy(face.text) != ""]
            is_long = any([len(face.text) > LONGEST_WORD for face in faces])
            if is_long or len(faces) == 1 and faces[0].kind == WORD:
                cause = say("why-long", LONGEST_WORD) if is_long else say("why-half")
                find("#photo-notice").textContent = say("row-wrong", index + 1, cause)
                focus_slot(index, 1)
                return
            if len(faces) > 0:
                pairs.append((faces[0], faces[-1]))  # A picture alone has a twin.
        if len(pairs) < FEWEST_PAIRS:
            note(say("too-few", FEWEST_PAIRS))
            return
        deck = Deck(self.editing, tidy(find("#photo-name").value), pairs)
        outcome = await saver.save(Bundle(deck, self.photos), say("photos"))
        if outcome in ("saved", "held"):
            # The next deck must not inherit this one's photos.
            self.rows = []
            self.photos = {}
            self.stems = {}
            self.editing = ""
            find("#photo-name").value = ""
            self.draw(False)
        elif outcome != "":
            note(say(outcome, LONGEST_WORD))


def tidied(face: Face) -> Face:
    text = tidy(construct(window.String, face.text).normalize())
    return word(text, face.language) if face.kind == WORD else face


def refuse(file: File, reason: str) -> Face | None:
    note(f"{file.js_name}: {reason}")
    return None


def note(text: str) -> None:
    """Below what is there: Save may have been waiting for a file that was then refused."""
    notice = find("#photo-notice")
    if text not in notice.textContent:
        notice.textContent = text if notice.textContent == "" else f"{notice.textContent}\n{text}"
