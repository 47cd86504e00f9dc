"""The pairs in a grid, and for each row that gives none, the reason."""

from games.decks.deck import FEWEST_PAIRS, LARGEST_DECK
from games.decks.lists.blocks import may_be_two_lists
from games.decks.lists.columns import SAMPLE, best_columns, cell_at, most, note_column, used_columns
from games.decks.lists.grid import Grid
from games.decks.lists.headings import are_headings, idea_of, language_of
from games.decks.lists.line import Line
from games.decks.lists.misfits import find_shifted
from games.decks.lists.source import Row
from games.decks.lists.wordlist import filled
from games.text import is_digits

FOUND = -2
NO_NOTE = -1
PAIR_SIGNS = ["-", "–", "="]  # As words of their own, these may part a pair within a cell.


class Corrections:
    """What the teacher has said in the preview, which overrules any guess."""

    def __init__(self) -> None:
        self.mark = ""
        self.columns: list[int] = []  # The two sides, or none.
        self.note = FOUND  # The column of the notes, or NO_NOTE.
        self.keeps_numbers = False  # Those that start the rows belong to the cards.
        # By the row's text, which stays the same when a line is added above it.
        self.taken: dict[str, bool] = {}


class Reading:
    """`refusal` is why the list gives no deck, or "". `remarks` concern the list as a whole.

    `numbers` start the rows and are on no card, though they may have been meant to be.
    """

    def __init__(self, grid: Grid, choices: Corrections) -> None:
        self.grid = grid
        self.headings = grid.headings
        body = [row.cells for row in grid.rows if is_body(row)]
        self.offered = used_columns(body)
        self.is_chosen = len(choices.columns) == 2
        self.columns = choices.columns if self.is_chosen else best_columns(body, self.headings)
        self.numbers = grid.numbers
        numbers = self.unused_numbers(body)
        if len(numbers) > 0 and not choices.keeps_numbers:
            self.numbers = numbers
        elif len(numbers) > 0:
            self.columns = [self.offered[0], self.columns[0]]
        self.languages = [language_of(cell_at(self.headings, column)) for column in self.columns]
        self.note = choices.note
        if self.note == FOUND or self.note in self.columns:
            self.note = note_column(body, self.headings, self.columns)
        self.lines = self.read_lines()
        self.apply(choices)
        self.pairs = [line.sides for line in self.lines if line.is_in]
        self.refusal = ""
        if grid.is_too_long or len(self.pairs) > LARGEST_DECK:
            self.refusal = "too-long" if grid.is_too_long else "too-many"
        elif len(self.pairs) < FEWEST_PAIRS:
            self.refusal = "too-few"
        self.remarks = ["garbled"] if grid.is_garbled else []
        is_doubled = most([holds_pair(pair[0]) for pair in self.pairs[:SAMPLE]])
        is_cut = choices.mark == "" and is_cut_at_commas(grid, body[:SAMPLE])
        if len(self.pairs) > 0 and (grid.is_guess or is_doubled or is_cut):
            self.remarks.append("guessed")
        is_unsure = not self.is_chosen and self.columns == self.offered[:2]
        if is_unsure and len(self.headings) == 0 and may_be_two_lists(body[:SAMPLE]):
            self.remarks.append("columns")
        if is_lopsided(self.pairs, 0) or is_lopsided(self.pairs, 1):
            self.remarks.append("lopsided")
        if any([line.cause == "cloze" for line in self.named()]):
            self.remarks.append("cloze")

    def unused_numbers(self, body: list[list[str]]) -> list[str]:
        """A first column of digits that was passed over, with no heading to say what it is."""
        if self.is_chosen or len(self.offered) == 0 or self.offered[0] in self.columns:
            return []
        cells = filled([cell_at(cells, self.offered[0]) for cells in body])
        is_unnamed = idea_of(cell_at(self.headings, self.offered[0])) == ""
        return cells if is_unnamed and most([is_digits(cell) for cell in cells]) else []

    def read_lines(self) -> list[Line]:
        lines = []
        columns = self.columns
        rows = self.grid.rows
        shifted = {row.text for row in find_shifted([r for r in rows if is_body(r)], columns)}
        for index, row in enumerate(rows):
            # A Markdown note may hold several tables, each with columns of its own.
            if row.role == "heading" and self.grid.mark == "|":
                is_other = "|".join(row.cells) != "|".join(self.headings)
                columns = own_columns(rows, index) if is_other else self.columns
            lines.append(Line(row, columns, self.note if columns is self.columns else NO_NOTE))
            if row.text in shifted and lines[-1].is_in:
                lines[-1].leave_out("short")
        return lines

    def apply(self, choices: Corrections) -> None:
        """Take lines in and out as told, and keep the first of each pair."""
        first: dict[str, int] = {}
        has_begun = False
        for line in self.lines:
            if not has_begun and line.cause in ("single", "half", "stray", "short"):
                line.cause = "title" if len(self.offered) > 0 else line.cause
            has_begun = has_begun or line.is_in
            if line.cause == "heading" and self.grid.mark == "|" and are_headings(line.sides):
                line.is_named = False  # No guess: both the table and the words say so.
            if line.is_possible and line.text in choices.taken:
                line.is_in = choices.taken[line.text]
                line.is_named = False
            pair = f"{line.sides[0]}\n{line.sides[1]}"
            if line.is_in and pair in first:
                line.twin = first[pair]
                line.leave_out("twice")
                line.is_possible = False
            elif line.is_in:
                first[pair] = line.number
                first[f"{line.sides[1]}\n{line.sides[0]}"] = line.number

    def named(self) -> list[Line]:
        return sorted([line for line in self.lines if line.is_named], key=lambda line: line.number)


def is_body(row: Row) -> bool:
    return row.role == "" and row.trouble in ("", "odd", "unlike") and len(filled(row.cells)) > 1


def own_columns(rows: list[Row], heading: int) -> list[int]:
    end = heading + 1
    while end < len(rows) and rows[end].role != "heading":
        end += 1
    return best_columns(
        [row.cells for row in rows[heading:end] if is_body(row)], rows[heading].cells
    )


def is_lopsided(pairs: list[list[str]], side: int) -> bool:
    """So few different cards on one side that it is likely a label, as in "Q: ..." and "A: ..."."""
    kinds = len({pair[side] for pair in pairs})
    return len(pairs) >= 4 and kinds <= 3 and 2 * kinds <= len(pairs)


def holds_pair(side: str) -> bool:
    """As a cell of a handout in two columns does. "7 - 3" is only a sum."""
    return side[:1].isalpha() and any(f" {sign} " in side for sign in PAIR_SIGNS)


def is_cut_at_commas(grid: Grid, body: list[list[str]]) -> bool:
    """Rows such as "go,went,gone - jít" may be a CSV's, or pairs with commas on one side."""
    if grid.mark != "," or len(grid.headings) > 0:
        return False
    return most([has_sign_beside_commas(cells) for cells in body])


def has_sign_beside_commas(cells: list[str]) -> bool:
    """One word away from the first comma or the last. A note's dash tends to lie deeper."""
    neighbours = cells[0].split(" ")[-2:-1] + cells[-1].split(" ")[1:2]
    return any([word in PAIR_SIGNS for word in neighbours])
