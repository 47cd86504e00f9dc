"""Word lists, deck links and deck files."""

from games.decks.file import read_bundle, why_unread
from games.decks.link import read_link, write_link
from games.decks.lists.grid import Grid
from games.decks.lists.reading import Corrections, Reading
from games.decks.lists.sheet import Sheet, column_of, date_style, number_text
from games.decks.lists.wordlist import WordList
from games.decks.lists.writing import write_list
from games.decks.packing import pack, unpack


class Driver:
    def step(self, kind, values):
        if kind == "plain":
            found = WordList(values[0], values[1])
            return [
                found.words,
                [described(problem) for problem in found.problems],
                [described(warning) for warning in found.warnings],
            ]
        if kind == "read":
            return read(values[0], values[1], values[2])
        if kind == "sheet":
            sheet = Sheet()
            for row, reference, value, code in values:
                sheet.put(row, column_of(reference), number_text(value, code, ","))
            return [sheet.text(), [date_style(cell[3]) for cell in values]]
        if kind == "pack":
            return [pack(values[0]), unpack(pack(values[0])), unpack(values[1])]
        if kind == "link":
            linked = read_link(values[0], values[1], values[2])
            if linked.deck is None:
                return linked.trouble
            return [linked.deck.record(), linked.left_out, write_link(linked.deck)]
        bundle = read_bundle(values[0])
        if bundle is None:
            return why_unread(values[0])
        whole = [bundle.is_whole(), bundle.content(), bundle.fingerprint()]
        return [bundle.record(), whole, write_link(bundle.deck)]


def read(text, mark, columns):
    choices = Corrections()
    choices.mark = mark
    choices.columns = columns
    reading = Reading(Grid(text, mark), choices)
    written, kept = write_list(reading.pairs)
    return [
        [reading.grid.mark, reading.columns, reading.offered, reading.languages],
        [[line.number, line.sides, line.cause, line.is_in, line.twin] for line in reading.lines],
        [reading.refusal, reading.remarks, written, Reading(Grid(written, ";"), kept).pairs],
    ]


def described(problem):
    return [problem.code, problem.line, problem.detail, problem.other_line]
