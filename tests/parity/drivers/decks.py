"""Word lists, deck links, deck files and the shelf."""

from games.decks.deck import read_deck
from games.decks.file import read_bundle, why_unread
from games.decks.link import read_link, write_link
from games.decks.lists.reading import Choices, Reading, write_list
from games.decks.lists.table import Table
from games.decks.lists.wordlist import WordList, write_words
from games.decks.packing import pack, unpack
from games.decks.shelf import Shelf
from games.records import Store


class Disk:
    """A text is the number of its record."""

    def __init__(self):
        self.texts = {}
        self.records = []
        self.is_full = False

    def read(self, key):
        return self.texts.get(key, "")

    def write(self, key, text):
        if not self.is_full:
            self.texts[key] = text
        return not self.is_full

    def erase(self, key):
        self.texts.pop(key, "")

    def listing(self):
        return list(self.texts.keys())

    def parse(self, text):
        return self.records[int(text)] if text != "" else None

    def dump(self, record):
        self.records.append(record)
        return str(len(self.records) - 1)


class Driver:
    def step(self, kind, values):
        if kind == "plain":
            found = WordList(values[0], values[1])
            return [
                [found.words, write_words(found.words)],
                [described(problem) for problem in found.problems],
                [described(warning) for warning in found.warnings],
            ]
        if kind == "read":
            return read(values[0], values[1], values[2])
        if kind == "pack":
            return [pack(values[0]), unpack(pack(values[0])), unpack(values[1])]
        if kind == "link":
            linked = read_link(values[0], values[1], values[2])
            if linked.deck is None:
                return linked.trouble
            return [linked.deck.record(), linked.left_out, write_link(linked.deck)]
        if kind == "file":
            bundle = read_bundle(values[0])
            if bundle is None:
                return why_unread(values[0])
            whole = [bundle.is_whole(), bundle.content(), bundle.fingerprint()]
            return [bundle.record(), whole, write_link(bundle.deck)]
        outcome = self.shelve(kind, values)
        labels = [[label.id, label.record()] for label in self.shelf.labels]
        return [outcome, labels, self.shelf.trouble(), sorted(self.disk.listing())]

    def shelve(self, kind, values):
        if kind == "disk":
            self.disk = Disk()
            self.disk.write("memory.decks", self.disk.dump(values[0]))
            self.disk.is_full = values[1]
            self.shelf = Shelf(Store(self.disk))
        elif kind == "full":
            self.disk.is_full = values[0]
        elif kind == "save":
            return self.shelf.save(read_deck(values[0]), values[1])
        elif kind == "remove":
            self.shelf.remove(values[0])
        elif kind == "spoil":
            self.disk.write(values[0], self.disk.dump(values[1]))
            return self.shelf.refresh()
        else:
            deck = self.shelf.deck(values[0])
            return None if deck is None else deck.record()
        return None


def read(text, mark, columns):
    choices = Choices()
    choices.mark = mark
    choices.columns = columns
    reading = Reading(Table(text, mark), choices)
    written, kept = write_list(reading.pairs)
    return [
        [reading.table.mark, reading.columns, reading.offered, reading.languages],
        [[line.number, line.sides, line.cause, line.is_in, line.twin] for line in reading.lines],
        [reading.refusal, reading.remarks, written, Reading(Table(written, ";"), kept).pairs],
    ]


def described(problem):
    return [problem.code, problem.line, problem.detail, problem.other_line]
