"""A list's file, while it is in the form: which of its sheets is shown, or in which code page."""

from games.decks.lists.grid import LONGEST_LIST, Grid
from games.decks.lists.reading import Corrections, Reading
from games.decks.lists.wordlist import excerpt
from games.decks.ui.editor.form import Form
from games.decks.ui.editor.menus import fill_menu
from games.decks.ui.editor.workbook import LARGEST_PART_MB, Workbook
from games.web.browser import Bytes, Event, File, construct, window
from games.web.dom import clone, find, find_in
from games.web.language import say
from games.web.zip import TooLarge, Zip

# Each with the key of its name.
CODE_PAGES = [
    ("windows-1250", "page-central"),
    ("windows-1252", "page-western"),
    ("windows-1251", "page-cyrillic"),
    ("iso-8859-2", "page-central"),
    ("windows-1253", "page-greek"),
    ("windows-1254", "page-turkish"),
    ("windows-1257", "page-baltic"),
    ("shift_jis", "page-japanese"),
]
USUAL_PAGES = 3  # The rest are one press away.
SAMPLE_BYTES = 60000
LARGEST_WORKBOOK_MB = 100
SHEETS_TRIED = 5


class Opened:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.stem = ""
        self.text = ""  # As the file last gave it, and the title that went with it.
        self.title = ""
        self.book: Workbook | None = None
        self.data: Bytes | None = None  # Of a file that is not in UTF-8.
        find("#deck-sheet").addEventListener("change", self.on_sheet)
        find("#code-pages").addEventListener("change", self.on_code_page)

    async def open_text(self, file: File, text: str) -> None:
        data = await file.arrayBuffer() if "\ufffd" in text else None
        self.stem = stem_of(file)
        self.data = data
        self.put(text, self.stem, True)
        if data is not None:
            draw_code_pages(data)
        find("#code-pages").hidden = data is None

    def on_code_page(self, event: Event) -> None:
        if self.data is not None:
            self.put(decoded(self.data, event.target.value), self.stem, False)
            find("#code-pages").hidden = False
            event.target.focus()

    async def open_workbook(self, file: File) -> str:
        """At its first sheet that holds a list. Returns what there is to say of it."""
        if file.size > LARGEST_WORKBOOK_MB * 1000000:
            return say("file-large", LARGEST_WORKBOOK_MB)
        try:
            book = Workbook(Zip(file, await file.arrayBuffer()))
            await book.open()
            place, text = await first_list(book)
        except Exception as error:
            return trouble_of(error)
        if text == "" and len(book.names) <= SHEETS_TRIED:
            return say("file-empty")
        self.stem = stem_of(file)
        self.book = book
        self.put_sheet(book, place, text, True)
        return ""

    async def on_sheet(self, event: Event) -> None:
        book, draft, chosen = self.book, self.form.draft, event.target.value
        if book is None:
            return
        try:
            text = await book.text(int(chosen))
        except Exception as error:
            self.form.words.tell([f"{book.names[int(chosen)]}: {trouble_of(error)}"])
            return
        if find("#deck-sheet").value == chosen and draft is self.form.draft:
            self.put_sheet(book, int(chosen), text, False)
            find("#deck-sheet").focus()

    def put_sheet(self, book: Workbook, place: int, text: str, is_new: bool) -> None:
        has_several = len(book.names) > 1
        name = book.names[place]
        self.put(text, f"{self.stem[:28]}: {name}" if has_several else self.stem, is_new)
        sheets = [(str(number), each) for number, each in enumerate(book.names)]
        fill_menu(find("#deck-sheet"), sheets, str(place))
        find("#sheet-choice").hidden = not has_several

    def put(self, text: str, title: str, is_new: bool) -> None:
        """In place of the file's last reading, unless that has been changed or saved since."""
        draft = self.form.draft
        is_spare = draft.text == self.text and draft.editing == "" and len(draft.rows) == 0
        is_spare = is_spare and not is_new
        is_named = is_spare and draft.title != self.title
        self.title = excerpt(title)
        self.form.open_list(text, draft.title if is_named else self.title, is_spare)
        self.text = self.form.draft.text


def stem_of(file: File) -> str:
    return ".".join(file.js_name.split(".")[:-1]) or file.js_name


async def first_list(book: Workbook) -> tuple[int, str]:
    """A workbook may start with a sheet that is empty, has instructions, or is too large."""
    others = []
    has_large = False
    for place in range(min(len(book.names), SHEETS_TRIED)):
        try:
            text = await book.text(place)
        except TooLarge:
            has_large = True
            continue
        reading = Reading(Grid(text, ""), Corrections())
        if reading.refusal != "too-few" and "guessed" not in reading.remarks:
            return place, text
        others.extend([(place, text)] if text != "" else [])
    if has_large and len(others) == 0:
        raise TooLarge()
    return (others + [(0, "")])[0]


def trouble_of(error: Exception) -> str:
    """A browser that can't unpack it, a password and damage all have the same way out."""
    if isinstance(error, TooLarge):
        return say("sheet-large", LARGEST_PART_MB, LONGEST_LIST)
    return say("file-office")


def decoded(data: Bytes, code_page: str) -> str:
    return construct(window.TextDecoder, code_page).decode(data)


def draw_code_pages(data: Bytes) -> None:
    """Each with the line that has the most unreadable letters."""
    start = data.slice(0, SAMPLE_BYTES)
    sample = start if "\ufffd" in decoded(start, "utf-8")[:-1] else data
    lines = decoded(sample, "utf-8").replace("\r", "\n").split("\n")
    counts = [line[:60].count("\ufffd") or int("\ufffd" in line) / 2 for line in lines]
    place = counts.index(max(counts))
    skipped = max(lines[place].find("\ufffd") - 50, 0)
    rows = []
    for code_page, name in CODE_PAGES:
        row = clone("#code-page")
        line = decoded(sample, code_page).replace("\r", "\n").split("\n")[place]
        find_in(row, "input").value = code_page
        find_in(row, "bdi").textContent = excerpt(line[skipped : skipped + 100])
        find_in(row, "small").textContent = f"{say(name)}, {code_page}"
        rows.append(row)
    find("#usual-pages").replaceChildren(*rows[:USUAL_PAGES])
    find("#other-pages").replaceChildren(*rows[USUAL_PAGES:])
