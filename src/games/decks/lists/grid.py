"""A list as rows of cells, whatever way it was typed or saved."""

from games.decks.lists.blocks import one_below_another
from games.decks.lists.labels import without_labels
from games.decks.lists.marks import (
    COLUMN_MARKS,
    GAP,
    WEAK_MARKS,
    best_mark,
    commonest,
    own_marks,
    split,
)
from games.decks.lists.markup import without_html, without_sounds
from games.decks.lists.misfits import find_misfits
from games.decks.lists.source import Row, Source
from games.decks.lists.titles import find_headings
from games.decks.lists.wordlist import filled
from games.text import is_digits, tidy

LONGEST_LIST = 2000000
MOST_LINES = 20000
LONGEST_ROW = 5000
NEXT_LINE = "\n"  # The mark of a list that has each card on a line of its own.


class Grid:
    """`mark` is the separator to use, or "" to find it.

    `numbers` are those taken for the rows' numbering, though they may belong to the cards.
    """

    def __init__(self, text: str, mark: str, keeps_numbers: bool = False) -> None:
        self.keeps_numbers = keeps_numbers
        self.numbers: list[str] = []
        self.is_too_long = len(text) > LONGEST_LIST or text.count("\n") >= MOST_LINES
        self.is_garbled = "\ufffd" in text
        source = Source("" if self.is_too_long else text)
        self.rows = source.rows if len(source.rows) != 1 else rows_of_line(source.rows[0])
        self.mark = mark if mark != "" else source.mark
        for row in self.rows:
            if len(row.text) > LONGEST_ROW:
                row.trouble = "long"
        rows = [row for row in self.rows if row.trouble == ""]
        self.split_rows([row for row in rows if row.role != "title"])
        is_sheet = self.mark in ("\t", ";", ",") and not source.is_anki
        stacked = one_below_another(rows, self.mark) if is_sheet else []
        if len(stacked) > 0:
            rows = stacked
            self.rows = stacked + [row for row in self.rows if row.trouble == "long"]
            self.split_rows([row for row in rows if row.role != "title"])
        for row in rows:
            if row.role == "title":
                row.cells = split(row.text, self.mark)
            if source.is_anki:
                row.cells = anki_fields(row.cells, source)
        self.headings = find_headings(self.rows, self.mark)
        self.is_guess = mark == "" and (self.mark in WEAK_MARKS or self.mark == NEXT_LINE)

    def split_rows(self, rows: list[Row]) -> None:
        texts = [row.text for row in rows]
        bare = without_labels(texts, self.keeps_numbers)
        if self.mark == "":
            self.mark = mark_of(rows, bare)
        if self.mark == NEXT_LINE:
            self.numbers = plain_numbers(texts, bare)
            self.join_lines(rows, bare)
            return
        for index, row in enumerate(rows):
            row.cells = split(bare[index], self.mark)
        labelled = [row for index, row in enumerate(rows) if bare[index] != row.text]
        if not stand_alone(labelled) or have_heading(labelled, rows, self.mark):
            bare = texts
            for row in labelled:
                row.cells = split(row.text, self.mark)
        self.numbers = plain_numbers(texts, bare)
        if self.mark not in COLUMN_MARKS or self.mark == "\t":
            drop_endings(rows, ";" if self.mark == "\t" else ",;")
        find_misfits(rows, bare, self.mark)

    def join_lines(self, rows: list[Row], texts: list[str]) -> None:
        for index, row in enumerate(rows):
            if index % 2 == 0:
                row.cells = [tidy(text) for text in texts[index : index + 2]]
            else:
                row.role = "joined"
        self.rows = [row for row in self.rows if row.role != "joined"]


def rows_of_line(row: Row) -> list[Row]:
    """A whole list in one line: "dog - pes, cat - kočka"."""
    for between in [";", ",", "|", *own_marks([row.text[:200]])]:
        parts = row.text.split(between) if row.text.count(between) < MOST_LINES else []
        pieces = [piece.strip(" ") for piece in parts if tidy(piece) != ""]
        if len(pieces) > 1 and max([len(piece) for piece in pieces]) <= LONGEST_ROW:
            mark, points = best_mark(pieces)
            if points > 80 and mark != between:
                return [Row(row.line, piece, "") for piece in pieces]
    return [row]


def plain_numbers(texts: list[str], bare: list[str]) -> list[str]:
    """Those that the texts have lost."""
    lost = [tidy(text[: len(text) - len(rest)]) for text, rest in zip(texts, bare)]
    return [label for label in lost if is_digits(label[-1:])]


def mark_of(rows: list[Row], bare: list[str]) -> str:
    mark, points = best_mark(bare)
    if points < 50 and any([bare[index] != row.text for index, row in enumerate(rows)]):
        # Little is left without the labels, so they may be cards: "1.⇥first".
        whole, whole_points = best_mark([row.text for row in rows])
        if whole_points > points and whole != GAP:
            return whole
    return NEXT_LINE if points < 60 and stand_in_twos(rows) else mark


def stand_in_twos(rows: list[Row]) -> bool:
    """Two lines, a blank one, two lines..."""
    steps = [rows[index].line - rows[index - 1].line for index in range(1, len(rows))]
    in_twos = all([(step == 1) == (index % 2 == 0) for index, step in enumerate(steps)])
    return in_twos and len(rows) % 2 == 0 and len(rows) >= 4


def stand_alone(rows: list[Row]) -> bool:
    """Are they pairs without their labels? Not "1.⇥first", nor "1. pád; nominativ"."""
    parted = [filled(row.cells) for row in rows if len(filled(row.cells)) > 1]
    is_varied = len(parted) == 1 or any([cells[0] != parted[0][0] for cells in parted])
    return 2 * len(parted) > len(rows) and is_varied


def have_heading(labelled: list[Row], rows: list[Row], mark: str) -> bool:
    """Then the numbers are a column, and without it the rows would not fit their headings."""
    width = commonest([len(split(row.text, mark)) for row in labelled[:20]])
    above = [row for row in rows[:10] if row.line < labelled[0].line and len(filled(row.cells)) > 1]
    return width > len(labelled[0].cells) and any([len(row.cells) >= width for row in above])


def drop_endings(rows: list[Row], endings: str = ",;") -> None:
    """The , or ; that someone has ended every line with, but perhaps the last."""
    parted = [row.cells for row in rows if len(row.cells) == 2]
    for ending in endings:
        ended = [cells for cells in parted if cells[1].endswith(ending) and len(cells[1]) > 1]
        for cells in ended if len(ended) >= max(3, len(parted) - 1) else []:
            cells[1] = tidy(cells[1][:-1])


def anki_fields(cells: list[str], source: Source) -> list[str]:
    fields = [cell for index, cell in enumerate(cells) if index not in source.bookkeeping]
    return [without_html(cell) if source.is_html else without_sounds(cell) for cell in fields]
