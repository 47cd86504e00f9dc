"""A class book: a row for each pupil, and a column for each homework."""

from games.learn.teacher.code import NOBODY
from games.learn.teacher.roster import Roster
from games.learn.teacher.sheet import Sheet, sheet_keys
from games.learn.teacher.shelf import Shelf
from games.learn.teacher.table import ClassTable, Row


def book(shelf: Shelf, roster: Roster) -> list[ClassTable]:
    """Its columns, in the order in which they were set. A deleted deck's waits for that deck."""
    tables = []
    for key in sheet_keys(shelf.store, roster.id):
        versions = shelf.versions(key.deck())
        if versions is not None:
            tables.append(ClassTable(Sheet(shelf.store, roster.id, key.deck()), roster, versions))
    return sorted(tables, key=lambda table: (table.sheet.begun(), table.deck.title))


def unplaced(shelf: Shelf, table: ClassTable) -> list[Row]:
    """The deck's codes of no class whose name is like that of a pupil who is missing here."""
    versions, roster = shelf.versions(table.deck.id), table.roster
    if versions is None or roster.id == NOBODY:
        return []
    rows = ClassTable(Sheet(shelf.store, NOBODY, table.deck.id), roster, versions).strays
    return [row for row in rows if any([id not in table.by_id for id in roster.likely(row.name)])]
