"""Which rows are titles and column headings."""

from games.decks.lists.columns import cell_at
from games.decks.lists.headings import are_headings, idea_of, is_section, may_be_headings
from games.decks.lists.marks import COLUMN_MARKS
from games.decks.lists.source import Row
from games.decks.lists.wordlist import filled
from games.text import is_digits


def find_headings(rows: list[Row], mark: str) -> list[str]:
    """Give titles and headings their role, and return the cells of the first heading."""
    parted = [row for row in rows if len(filled(row.cells)) > 1 and row.role != "title"]
    sections = [row for row in parted if is_section(filled(row.cells))]
    for row in sections if 2 * len(sections) < len(parted) else []:
        row.role = "title"
    parted = [r for r in parted if r.role != "title" and r.trouble not in ("stray", "short")]
    is_two_lists = len(parted) > 3 and all(row.trouble == "odd" for row in parted[:3])
    while not is_two_lists and len(parted) > 0 and is_title(parted, mark):
        parted.pop(0).role = "title"
    # Above the headings of a wide table there may be short rows such as "Class;7B".
    for index, row in enumerate(parted[:6]):
        is_top = all([len(filled(top.cells)) < len(filled(row.cells)) for top in parted[:index]])
        if row.role == "heading" or is_top and heads(row, parted[index + 1 : index + 40]):
            for above in parted[:index] if is_top else []:
                above.role = "title"
            mark_headings(parted, row)
            return row.cells
    if len(parted) > 0 and parted[0].trouble == "" and has_only_capitals(parted[0], parted[1:40]):
        parted[0].trouble = "unlike"
    return []


def is_title(parted: list[Row], mark: str) -> bool:
    """Of the first row: typed another way, or like "Vocabulary - Animals"."""
    first = parted[0]
    if len(parted) < 3 or first.role != "" or are_headings(filled(first.cells)):
        return False
    if first.trouble == "odd" or is_about_words(first, parted[1:40]):
        return True
    stands_apart = parted[1].line - first.line > 1 and parted[2].line - parted[1].line == 1
    if mark in COLUMN_MARKS or not stands_apart:
        return False
    if idea_of(first.cells[0]) != "" and idea_of(first.cells[1]) == "":
        return True
    if first.trouble == "" and len(parted) > 4:
        first.trouble = "unlike"
    return False


def is_about_words(row: Row, below: list[Row]) -> bool:
    """Like "Animals - vocabulary", above rows that start with a small letter."""
    ideas = [idea_of(cell) for cell in filled(row.cells)]
    starts = [filled(each.cells)[0][0].isupper() for each in [row, *below]]
    return sorted(ideas) == ["", "word"] and starts[0] and not any(starts[1:])


def heads(row: Row, below: list[Row]) -> bool:
    cells = filled(row.cells)
    if are_headings(cells):
        return len(below) < 3 or not all(are_headings(filled(r.cells)) for r in below[:3])
    if may_be_headings(cells):
        return len(below) > 1 and not any([may_be_headings(filled(r.cells)) for r in below[:5]])
    if has_only_capitals(row, below) and len([cell for cell in cells if idea_of(cell) != ""]) == 1:
        return True
    if len(below) >= 3 and names_columns(row, below):
        return True
    if len(below) < 3 or any([is_digits(character) for character in row.text]):
        return False
    # Words above nothing but numbers.
    columns = range(min(len(row.cells), 4))
    return any([all([is_digits(cell_at(r.cells, n)[:1]) for r in below]) for n in columns])


def names_columns(row: Row, below: list[Row]) -> bool:
    """In any language: it is full, and stands over two empty columns, or one of A, A, B, B."""
    if len(row.cells) < 3 or "" in row.cells:
        return False
    columns = [
        [cell_at(r.cells, n) for r in below if len(r.cells) > n] for n in range(len(row.cells))
    ]
    empty = [cells for cells in columns if len(cells) == len(below) and len(filled(cells)) == 0]
    for top, cells in zip(row.cells, columns):
        is_coded = len(filled(cells)) == len(below) and max([len(cell) for cell in cells]) <= 2
        if is_coded and 2 * len(set(cells)) <= len(cells) and len(top) > 3 and top.isalpha():
            return True
    return len(empty) > 1


def has_only_capitals(row: Row, below: list[Row]) -> bool:
    """All its cells start with a capital, and those of no row below do."""
    return is_capitalised(row) and len(below) > 3 and not any([is_capitalised(r) for r in below])


def is_capitalised(row: Row) -> bool:
    return all([cell[0] != cell[0].lower() for cell in filled(row.cells)])


def mark_headings(parted: list[Row], first: Row) -> None:
    """Also where they come again, and other ones just below them or after a break."""
    first.role = "heading"
    for index in range(1, len(parted)):
        row = parted[index]
        before = parted[index - 1]
        is_start = before is first or row.line - before.line > 1
        is_own_table = first.text.startswith("|")
        if row.text == first.text or is_start and not is_own_table and are_sure(filled(row.cells)):
            row.role = "heading"


def are_sure(cells: list[str]) -> bool:
    return all([len(cell) > 3 and idea_of(cell) != "" for cell in cells]) and are_headings(cells)
