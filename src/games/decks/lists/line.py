"""One row of a list as a card, or the reason why it is none."""

from games.decks.deck import BREAK, LONGEST_NOTE, LONGEST_SIDE, Face, word
from games.decks.lists.columns import cell_at
from games.decks.lists.markup import is_cloze, is_garbled, is_spreadsheet_error
from games.decks.lists.source import Row
from games.decks.lists.wordlist import filled


class Line:
    """A row as understood. `cause` is "" for a plain pair, or else why it is remarkable:

    single, half, long, twice           it can't be a pair
    title, heading, crowded, stray,     it is left out, unless the teacher takes it in
    gap, short, error, garbled, cloze
    odd, unlike                         it is in, but should be looked at
    wordy, blurred                      it is in without its note, which is too long or unreadable
    """

    def __init__(self, row: Row, columns: list[int], note: int) -> None:
        self.number = row.line
        self.text = row.text
        self.sides = [cell_at(row.cells, column) for column in columns]
        self.cause = row.role if row.role != "" else row.trouble
        self.twin = 0  # For "twice", the line that had the pair first.
        words = filled(row.cells[min(columns) :])
        if len(words) > 1 and (self.sides[0] == "" or self.sides[1] == ""):
            # Perhaps a tab too many, perhaps a missing translation with a note after it.
            self.sides = words[:2] if columns[0] < columns[1] else [words[1], words[0]]
            self.cause = "gap" if self.cause in ("", "crowded", "odd", "unlike") else self.cause
        elif row.is_short and max(columns) > 1 and self.cause == "":
            self.cause = "short"  # Which cell it lacks can't be told.
        self.written = self.sides
        self.sides = [side.replace(BREAK, " ") for side in self.written]
        self.note = "" if note < 0 or self.cause == "gap" else cell_at(row.cells, note)
        self.is_possible = len(words) > 1
        if not self.is_possible:
            is_half = len(row.cells) > 1 or row.text[-1:] in ("\t", ";", ",")
            if self.cause not in ("title", "heading", "long", "stray"):
                self.cause = "half" if is_half else "single"
        elif any([len(side) > LONGEST_SIDE for side in self.sides]):
            self.is_possible = False
            self.cause = "long"
        elif any([is_spreadsheet_error(side) for side in self.sides]):
            self.cause = "error"
        elif self.cause not in ("title", "heading") and any([is_garbled(s) for s in self.sides]):
            self.cause = "garbled"
        if is_cloze("".join(self.sides) if self.is_possible else row.text):
            self.cause = "cloze"
        if is_spreadsheet_error(self.note):
            self.note = ""
        elif len(self.note) > LONGEST_NOTE or "\ufffd" in self.note:
            self.cause = self.cause or ("wordy" if len(self.note) > LONGEST_NOTE else "blurred")
            self.note = ""
        self.is_in = self.cause in ("", "odd", "unlike", "wordy", "blurred")
        self.is_named = self.cause != ""

    def leave_out(self, cause: str) -> None:
        self.cause = cause
        self.is_in = False
        self.is_named = True

    def faces(self, languages: list[str]) -> tuple[Face, Face]:
        second = word(self.written[1], languages[1]).with_note(self.note)
        return word(self.written[0], languages[0]), second
