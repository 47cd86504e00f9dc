"""The form's list of words: as it is typed, and as it is understood."""

from games.decks.deck import Face
from games.decks.draft import Draft
from games.decks.file import is_plain
from games.decks.lists.grid import Grid
from games.decks.lists.reading import FOUND, Corrections, Reading
from games.decks.marking import DEMANDS
from games.decks.ui.editor.preview.commas import Commas
from games.decks.ui.editor.preview.notes import has_lost_lines, notes_on
from games.decks.ui.editor.preview.preview import MARK_NAMES, Preview
from games.text import units
from games.web.browser import Action, Element, construct, window
from games.web.dom import announce, find, set_text
from games.web.language import say
from games.web.timer import Timer

LONG_TEXT = 20000  # Past this, the preview waits for a pause in the typing.
PAUSE_MS = 400


class WordForm:
    def __init__(self, draft: Draft, changed: Action) -> None:
        self.draft = draft
        self.changed = changed
        self.field = find("#deck-text")
        self.commas = Commas()
        self.preview = Preview(self.commas)
        self.timer = Timer()
        self.text = ""  # What `grid` was made from.
        self.grid = Grid("", "")
        self.reading = Reading(self.grid, draft.choices)

    def show(self, draft: Draft) -> None:
        self.draft = draft
        if self.field.value != draft.text:
            self.field.value = draft.text
        draft.text = self.field.value  # A field has its own line endings.
        if draft.choices.mark not in [mark for mark, _ in MARK_NAMES]:
            draft.choices.mark = ""
        find("#sheet-choice").hidden = True
        find("#code-pages").hidden = True
        for demand in DEMANDS:
            find(f"#demand-{demand}").checked = demand in draft.marking.demands
        find("#deck-demands").open = len(draft.marking.demands) > 0
        self.parse()
        self.draw(False)

    def on_input(self, control: Element) -> None:
        draft = self.draft
        choices = draft.choices
        if control.matches("#sheet-choice *, #code-pages *"):
            return  # They belong to the file that was opened.
        if control.id == "deck-text":
            draft.text = self.field.value
        elif control.id == "deck-mark":
            choices.mark = self.preview.chosen_mark()
            choices.note = FOUND
            self.take_columns([])
            self.parse()
        elif control.matches(".column"):
            self.take_columns(self.preview.chosen_columns(control, self.reading.columns))
        elif control.id == "deck-note":
            choices.note = int(control.value)
        elif control.matches(".commas"):
            self.commas.choose_side(control, draft.marking)
        elif control.matches("#deck-demands *"):
            draft.marking.demands = [each for each in DEMANDS if find(f"#demand-{each}").checked]
        elif control.matches(".language"):
            draft.languages = self.preview.chosen_languages()
        else:
            choices.taken[self.reading.lines[int(control.value)].text] = control.checked
        size = len(draft.text)
        if control.id == "deck-text" and size > LONG_TEXT and abs(size - len(self.text)) < 100:
            self.timer.start(PAUSE_MS, lambda: self.read(False))
        else:
            self.read(False)
        self.changed()

    def take_columns(self, columns: list[int]) -> None:
        """What was said of a column's commas goes where that column goes."""
        said = dict(zip(self.reading.columns, self.draft.marking.sides))
        self.draft.marking.sides = [said.get(column, "") for column in columns] or ["", ""]
        self.draft.choices.columns = columns

    def read(self, is_final: bool) -> None:
        self.timer.cancel()
        self.draft.text = self.field.value
        if self.draft.text != self.text:
            if self.is_new_list():
                self.draft.choices = Corrections()
                self.draft.languages = []
                self.draft.marking.sides = ["", ""]
            self.parse()
        self.draw(is_final)

    def is_new_list(self) -> bool:
        """What was chosen for the last list must not bend the next."""
        rows = self.grid.rows
        samples = [rows[n * len(rows) // 4].text for n in range(4)] if len(rows) > 0 else []
        kept = [sample for sample in samples if sample in self.field.value]
        return len(samples) > 0 and len(kept) < 2

    def parse(self) -> None:
        self.text = self.field.value
        choices = self.draft.choices
        # One spelling for č, whether it was pasted as one character or as c and a caron.
        text = construct(window.String, self.text).normalize()
        self.grid = Grid(text, choices.mark, choices.keeps_numbers)

    def draw(self, is_final: bool) -> None:
        self.reading = Reading(self.grid, self.draft.choices)
        self.commas.read(self.marked_pairs(), self.draft.marking)
        self.preview.draw(self.reading, self.draft.choices, self.languages())
        # Every half-typed line is a problem, which a screen reader should not keep reading out.
        find("#deck-notice").setAttribute("aria-live", "polite" if is_final else "off")
        find("#deck-notice").className = "alarm"
        set_text(find("#deck-notice"), "\n".join(notes_on(self.reading)))
        keeps = self.draft.choices.keeps_numbers
        find("#deck-numbers").hidden = len(self.reading.numbers) == 0 and not keeps
        set_text(find("#deck-numbers"), say("drop-numbers" if keeps else "keep-numbers"))

    def tell(self, sentences: list[str]) -> None:
        """Above the notes on the list, until the next change."""
        find("#deck-notice").setAttribute("aria-live", "polite")
        set_text(find("#deck-notice"), "\n".join(sentences + notes_on(self.reading)))
        find("#deck-notice").scrollIntoView({"block": "center"})

    def languages(self) -> list[str]:
        """As chosen. Until then, as the headings say."""
        chosen = [tag for tag in self.draft.languages if is_plain(tag)]
        return chosen if len(chosen) == 2 else self.reading.languages

    def press(self, button: Element) -> None:
        choices = self.draft.choices
        if button.id == "deck-swap":
            self.take_columns(self.reading.columns[::-1])
            self.draft.languages = self.draft.languages[::-1]
        elif button.id == "deck-numbers":
            choices.keeps_numbers = not choices.keeps_numbers
            self.take_columns([])
            self.parse()
        elif button.id == "deck-more":
            self.preview.show_more()
        elif button.matches(".reading button"):
            side = 0 if button.matches(":first-child") else 1
            text = self.reading.lines[int(button.value)].written[side]
            self.commas.turn(side, text, self.draft.marking)
        else:
            self.select_line(int(button.value))
        self.draw(False)
        self.changed()
        if button.matches(".reading button"):
            announce(button.textContent)

    def select_line(self, number: int) -> None:
        lines = self.field.value.split("\n")
        number = min(number, len(lines))  # The preview of a long list lags behind the typing.
        start = sum([units(line) + 1 for line in lines[: number - 1]])
        self.field.focus()
        self.field.setSelectionRange(start, start + units(lines[number - 1]))
        self.field.scrollTop = self.field.scrollHeight * (number - 3) / len(lines)

    def pairs(self) -> list[tuple[Face, Face]] | None:
        """None if the list is past a limit, as the notice then says."""
        self.read(True)
        if self.reading.refusal not in ("", "too-few"):
            self.tell([])
            return None
        return self.marked_pairs()

    def marked_pairs(self) -> list[tuple[Face, Face]]:
        languages = self.languages()
        lines = [line for line in self.reading.lines if line.is_in]
        return [self.draft.marking.marked(line.faces(languages)) for line in lines]

    async def settle(self) -> bool:
        """Before saving. False if the teacher was asked about the commas, and went back."""
        self.read(True)
        if self.reading.refusal != "" or not self.commas.has_doubts():
            return True
        is_settled = await self.commas.settle(self.draft.marking)
        self.draw(False)
        self.changed()
        return is_settled

    def has_lost_lines(self) -> bool:
        return has_lost_lines(self.reading)

    def has_doubts(self) -> bool:
        return self.has_lost_lines() or len(self.reading.numbers) > 0
