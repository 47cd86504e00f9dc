"""A workbook's sheet as the text that copying its cells would give."""

from games.decks.lists.blocks import quoted
from games.decks.lists.grid import LONGEST_LIST, MOST_LINES
from games.text import is_digits, tidy

WIDEST = 100
# The number formats that a workbook names only by their ids.
FORMATS = {
    entry.split(":")[0]: entry.split(":")[1]
    for entry in "2:0.00 4:0.00 9:0% 10:0.00% 12:?/? 13:?/? 14:dmy 15:dmmmy 16:dmmm 17:mmmy "
    "18:h 19:hs 20:h 21:hs 22:dmyh".split()
}


class Sheet:
    def __init__(self) -> None:
        self.rows: dict[int, dict[int, str]] = {}
        self.size = 0

    def is_full(self) -> bool:
        """One long text may be named by any number of cells."""
        return self.size > LONGEST_LIST or len(self.rows) > MOST_LINES

    def put(self, row: int, column: int, text: str) -> None:
        self.size += len(text)
        cell = "" if self.is_full() else tidy(text.replace("_x000D_", " "))
        if cell != "" and column < WIDEST:
            self.rows.setdefault(row, {})[column] = cell

    def text(self) -> str:
        """A line has its row's number, unless the rows are too far down for that."""
        if len(self.rows) == 0:
            return ""
        used = [column for cells in self.rows.values() for column in cells]
        columns = list(range(min(used), max(used) + 1))
        last = max(self.rows)
        lines = []
        for row in range(1, last + 1) if last < MOST_LINES else sorted(self.rows):
            cells = [self.rows[row].get(column, "") for column in columns if row in self.rows]
            lines.append("\t".join([quoted(c, "\t") if len(columns) > 1 else c for c in cells]))
        return "\n".join(lines)


def column_of(reference: str) -> int:
    """0 for "A7", and 27 for "AB7"."""
    number = 0
    for letter in reference[:3].upper():
        number = number * 26 + ord(letter) - 64 if "A" <= letter <= "Z" else number
    return number - 1


def signs_of(code: str) -> str:
    """A number format without its quoted words, colours and later sections."""
    unquoted = "".join(code.split('"')[::2]).split(";")[0].lower().replace("general", "")
    first, *rest = unquoted.split("[")
    return first + "".join([piece.partition("]")[2] for piece in rest])


def date_style(code: str) -> dict[str, str]:
    """What `Intl` is to show of a cell with this format. Empty if it is no date or time."""
    signs = signs_of(code)
    style = {name: "numeric" for sign, name in [("d", "day"), ("y", "year")] if sign in signs}
    if len(style) > 0 or "mmm" in signs:
        style["month"] = "long" if "mmm" in signs else "numeric"
    if "h" in signs:
        style.update({"hour": "numeric", "minute": "2-digit", "hourCycle": "h23"})
        style.update({"second": "2-digit"} if "s" in signs else {})
    return style


def number_text(value: str, code: str, mark: str) -> str:
    """As its cell shows it: 0.5 may be 50% or 1/2. `mark` is the decimal one."""
    signs = signs_of(code)
    if is_digits(value) and "%" not in signs and "." not in signs:
        return value
    number = float(value) * (100 if "%" in signs else 1)
    if "?/" in signs:
        return fraction(number)
    places = signs.partition(".")[2].count("0")
    text = format(number, f".{places}f" if places > 0 else ".15g")  # Excel keeps 15 digits too.
    return text.replace(".", mark) + ("%" if "%" in signs else "")


def fraction(number: float) -> str:
    size = abs(number)
    whole, rest = int(size), size - int(size)
    below = min(range(1, 101), key=lambda n: round(abs(rest - round(rest * n) / n), 9))
    parts = [str(whole)] if whole > 0 or rest == 0 else []
    parts.extend([f"{round(rest * below)}/{below}"] if rest > 0 else [])
    return ("-" if number < 0 else "") + " ".join(parts)
