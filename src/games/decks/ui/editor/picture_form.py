"""The form's pairs with pictures: a row for each pair, and in it a slot for each face."""

from games.decks.deck import LONGEST_SIDE, PHOTO, WORD, Face, note_of, photo, word
from games.decks.draft import Draft
from games.decks.file import MOST_PHOTOS, photo_key
from games.decks.library import Library
from games.decks.lists.wordlist import excerpt
from games.decks.ui.editor.menus import fill_languages
from games.decks.ui.editor.slots import draw_rows, focus_slot, slot_of
from games.text import tidy
from games.web.album import MOST_MEGAPIXELS, shrink_or_refuse
from games.web.browser import Action, Element, Event, File, construct, window
from games.web.dom import announce, find, set_text
from games.web.language import say

LARGEST_MB = 50


class PictureForm:
    def __init__(self, draft: Draft, library: Library, changed: Action) -> None:
        self.draft = draft
        self.library = library
        self.changed = changed
        self.photos: dict[str, str] = {}
        self.notes: list[str] = []  # On the files that were last chosen.
        self.is_checked = False  # From a refused save on, the notice follows the rows.
        find("#photo-preview").addEventListener("keydown", on_key)
        find("#photo-language").setAttribute("aria-label", say("caption-language"))
        find("#photo-captions").textContent = say("file-captions")
        find("#photo-row").textContent = say("add-row")

    async def show(self, draft: Draft) -> None:
        self.draft = draft
        self.notes = []
        self.is_checked = False
        words = [face for face in draft.pictured().faces() if face.kind == WORD and face.text != ""]
        fill_languages(find("#photo-language"), words[0].language if len(words) > 0 else "")
        self.draw()
        photos = await self.library.photos(draft.pictured())
        self.photos.update(photos or {})
        if draft is self.draft:
            if any([key not in self.photos for key in draft.pictured().photo_keys()]):
                self.notes.append(say("out-no-photos" if photos is None else "photos-lost"))
            self.draw()

    def draw(self) -> None:
        draw_rows(self.draft.rows, self.photos)
        find("#photo-form").hidden = len(self.draft.rows) == 0
        find("#photo-captions").hidden = len(self.uncaptioned()) == 0
        self.draw_notice()

    def draw_notice(self) -> None:
        faults = [(index, fault_in(row)) for index, row in enumerate(self.draft.rows)]
        said = [say("row-wrong", index + 1, fault) for index, fault in faults if fault != ""]
        set_text(find("#photo-notice"), "\n".join(self.notes + (said if self.is_checked else [])))

    def uncaptioned(self) -> list[list[Face]]:
        rows = [row for row in self.draft.rows if row[0].kind == PHOTO and row[1].text == ""]
        return [row for row in rows if row[0].text in self.draft.file_names]

    async def add(self, files: list[File], slot: Element | None) -> None:
        """Each in a row of its own, or else in the slot of this control."""
        rows = self.draft.rows
        index, side = (0, 0) if slot is None else slot_of(slot)
        chosen = None if slot is None else rows[index]
        self.notes = []
        find("#deck-form").setAttribute("aria-busy", "true")
        for file in files:
            face = await self.load(file)
            if face is not None and chosen is not None:
                chosen[side] = face
            elif face is not None:
                rows.append([face, caption("")])
            self.draw()
            self.changed()
        find("#deck-form").removeAttribute("aria-busy")
        announce(say("deck-size", len(rows)))
        if chosen is None:
            find("#photo-notice").scrollIntoView({"block": "nearest"})
        else:
            focus_slot(index, side)

    async def load(self, file: File) -> Face | None:
        """Or a note says why not."""
        in_use = self.draft.pictured().photo_keys()
        if file.size > LARGEST_MB * 1024 * 1024:
            return self.refuse(file, say("file-large", LARGEST_MB))
        if len(in_use) >= MOST_PHOTOS:
            return self.refuse(file, say("file-extra", MOST_PHOTOS))
        shrunk = await shrink_or_refuse(file)
        if shrunk.trouble != "":
            return self.refuse(file, say(f"file-{shrunk.trouble}", MOST_MEGAPIXELS))
        key = photo_key(shrunk.address)
        if key in in_use and key in self.photos:
            return self.refuse(file, say("file-twin"))
        await self.keep({key: shrunk.address})
        stem = ".".join(file.js_name.split(".")[:-1]).replace("_", " ")
        self.draft.file_names[key] = excerpt(construct(window.String, stem).normalize())
        return None if key in in_use else photo(key)  # One that was lost is back in its place.

    async def keep(self, photos: dict[str, str]) -> None:
        self.photos.update(photos)
        if not await self.library.keep_photos(photos) and say("draft-not-kept") not in self.notes:
            self.notes.append(say("draft-not-kept"))

    def refuse(self, file: File, reason: str) -> Face | None:
        self.notes.append(f"{file.js_name}: {reason}")
        return None

    def on_input(self, control: Element) -> None:
        rows = self.draft.rows
        if control.matches(".caption"):
            index, side = slot_of(control)
            rows[index][side] = caption(control.value).in_place_of(rows[index][side])
        else:
            for row in rows:
                row[:] = [
                    caption(face.written).in_place_of(face) if face.kind == WORD else face
                    for face in row
                ]
        self.draw_notice()
        self.changed()

    def press(self, button: Element) -> None:
        rows = self.draft.rows
        before = self.draft.pictured().photo_keys()
        index, side = len(rows), 0  # Where the focus goes.
        if button.id == "photo-captions":
            for row in self.uncaptioned():
                row[1] = caption(self.draft.file_names[row[0].text])
            index, side = 0, 1
        elif button.id == "photo-row":
            rows.append([caption(""), caption("")])
        elif button.isConnected:
            index, side = slot_of(button)
            rows[index][side] = caption("")
            if button.matches(".remove") or rows[index][1 - side].text == "":
                rows.pop(index)
        self.notes = []
        self.draw()
        self.changed()
        focus_slot(index, side)
        _ = self.library.sweep(before)

    def pairs(self) -> list[tuple[Face, Face]] | None:
        """None if a row is faulty, as the notice then says."""
        faulty = [index for index, row in enumerate(self.draft.rows) if fault_in(row) != ""]
        self.is_checked = len(faulty) > 0
        self.draw_notice()
        if len(faulty) > 0:
            focus_slot(faulty[0], 1)
            return None
        rows = [filled(row) for row in self.draft.rows]
        rows = [[self.draft.marking.demanding(face) for face in row] for row in rows]
        notes = [note_of((row[0], row[1])) for row in self.draft.rows]
        return [  # A picture alone has a twin.
            (row[0].with_note(""), row[-1].with_note(note))
            for row, note in zip(rows, notes)
            if len(row) > 0
        ]


def caption(text: str) -> Face:
    return word(text.replace("\t", " "), find("#photo-language").value)


def filled(row: list[Face]) -> list[Face]:
    texts = [tidy(construct(window.String, face.written).normalize()) for face in row]
    return [Face(f.kind, text, f.language).in_place_of(f) for f, text in zip(row, texts) if text]


def fault_in(row: list[Face]) -> str:
    faces = filled(row)
    if any([len(face.text) > LONGEST_SIDE for face in faces]):
        return say("why-long", LONGEST_SIDE)
    return say("why-half") if len(faces) == 1 and faces[0].kind == WORD else ""


def on_key(event: Event) -> None:
    """Enter goes on to the next caption."""
    if event.key == "Enter" and event.target.matches(".caption") and not event.isComposing:
        row, side = slot_of(event.target)
        focus_slot(row + 1, side)
