"""Lists that stand side by side in one sheet."""

from games.decks.lists.columns import SAMPLE, are_examples, cell_at, doubt, used_columns
from games.decks.lists.headings import idea_of
from games.decks.lists.marks import split
from games.decks.lists.source import Row
from games.decks.lists.wordlist import filled


def one_below_another(rows: list[Row], mark: str) -> list[Row]:
    """The rows of the leftmost list, then those of the next. Empty if there is only one list."""
    sample = [split(row.text, mark) for row in rows[:SAMPLE] if row.role != "title"]
    blocks = blocks_of([cells for cells in sample if len(filled(cells)) > 1])
    found = []
    for block in blocks:
        for row in rows:
            cells = split(row.text, mark)[block[0] : block[-1] + 1]
            if len(filled(cells)) > 0:
                text = mark.join([quoted(cell, mark) for cell in cells])
                found.append(Row(row.line, text, row.role))
    return found


def blocks_of(rows: list[list[str]]) -> list[list[int]]:
    """The columns of each list. An empty column parts them, or else their headings repeat."""
    used = used_columns(rows)
    if len(used) < 4:
        return []
    top = [cell_at(rows[0], column).lower() for column in used]
    starts = [n for n in range(len(used)) if top[n] == top[0] and idea_of(top[n]) != ""]
    if len(starts) < 2:
        starts = [n for n in range(len(used)) if n == 0 or used[n] - used[n - 1] > 1]
    blocks = [used[start:end] for start, end in zip(starts, [*starts[1:], len(used)])]
    are_lists = all([len(each) == len(blocks[0]) and holds_list(rows, each) for each in blocks])
    return blocks if len(blocks) > 1 and are_lists and not has_examples(rows, blocks) else []


def may_be_two_lists(rows: list[list[str]]) -> bool:
    """With nothing between them. Or it is one list, with a verb's forms or four languages."""
    used = used_columns(rows)
    are_lists = len(used) == 4 and holds_list(rows, used[:2]) and holds_list(rows, used[2:])
    return are_lists and not any([are_examples(rows, used[0], column) for column in used[1:]])


def holds_list(rows: list[list[str]], block: list[int]) -> bool:
    """Two of its columns look like cards, and not like notes on the block before it."""
    own = [cells for cells in rows if len(filled(cells[block[0] : block[-1] + 1])) > 0]
    columns = [[cell_at(cells, column) for cells in own] for column in block]
    cards = [cells for cells in columns if len(own) == 1 or doubt(cells, idea_of(cells[0])) == 0]
    return len(cards) > 1


def has_examples(rows: list[list[str]], blocks: list[list[int]]) -> bool:
    return any([are_examples(rows, a, b) for a in blocks[0] for b in blocks[1]])


def quoted(cell: str, mark: str) -> str:
    return '"' + cell.replace('"', '""') + '"' if '"' in cell or mark in cell else cell
