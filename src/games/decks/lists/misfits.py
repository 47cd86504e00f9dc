"""Rows that don't fit the shape of their list, and so might pair wrongly."""

from games.decks.lists.columns import cell_at, used_columns
from games.decks.lists.marks import (
    COLUMN_MARKS,
    commonest,
    outside_brackets,
    outside_sentences,
    split,
)
from games.decks.lists.source import Row
from games.decks.lists.vocabulary import GRAMMAR
from games.decks.lists.wordlist import filled
from games.text import is_digits

# What a stray row of a typed list may use in place of the list's mark, the surest first.
STRAY_MARKS = ["\t", " = ", "→", " - ", ";", ": ", ","]


def find_misfits(rows: list[Row], texts: list[str], mark: str) -> None:
    """Mend a row's cells where that is safe, or else give it a `trouble`. `texts` are the rows
    without their labels."""
    if mark == "\t":
        close_gaps(rows)
    width = usual_width(rows, mark)
    parted = [row for row in rows if len(filled(row.cells)) > 1]
    is_mixed = 2 * len(parted) <= len(rows)
    is_even = is_nearly_all([len(row.cells) >= width for row in parted])
    is_tight = mark in (";", ",") and is_nearly_all([not is_loose(row, mark) for row in parted])
    is_labelled = is_nearly_all(
        [texts[n] != row.text for n, row in enumerate(rows) if len(row.cells) > 1]
    )
    for index, row in enumerate(rows):
        if len(row.cells) == 1:
            if width <= 2:
                split_stray(row, texts[index], mark, is_mixed)
        elif row.trouble != "" or mark == "|":
            continue
        elif len(row.cells) > width:
            narrow(row, texts[index], mark, max(width, 2))
        elif is_tight and is_loose(row, mark):
            row.trouble = "odd" if len(row.cells) == width or not is_even else "short"
        elif is_labelled and texts[index] == row.text:
            row.trouble = "odd"
        else:
            row.is_short = is_even and len(row.cells) < width


def find_shifted(rows: list[Row], sides: list[int]) -> list[Row]:
    """The rest of the row above: where a card should be it has its lesson's number or category."""
    found = []
    cells = [row.cells for row in rows]
    for column in [column for column in used_columns(cells) if column > max(sides)]:
        others = filled([cell_at(row, column) for row in cells])
        cards = filled([cell_at(row, max(sides)) for row in cells])
        if not is_nearly_all([cell_at(row, column) != "" for row in cells]):
            continue
        labels = set(others) if 3 * len(set(others)) <= 2 * len(others) else set()
        are_numbers = is_nearly_all([is_number(cell) for cell in others])
        are_words = is_nearly_all([not is_number(cell) for cell in cards])
        for row in [row for row in rows if cell_at(row.cells, column) == ""]:
            card = cell_at(row.cells, max(sides))
            is_label = (are_numbers and are_words) if is_number(card) else card in labels
            if is_label:
                found.append(row)
    return found


def is_number(cell: str) -> bool:
    return is_digits(cell.replace(".", "").replace(",", "").replace("-", "").replace("/", ""))


def is_nearly_all(answers: list[bool]) -> bool:
    yes = len([answer for answer in answers if answer])
    return yes >= 3 and 4 * yes >= 3 * len(answers)


def is_loose(row: Row, mark: str) -> bool:
    """Does it have the mark only as a sentence does, with a space after it?"""
    return mark not in row.text.replace(f"{mark} ", "")


def close_gaps(rows: list[Row]) -> None:
    """Typed tabs that line a column up look like empty cells. But they are in many rows, and
    a spreadsheet would have given every row as many."""
    pairs = [row for row in rows if len(filled(row.cells)) == 2]
    wider = [row for row in rows if len(filled(row.cells)) > 2]
    gapped = [row for row in pairs if row.cells[0] == "" or row.cells[1] == ""]
    is_ragged = any([len(row.cells) != len(pairs[0].cells) for row in pairs])
    is_common = len(gapped) > 1 and 3 * len(gapped) > len(pairs) >= 10 * len(wider)
    if is_ragged and is_common and follow_short_words(pairs):
        for row in pairs:
            row.cells = filled(row.cells)
        for row in wider:
            row.cells = filled(row.cells)
            row.trouble = "crowded"


def follow_short_words(pairs: list[Row]) -> bool:
    """Only a short word needs more tabs. A missing translation may follow any."""
    plain = [len(row.cells[0]) for row in pairs if row.cells[0] != "" and row.cells[1] != ""]
    padded = [len(row.cells[0]) for row in pairs if row.cells[0] != "" and row.cells[1] == ""]
    if len(plain) == 0 or len(padded) == 0:
        return True
    is_grammar = any(filled(row.cells)[1].lower() in GRAMMAR for row in pairs if row.cells[1] == "")
    return min(plain) > min(padded) and max(plain) > max(padded) and not is_grammar


def usual_width(rows: list[Row], mark: str) -> int:
    """Programs may leave out the empty cells at the end of a row. People add a mark too many."""
    parted = [row for row in rows if len(filled(row.cells)) > 1]
    widths = [len(row.cells) for row in parted]
    width = commonest(widths)
    if mark not in COLUMN_MARKS:
        return width
    wider = [
        len(row.cells) for row in parted if len(row.cells) > width and f"{mark} " not in row.text
    ]
    is_column = len(wider) > 1 and 4 * len(wider) >= len(parted)
    return commonest(wider) if is_column else width


def narrow(row: Row, text: str, mark: str, width: int) -> None:
    """A row with more cells than the others has the mark inside a card. But where?"""
    if len(row.cells) <= width or len(filled(row.cells[width:])) == 0:
        return
    if mark == "\t":
        row.trouble = "unlike"  # A note in a column of its own, most likely.
        return
    for read in [outside_brackets, outside_sentences] if mark in (";", ",") else []:
        if len(read(text, mark)) == width:
            row.cells = read(text, mark)
            return
    row.trouble = "crowded"


def split_stray(row: Row, text: str, usual: str, is_mixed: bool) -> None:
    """A row without the list's mark is a pair typed another way, or a title, or the rest of the
    row above. It is "odd" where a pair is likelier, and otherwise "stray"."""
    for mark in STRAY_MARKS:
        cells = filled(split(text, mark))
        if len(cells) != 2:
            continue
        row.cells = cells
        if usual in ("", "|") or usual == "\t" and not is_mixed:
            row.trouble = "stray"
        elif mark in (" - ", ";"):
            row.trouble = "odd" if is_mixed or mark == " - " or usual == " = " else "stray"
        elif mark in (": ", ","):
            row.trouble = "stray"
        return
