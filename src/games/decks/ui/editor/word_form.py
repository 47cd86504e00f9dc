"""The form in which a list of words becomes a deck."""

from games.decks.deck import Deck, word
from games.decks.file import Bundle, is_plain
from games.decks.lists.reading import Choices, Reading, write_list
from games.decks.lists.table import LONGEST_LIST, Table
from games.decks.lists.wordlist import LONGEST_WORD
from games.decks.ui.draft import CHOICES, TEXT, drop_draft, save_draft
from games.decks.ui.editor.preview.notes import has_lost_lines, notes_on
from games.decks.ui.editor.preview.preview import MARK_NAMES, Preview
from games.decks.ui.editor.saving import Saver
from games.decks.ui.news import offer, show_news
from games.fields import as_count, list_in, text_in
from games.typed import tidy, units
from games.web.browser import Element, Event, construct, window
from games.web.dom import find, set_text
from games.web.language import say
from games.web.storage import load, save
from games.web.timer import Timer

LONG_TEXT = 20000  # Past this, the preview waits for a pause in the typing.
PAUSE_MS = 400


class WordForm:
    def __init__(self) -> None:
        self.field = find("#deck-text")
        self.preview = Preview()
        self.timer = Timer()
        self.choices = Choices()
        self.languages: list[str] = []  # As chosen. Until then, as the headings say.
        self.editing = ""  # The id of the deck that Save will replace.
        self.text = ""  # What `table` was made from.
        self.table = Table("", "")
        self.reading = Reading(self.table, self.choices)
        self.kept_text = ""  # A text that a deck or a file holds, and that may be replaced.
        self.replaced = ""  # A typed text that a file or Clear has replaced.
        self.restore_choices(load(CHOICES))
        find("#deck-reading").addEventListener("change", self.on_choice)

    def is_unsaved(self) -> bool:
        return self.field.value != self.kept_text and tidy(self.field.value[:1000]) != ""

    def on_typing(self) -> None:
        size = len(self.field.value)
        if size > LONG_TEXT and abs(size - len(self.text)) < 100:
            self.timer.start(PAUSE_MS, lambda: self.read(False))
        else:
            self.read(False)

    def read(self, is_final: bool) -> None:
        self.timer.cancel()
        if self.field.value != self.text:
            if self.is_new_list():
                self.choices = Choices()
                self.languages = self.languages if self.editing != "" else []
            self.parse()
        self.draw(is_final)

    def is_new_list(self) -> bool:
        """What was chosen for the last list must not bend the next."""
        rows = self.table.rows
        samples = [rows[n * len(rows) // 4].text for n in range(4)] if len(rows) > 0 else []
        kept = [sample for sample in samples if sample in self.field.value]
        return len(samples) > 0 and len(kept) < 2

    def parse(self) -> None:
        self.text = self.field.value
        # One spelling for č, whether it was pasted as one character or as c and a caron.
        self.table = Table(construct(window.String, self.text).normalize(), self.choices.mark)

    def draw(self, is_final: bool) -> None:
        self.reading = Reading(self.table, self.choices)
        self.preview.draw(self.reading, self.choices, self.sides_languages())
        # Every half-typed line is a problem, which a screen reader should not keep reading out.
        find("#deck-notice").setAttribute("aria-live", "polite" if is_final else "off")
        set_text(find("#deck-notice"), "\n".join(notes_on(self.reading, is_final)))
        find("#deck-cancel").hidden = self.editing == ""
        find("#deck-clear").hidden = self.text == ""
        find("#deck-back").hidden = self.replaced == ""
        save(CHOICES, None if self.text == "" else self.choices_record())

    def sides_languages(self) -> list[str]:
        return self.languages if len(self.languages) == 2 else self.reading.languages

    def on_choice(self, event: Event) -> None:
        control = event.target
        if control.id == "deck-mark":
            self.choices.mark = self.preview.chosen_mark()
            self.choices.columns = []
            self.parse()
        elif control.matches(".column"):
            self.choices.columns = self.preview.chosen_columns(control, self.reading.columns)
        elif control.matches(".language"):
            self.languages = self.preview.chosen_languages()
        else:
            self.choices.taken[self.reading.lines[int(control.value)].text] = control.checked
        self.draw(False)

    def press(self, button: Element) -> None:
        if button.id == "deck-swap":
            self.choices.columns = [self.reading.columns[1], self.reading.columns[0]]
            self.languages = self.languages[::-1]
        elif button.id == "deck-more":
            self.preview.show_more()
        elif button.id == "deck-cancel":
            # What the form holds stays, to be saved as a new deck.
            self.editing = ""
            find("#deck-name").value = ""
            find("#deck-name").focus()
        elif button.id in ("deck-clear", "deck-back"):
            self.fill(self.replaced if button.id == "deck-back" else "", "", Choices())
            self.kept_text = ""
            self.field.focus()
        else:
            self.select_line(int(button.value))
        self.draw(False)

    def select_line(self, number: int) -> None:
        lines = self.field.value.split("\n")
        number = min(number, len(lines))  # The preview of a long list lags behind the typing.
        start = sum([units(line) + 1 for line in lines[: number - 1]])
        self.field.focus()
        self.field.setSelectionRange(start, start + units(lines[number - 1]))
        self.field.scrollTop = self.field.scrollHeight * (number - 3) / len(lines)

    def fill(self, text: str, title: str, choices: Choices) -> None:
        if self.is_unsaved() or text == self.replaced:
            self.replaced = self.field.value if self.is_unsaved() else ""
        self.field.value = text
        self.kept_text = self.field.value
        find("#deck-name").value = title
        self.choices = choices
        self.languages = []
        self.editing = ""
        self.parse()
        save_draft()

    def open(self, text: str, title: str) -> str:
        """The key of the reason why not, or ""."""
        if len(text) > LONGEST_LIST:
            return "too-long"
        editing = self.editing
        self.fill(text, title if editing == "" else find("#deck-name").value, Choices())
        self.editing = editing
        self.draw(True)
        find("#word-form").scrollIntoView({"block": "nearest"})
        return ""

    def refuse(self, reasons: list[str]) -> None:
        find("#deck-notice").setAttribute("aria-live", "polite")
        notes = notes_on(self.reading, False)
        reasons.extend(notes)
        find("#deck-notice").textContent = "\n".join(reasons)
        find("#deck-notice").scrollIntoView({"block": "nearest"})

    def edit(self, deck: Deck) -> None:
        text, choices = write_list([[face.text for face in pair] for pair in deck.pairs])
        self.fill(text, deck.title, choices)
        self.languages = [face.language for face in deck.pairs[0]]
        self.editing = deck.id
        self.draw(False)
        self.field.setSelectionRange(0, 0)
        self.field.focus()

    async def save(self, saver: Saver) -> None:
        self.read(True)
        if self.reading.refusal != "":
            return
        first, second = self.sides_languages()
        pairs = [(word(pair[0], first), word(pair[1], second)) for pair in self.reading.pairs]
        deck = Deck(self.editing, tidy(find("#deck-name").value), pairs)
        drop_draft()  # It may be taking the room that the deck needs.
        outcome = await saver.save(Bundle(deck, {}), say("words"))
        if outcome == "saved":
            self.kept_text = self.text
            self.editing = ""
        self.draw(True)
        if outcome != "saved" or has_lost_lines(self.reading):
            save_draft()
        if outcome not in ("", "saved", "held"):
            self.refuse([say(outcome, LONGEST_WORD)])
        elif outcome != "" and find("#deck-news").hidden and has_lost_lines(self.reading):
            # The page has moved up to the board, away from the notice.
            show_news(say("some-out"))
            offer("see-notes", lambda: find("#deck-notice").focus())

    def choices_record(self) -> dict[str, object]:
        taken = self.choices.taken
        return {
            "editing": self.editing,
            "mark": self.choices.mark,
            "columns": self.choices.columns,
            "languages": self.languages,
            "in": [key for key in taken if taken[key]],
            "out": [key for key in taken if not taken[key]],
        }

    def restore_choices(self, record: object) -> None:
        """Only along with the text that they were made for."""
        if self.field.value == "" or text_in(load(TEXT), "text") != self.field.value:
            return
        self.editing = text_in(record, "editing")
        if text_in(record, "mark") in [mark for mark, _ in MARK_NAMES]:
            self.choices.mark = text_in(record, "mark")
        self.choices.columns = [max(as_count(n), 0) for n in list_in(record, "columns")]
        self.languages = [str(tag) for tag in list_in(record, "languages") if is_plain(str(tag))]
        for side in ("in", "out"):
            for key in list_in(record, side):
                self.choices.taken[str(key)] = side == "in"
