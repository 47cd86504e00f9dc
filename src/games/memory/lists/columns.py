"""Which two of a table's columns hold the cards."""

from games.memory.lists.headings import idea_of, is_among
from games.memory.lists.vocabulary import ASIDES, BACKS, LANGUAGES
from games.memory.wordlist import LONGEST_WORD, filled
from games.typed import is_digits

MOST_COLUMNS = 40
SAMPLE = 200
GRAMMAR = "noun verb adjective adverb n v adj adv n. v. adj. adv. m f der die das".split(" ")


def cell_at(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def used_columns(rows: list[list[str]]) -> list[int]:
    width = min(max([len(cells) for cells in rows]), MOST_COLUMNS) if len(rows) > 0 else 0
    return [n for n in range(width) if any([cell_at(cells, n) != "" for cells in rows])]


def best_columns(rows: list[list[str]], headings: list[str]) -> list[int]:
    """The first two that look like cards, but a "Meaning" before its nameless neighbour."""
    used = used_columns(rows)
    if len(used) <= 2:
        return used if len(used) == 2 else [0, 1]
    step = len(rows) // SAMPLE + 1
    sample = [rows[index] for index in range(0, len(rows), step)]
    ideas = [idea_of(cell_at(headings, column)) for column in range(MOST_COLUMNS)]
    doubts = [doubt([cell_at(cells, n) for cells in sample], ideas[n]) for n in range(MOST_COLUMNS)]
    ranked = sorted(used, key=lambda column: doubts[column] * MOST_COLUMNS + column)
    first = ranked[0]
    named = [
        column
        for column in ranked[1:]
        if doubts[column] == 0
        and ideas[column] != ideas[first]
        and (ideas[column] in LANGUAGES or is_among(ideas[column], BACKS))
    ]
    second = named[0] if len(named) > 0 else ranked[1]
    return [min(first, second), max(first, second)]


def doubt(column: list[str], idea: str) -> int:
    """0 for a column of cards, and more the less it looks like one."""
    cells = filled(column)
    kinds = len(set(cells))
    if 2 * len(cells) < len(column) or kinds == 1:
        return 4
    if most([is_address(cell) or len(cell) > LONGEST_WORD for cell in cells]):
        return 3
    if is_among(idea, ASIDES) or counts_rows(cells):
        return 2
    if idea != "":
        return 0
    is_category = 2 * kinds <= len(cells) or most([cell.lower() in GRAMMAR for cell in cells])
    return 1 if is_category or most([is_transcription(cell) for cell in cells]) else 0


def most(answers: list[bool]) -> bool:
    return 2 * len([answer for answer in answers if answer]) > len(answers)


def is_address(cell: str) -> bool:
    return "://" in cell or cell[-4:].lower() in (".jpg", ".png", ".mp3", ".svg")


def is_transcription(cell: str) -> bool:
    return cell[:1] + cell[-1:] in ("[]", "//") or "ˈ" in cell


def counts_rows(cells: list[str]) -> bool:
    """Running numbers such as 17, 17. or v017: the same but for digits, and ever larger."""
    stems = ["".join([sign for sign in cell if not is_digits(sign)]) for cell in cells]
    numbers = ["".join([sign for sign in cell if is_digits(sign)]) for cell in cells]
    if not most([stem == stems[0] for stem in stems]) or not most([n != "" for n in numbers]):
        return False
    values = [int("0" + number[-8:]) for number in numbers]
    is_sum = stems[0] != "" and any([sign in stems[0] for sign in "+×*x·:÷/²"])
    return not is_sum and most([values[n] > values[n - 1] for n in range(1, len(values))])
