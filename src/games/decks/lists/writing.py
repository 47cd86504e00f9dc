"""A deck's words as a list again, to be edited."""

from games.decks.lists.grid import Grid
from games.decks.lists.labels import BULLETS, label_of
from games.decks.lists.reading import Corrections, Reading
from games.text import tidy


def write_list(rows: list[list[str]]) -> tuple[str, Corrections]:
    """Text to edit, and the choices under which it reads back as exactly these rows.

    Each is a pair, or else each is a pair and its note.
    """
    text = "\n".join(["; ".join([written(cell) for cell in row]).rstrip() for row in rows])
    choices = Corrections()
    choices.mark = ";"
    if any([len(row) > 2 for row in rows]):
        choices.columns = [0, 1]
        choices.note = 2
    for line in Reading(Grid(text, ";"), choices).named():
        choices.taken[line.text] = True
    return text, choices


def written(word: str) -> str:
    """In quotes if the reader would otherwise take a part of it for a mark, label or setting."""
    is_special = '"' in word or ";" in word or word[:1] in list(f"#-+*–>=,`~/{BULLETS}")
    if is_special or label_of(word) != "" or tidy(word).startswith("sep="):
        return '"' + word.replace('"', '""') + '"'
    return word
