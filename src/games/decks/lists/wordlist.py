"""Rows, quotes and cells, and the plain list that is read word for word with no guess.

A link's deck is read so, and must stay so. The editor's reader in lists/ builds on these cells.
"""

from games.decks.deck import FEWEST_PAIRS
from games.text import tidy

MOST_WORD_PAIRS = 500
LONGEST_WORD = 60
LONGEST_TEXT = 200000
# Surest first: the later ones also turn up inside ordinary words and sums.
SEPARATORS = ["\t", ";", "=", ","]


class Problem:
    def __init__(self, code: str, line: int, detail: str, other_line: int) -> None:
        self.code = code
        self.line = line
        self.detail = detail
        self.other_line = other_line


class WordList:
    """`words` has two entries a pair. With any `problems` the deck can't be dealt."""

    def __init__(self, text: str, has_header: bool) -> None:
        self.words: list[str] = []
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.folded: list[str] = []  # each word in lower case
        self.lines: list[int] = []  # each word's line
        rows = numbered_rows(text) if len(text) <= LONGEST_TEXT else []
        if has_header:
            rows = rows[1:]
        if len(text) > LONGEST_TEXT or len(rows) > MOST_WORD_PAIRS:
            self.problems.append(Problem("too-many", 0, str(MOST_WORD_PAIRS), 0))
            return
        usual = usual_separator([row for _, row in rows])
        for line, row in rows:
            self.add(line, row, split_row(row, usual), line == rows[0][0] and not has_header)
        odd = [row for _, row in rows if usual != "" and not splits(row, usual)]
        if len(self.problems) == 0 and len(odd) == 1 and odd[0] == rows[0][1] and not has_header:
            self.warnings.append(Problem("odd", rows[0][0], excerpt(odd[0]), 0))
        if len(self.problems) == 0 and len(rows) < FEWEST_PAIRS:
            self.problems.append(Problem("too-few", 0, str(FEWEST_PAIRS), 0))

    def add(self, line: int, row: str, cells: list[str], is_first: bool) -> None:
        if len(cells) != 2:
            code = "crowded" if len(cells) > 2 else "title" if is_first else "single"
            self.problems.append(Problem(code, line, excerpt(row), 0))
            return
        for cell in cells:
            if len(cell) > LONGEST_WORD:
                self.problems.append(Problem("long", line, str(LONGEST_WORD), 0))
            elif cell in self.words:
                self.problems.append(
                    Problem("twin", line, cell, self.lines[self.words.index(cell)])
                )
            elif cell.lower() in self.folded:
                # Likely a slip, but CO and Co are different things.
                other = self.lines[self.folded.index(cell.lower())]
                self.warnings.append(Problem("alike", line, cell, other))
        # Only now, because a pair's own halves may be the same: taxi and taxi.
        for cell in cells:
            self.words.append(cell)
            self.folded.append(cell.lower())
            self.lines.append(line)


def excerpt(text: str) -> str:
    return "".join(list(tidy(text))[:LONGEST_WORD])


def numbered_rows(text: str) -> list[tuple[int, str]]:
    """The rows that hold something, each with the number of its first line."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    rows: list[tuple[int, str]] = []
    index = 0
    while index < len(lines):
        count = lines_of_row(lines[index : index + 4])
        row = " ".join(lines[index : index + count])
        # Some programs start a CSV file with a line that names its separator.
        is_hint = len(rows) == 0 and tidy(row) in ("sep=", "sep=;", "sep=,")
        if not is_blank(row) and not is_hint:
            rows.append((index + 1, row))
        index += count
    return rows


def is_blank(row: str) -> bool:
    """Empty, or a spreadsheet's empty row, which holds only separators and quotes."""
    if any([character not in ' ;,="' for character in tidy(row)]):
        return False
    return any([len(filled(cells_of(row, separator))) == 0 for separator in SEPARATORS])


def lines_of_row(lines: list[str]) -> int:
    """A spreadsheet quotes a cell that has line breaks, and then one row takes a few lines."""
    opens_cell = any([separator + '"' in separator + lines[0] for separator in SEPARATORS])
    odd = [index for index, line in enumerate(lines) if len(line.split('"')) % 2 == 0]
    return odd[1] + 1 if opens_cell and len(odd) > 1 and odd[0] == 0 else 1


def usual_separator(rows: list[str]) -> str:
    """The surest separator that splits more than half of the rows, or ""."""
    for separator in SEPARATORS:
        if 2 * len([row for row in rows if splits(row, separator)]) > len(rows):
            return separator
    return ""


def splits(row: str, separator: str) -> bool:
    """Does it part two cells, and not just stand in a quoted cell or line up a column?"""
    if separator not in row or separator == "\t" and is_padded(row):
        return False
    pieces = row.split(separator)
    before = "".join(pieces[: end_of_cell(pieces, 0)]).replace(" ", "")
    if len(before.split('"')) % 2 == 0 and any([other + '"' in before for other in SEPARATORS]):
        return False
    return len(filled(cells_of(row, separator))) > 1


def is_padded(row: str) -> bool:
    """Are its tabs only the space around another separator?"""
    cells = filled(cells_of(row, "\t"))
    if len(cells) < 2:
        return False
    return any(
        [cells[0].endswith(mark) or f"{cells[1]} ".startswith(f"{mark} ") for mark in ";=,"]
    ) and any([len(filled(cells_of(row, mark))) == 2 for mark in ";=,"])


def split_row(row: str, usual: str) -> list[str]:
    """A row may use another separator than the rest, but not a comma: that may be a title's."""
    if usual != "":
        cells = cells_of(row, usual)
        if usual != "\t" and len(filled(cells)) > 1 and splits(row, "\t"):
            # Either of the two could be meant, so count both and let the row be refused.
            cells = cells_of(row.replace("\t", usual), usual)
        # Outside a sum, a separator with nothing beside it is a spreadsheet's empty cell.
        if len(filled(cells)) > 1 or len(cells) > 1 and usual != "=":
            return filled(cells)
    for separator in SEPARATORS if usual == "" else ["\t", ";", "="]:
        if splits(row, separator):
            return filled(cells_of(row, separator))
    return [row]


def filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell != ""]


def cells_of(row: str, separator: str) -> list[str]:
    """A cell in double quotes may hold the separator."""
    if separator == "=" and "=>" in row and len(row.split("=")) == 2:
        separator = "=>"
    pieces = row.split(separator)
    cells = []
    start = 0
    while start < len(pieces):
        end = end_of_cell(pieces, start)
        cell = tidy(separator.join(pieces[start:end]))
        cells.append(tidy(cell[1:-1].replace('""', '"')) if is_quoted(cell) else cell)
        start = end
    return cells


def end_of_cell(pieces: list[str], start: int) -> int:
    if tidy(pieces[start]).startswith('"'):
        quotes = 0
        for index in range(start, min(len(pieces), start + LONGEST_WORD + 1)):
            quotes += len(pieces[index].split('"')) - 1
            if quotes % 2 == 0:
                return index + 1
    return start + 1


def is_quoted(cell: str) -> bool:
    if len(cell) < 2 or not cell.startswith('"') or not cell.endswith('"'):
        return False
    return '"' not in cell[1:-1].replace('""', "")
