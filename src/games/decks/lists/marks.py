"""What parts the cells of a row: finding a list's mark, and splitting a row at it."""

from games.decks.lists.markup import without_bold, without_emphasis
from games.decks.lists.wordlist import cells_of, filled
from games.text import is_digits, tidy

GAP = "  "
BRACKETS = "()"
SOUNDS = "[]"  # As in a textbook: horse [ho:s] kůň.
# Programs part columns with these, and put a cell that holds one in quotes.
COLUMN_MARKS = ["\t", "|", ";", ",", "；", "，"]
# People type these, and spell the same one in several ways within a list.
DASHES = [" - ", " – ", " — ", " -- ", " − ", "–", "—", "- ", " -"]
ARROWS = ["<->", "<=>", "-->", "=>", "->", "→", "↔", "⇒"]
FAMILIES = [DASHES, ARROWS, [" = ", "="], [": ", "：", ":"], [" / ", "/"]]
# How surely each mark parts two cards, if a row has it. Of equals, the first wins.
WEIGHTS = [
    ("\t", 150),
    ("|", 140),
    (";", 105),
    ("→", 102),
    (" - ", 100),
    (" – ", 100),
    (" — ", 100),
    ("::", 100),
    (" // ", 100),
    (" ~ ", 100),
    (",", 97),
    (" = ", 94),
    (": ", 90),
    ("；", 90),
    (" > ", 80),
    (GAP, 75),
    (SOUNDS, 70),
    ("，", 65),
    (" / ", 55),
    ("-", 50),
    (BRACKETS, 48),
    (" ", 45),
]
# These are found in many a line that is no pair at all.
WEAK_MARKS = [" / ", "-", BRACKETS, " "]
# A separator of one's own is made of these. "_" and "." are left out: they mark a gap to fill.
OWN_SIGNS = "/\\|#@*~^$%&+=<>-§¦•"
SAMPLE = 120
HIDDEN = "\x00"  # Stands in for a mark that must not split. The source holds none.


def best_mark(texts: list[str]) -> tuple[str, int]:
    """The mark that explains the rows best, and its score: about 100 if it explains them all."""
    step = len(texts) // SAMPLE + 1
    sample = [texts[index] for index in range(0, len(texts), step)]
    best = ""
    most = 0
    for mark, weight in WEIGHTS:
        points = score(sample, mark, weight)
        # A table or a list with a sure mark may stand among other text.
        if points > most and points >= (10 if weight >= 90 and mark != "," else 30):
            best = mark
            most = points
    for mark in own_marks(sample[:3]):
        # It gives way to a usual mark, unless that is only a piece of it, as "=>" is of "==>".
        is_around = any([tidy(each) in mark for each in spellings(best) if tidy(each) != ""])
        points = score(sample, mark, 60 if len(mark) == 1 else 151 if is_around else 89)
        if points > max(most, 50):
            best = mark
            most = points
    return best, most


def own_marks(texts: list[str]) -> list[str]:
    """The first few runs of signs that are none of the usual marks."""
    usual = [tidy(each) for mark, _ in WEIGHTS for each in spellings(mark)]
    signs = "".join([sign if sign in OWN_SIGNS else " " for text in texts for sign in f"{text} "])
    runs = {run: True for run in signs.split(" ") if run != "" and run not in usual}
    return list(runs)[:4]


def score(texts: list[str], mark: str, weight: int) -> int:
    """A real separator gives every row the same number of cells."""
    rows = [(text, split(text, mark)) for text in texts]
    parted = [(text, cells) for text, cells in rows if len(filled(cells)) > 1]
    width = commonest([len(cells) for _, cells in parted])
    total = 0
    for text, cells in parted:
        points = sureness(text, cells, mark, weight)
        total += points if len(cells) == width or mark in ("\t", "|") else points * 2 // 5
    return total // max(len(texts), 1)


def sureness(text: str, cells: list[str], mark: str, weight: int) -> int:
    """How much one row speaks for a mark."""
    words = filled(cells)
    if text.count('"') % 2 == 0 and cells[0].count('"') % 2 == 1:
        return 0  # It has cut a quoted cell in two.
    if mark == "\t":
        return 0 if is_lined_up(text, words) else weight
    if mark == "|":
        return weight if "| " in text or text.startswith("|") else 90
    between_digits = is_digits(words[0][-1:]) and is_digits(words[1][:1])
    if mark in (";", ","):
        # A program writes no space after its separator. A sentence does.
        if mark not in text.replace(f"{mark} ", "").replace(f"{mark}\t", ""):
            is_second = any(other in cells[0] for other in (" = ", ": "))  # big = velký; veliký
            return 60 if mark == "," else 85 if is_second else 95
        if mark == "," and words[1].startswith("-") and not is_digits(words[1][1:2]):
            return 60  # der Hund,-e
        return 110 if len(cells) > 2 else 55 if between_digits and mark == "," else weight
    if between_digits and mark not in (" = ", "→", GAP):
        return weight // 2  # 7 - 3 and 10:30
    if len(cells) > 2:
        return 0 if mark in WEAK_MARKS else weight * 7 // 10
    return weight if mark in text else weight - 3


def is_lined_up(text: str, words: list[str]) -> bool:
    """Are the row's tabs only the space around another mark?"""
    if words[1].split(" ")[0] in ("=", "-", "–", ":", ";", "→"):
        return len(words) == (2 if " " in words[1] else 3)
    return words[0][-1:] in ";=,:" and f"{words[0][-1:]}\t\t" in text


def commonest(numbers: list[int]) -> int:
    """The smallest of them, if several are as common. 0 for none."""
    tally = [0] * (max(numbers) + 1 if len(numbers) > 0 else 1)
    for number in numbers:
        tally[number] += 1
    return tally.index(max(tally))


def split(text: str, mark: str) -> list[str]:
    """The cells, empty ones too. A row without the mark is one cell."""
    if mark == "|":
        return table_cells(text)
    if mark in COLUMN_MARKS:
        return cells_of(text, mark)
    if mark == GAP:
        return filled(cells_of(text.replace("\t", GAP).replace("\xa0", " "), GAP))
    plain = without_bold(tidy(text))
    if mark == " ":
        return spaced_cells(plain)
    if mark == SOUNDS:
        front, _, rest = plain.partition("[")
        sound, _, back = rest.partition("]")
        return [tidy(front), f"[{sound}]", tidy(back)] if front and back else [plain]
    if mark == BRACKETS:
        pieces = plain[:-1].split("(")
        return [tidy(piece) for piece in pieces] if plain.endswith(")") else [plain]
    for spelling in spellings(mark):
        cells = outside_brackets(plain, spelling) if spelling in plain else []
        if len(filled(cells)) > 1 and (spelling == mark or is_plausible(cells, spelling)):
            return [without_emphasis(cell) for cell in cells]
    return [plain]


def spellings(mark: str) -> list[str]:
    """The mark itself first, so that in a list of – a row may hold a - as text."""
    found = [mark] if mark != "" else []
    for family in FAMILIES:
        if mark in family:
            found.extend(family)
    return found


def is_plausible(cells: list[str], spelling: str) -> bool:
    """Not the endings in "der Hund, -e", nor 1914–1918, 10:30 or https://."""
    if spelling in ("- ", " -"):
        return len(cells) == 2 and not cells[0].endswith(",") and len(cells[1]) > 2
    if spelling in (":", "–", "/"):
        in_number = is_digits(cells[0][-1:]) and is_digits(cells[1][:1])
        return not in_number and not cells[1].startswith("/")
    return True


def outside_brackets(text: str, mark: str) -> list[str]:
    """In "TV (= television) = televize" only the second sign parts anything."""
    for opening, closing in [("(", ")"), ("[", "]")]:
        text, *pieces = text.split(opening)
        for piece in pieces:
            end = piece.find(closing) + 1
            text += opening + piece[:end].replace(mark, HIDDEN) + piece[end:]
    return [cell.replace(HIDDEN, mark) for cell in cells_of(text, mark)]


def outside_sentences(text: str, mark: str) -> list[str]:
    """In "go,jít, jet" the comma with a space after it belongs to a card."""
    cells = cells_of(text.replace(f"{mark} ", HIDDEN), mark)
    return [tidy(cell.replace(HIDDEN, f"{mark} ")) for cell in cells]


def table_cells(text: str) -> list[str]:
    plain = without_bold(tidy(text)).replace("\\|", HIDDEN)
    if plain.startswith("|"):
        plain = plain[1:-1] if plain.endswith("|") else plain[1:]
        for tag in ["<br>", "<br/>", "<br />"]:
            plain = plain.replace(tag, " ")
    return [without_emphasis(cell.replace(HIDDEN, "|")) for cell in cells_of(plain, "|")]


def spaced_cells(text: str) -> list[str]:
    """Its words, or two runs of words if one run is in Latin letters and the other is not."""
    words = text.split(" ")
    latin = [all([ord(letter) < 0x370 for letter in word]) for word in words]
    turns = [index for index in range(1, len(words)) if latin[index] != latin[index - 1]]
    if len(turns) != 1:
        return words
    return [" ".join(words[: turns[0]]), " ".join(words[turns[0] :])]
