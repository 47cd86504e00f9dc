"""A list's rows, without what the program that saved it has put around them."""

from games.decks.deck import BREAK
from games.decks.lists.wordlist import is_blank, is_quoted, lines_of_row
from games.text import is_digits, tidy

MOST_LINES_IN_A_CELL = 50
ANKI_SETTINGS = ["separator", "html", "tags", "columns", "notetype", "deck", "if matches"]
ANKI_COLUMNS = ["tags column", "deck column", "notetype column", "guid column"]
ANKI_MARKS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ": "}


class Row:
    """`role` is "" for a row that may hold a pair, or "title" or "heading"."""

    def __init__(self, line: int, text: str, role: str) -> None:
        self.line = line
        self.text = text
        self.role = role
        self.cells: list[str] = []
        self.is_short = False  # It lacks a cell that nearly all others have.
        self.trouble = ""  # What went wrong in splitting it: a code of reading.py.


class Source:
    def __init__(self, text: str) -> None:
        self.rows: list[Row] = []
        self.mark = ""  # The separator, if the file names it.
        self.is_anki = False
        self.is_html = False
        self.bookkeeping: list[int] = []  # The columns where Anki keeps tags and the like.
        lines = text.replace("\x00", "").replace("\r\n", "\n").replace("\r", "\n").split("\n")
        index = self.take_header(lines, front_matter(lines))
        if not self.is_anki and "[sound:" in text:  # Older exports have no header.
            self.is_anki = True
            self.is_html = True
        while index < len(lines):
            count = lines_in_row(lines, index)
            parts = [line for line in lines[index : index + count] if line.strip() != ""]
            # In Anki a line is a part of its field. In a spreadsheet it may only have been wrapped.
            self.add(index + 1, (BREAK if self.is_anki and not self.is_html else " ").join(parts))
            index += count
        self.unwrap()

    def take_header(self, lines: list[str], start: int) -> int:
        """Anki's settings, which may have comments among them. Gives the place after them."""
        end = start
        while end < len(lines) and tidy(lines[end])[:1] in ("#", ""):
            if not self.take_setting(tidy(lines[end])) and (self.mark or "\t") in lines[end]:
                break  # A card that starts with the sign.
            end += 1
        return end if self.is_anki else start

    def add(self, line: int, text: str) -> None:
        plain = tidy(text)
        if plain == "" or len(self.rows) == 0 and self.take_setting(plain):
            return
        if is_rule(plain):
            if len(self.rows) > 0 and "|" in plain and "-" in plain:
                self.rows[-1].role = "heading"
        elif not (plain[0] in ';,="' and is_blank(text)) and not is_fence(plain):
            self.rows.append(Row(line, text, "title" if is_comment(text) else ""))

    def take_setting(self, text: str) -> bool:
        """Excel's "sep=;" or one of Anki's "#key:value", which stand above the first row."""
        if text.replace('"', "") in ("sep=", "sep=;", "sep=,", "sep=|"):
            self.mark = text.replace('"', "")[4:]
            return True
        key = text[1:].split(":")[0].lower()
        if not text.startswith("#") or key not in ANKI_SETTINGS and key not in ANKI_COLUMNS:
            return False
        value = tidy(text[len(key) + 2 :]).lower()
        self.is_anki = True
        if key == "html":
            self.is_html = value.startswith("true")
        elif key == "separator" and value in ANKI_MARKS:
            self.mark = ANKI_MARKS[value]
        elif key == "separator" and value in (";", ",", "|"):
            self.mark = value
        elif key in ANKI_COLUMNS and is_digits(value) and len(value) < 4:
            self.bookkeeping.append(int(value) - 1)
        return True

    def unwrap(self) -> None:
        """A spreadsheet that took each line for one cell has saved it whole in quotes."""
        wrapped = [row for row in self.rows if row.text.startswith('"') and is_quoted(row.text)]
        if 2 * len(wrapped) > len(self.rows):
            for row in wrapped:
                row.text = row.text[1:-1].replace('""', '"')


def front_matter(lines: list[str]) -> int:
    """How many lines the "key: value" block at the top of a Markdown note takes."""
    if len(lines) > 2 and lines[0] == "---" and ":" in lines[1]:
        for index in range(2, min(len(lines), 20)):
            if lines[index] == "---" and any([line != "" for line in lines[index + 1 :]]):
                return index + 1
    return 0


def lines_in_row(lines: list[str], index: int) -> int:
    """One, unless a quote opens a cell here and closes it further down."""
    if lines[index].count('"') % 2 == 0:
        return 1
    window = lines[index : index + MOST_LINES_IN_A_CELL]
    count = lines_of_row([line.replace(' "', '"') for line in window])
    after = window[count - 1].replace('""', "").split('"')
    closes = len(after) > 1 and (tidy(after[1]) == "" or after[1][0] in "\t;,=|")
    return count if closes else 1


def is_rule(text: str) -> bool:
    """A line across the page, or the one under the headings of a Markdown table."""
    if text[0] not in "-=_*|:+" or not any(
        [bar in text for bar in ["--", "===", "___", "***", "-|"]]
    ):
        return False
    return all([character in "-=_*|:+ " for character in text])


def is_fence(text: str) -> bool:
    return (text.startswith("```") or text.startswith("~~~")) and " " not in text


def is_comment(text: str) -> bool:
    """Or a Markdown title. In "# = hash" the sign is a card."""
    words = text.split(" ")
    if len(words) < 2 or words[1] in ("=", "-", "–", ";", ":", "|"):
        return False
    return words[0] in ("#", "##", "###", "####", "#####", "######", "//")
