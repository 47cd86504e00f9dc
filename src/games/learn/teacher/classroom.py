"""A teacher's table of who knows which of a deck's words, from the codes that were handed in.

Each deck has its own table, with the codes for any edition of it that this browser has given out,
taken codes for, or still keeps among its earlier decks.
"""

from dataclasses import dataclass, field

from games.decks.earlier import earlier_decks
from games.learn.items import NOTHING, Item, change_items, learn_keys, load_items, save_items
from games.learn.keys import Words, is_edition, trace_back
from games.learn.pupil.standing import KNOWN_AT_LAST, NEW, TROUBLE
from games.learn.teacher.code import HandIn, find_reports, write_code
from games.learn.teacher.editions import CLASS, WORDS, class_key
from games.records import Store

MOST_PUPILS = 200
PUPIL = "pupil "


@dataclass
class Intake:
    """The names on the codes of one text, by what became of them."""

    taken: list[str] = field(default_factory=list)
    same: list[str] = field(default_factory=list)  # A code as new, or newer, is here already.
    cut: list[str] = field(default_factory=list)
    foreign: list[str] = field(default_factory=list)
    surplus: list[str] = field(default_factory=list)
    unsaved: list[str] = field(default_factory=list)
    namesakes: list[str] = field(default_factory=list)  # Or one pupil with two devices.


class Classroom:
    def __init__(self, store: Store, words: Words) -> None:
        self.store = store
        self.words = words
        self.editions = {words.edition: sorted(words.keys)}
        self.reports: dict[str, HandIn] = {}  # each pupil's newest
        self.layouts: dict[str, list[int]] = {}  # where each word's mark is in an edition's codes
        for key in learn_keys(store, CLASS):
            edition, deck = key.names[0], key.names[-1]
            keys = load_items(store, key.text).get(WORDS, NOTHING).text.split()
            if is_edition(words, keys, deck):
                self.editions[edition] = keys
        for earlier in earlier_decks(store, words.deck):  # Memory gives out links too.
            old = Words(earlier.deck.pairs, words.deck)
            if is_edition(words, old.keys, words.deck):
                self.editions[old.edition] = sorted(old.keys)
        for edition in self.editions:
            codes = [item.text for item in load_items(store, self.key(edition)).values()]
            for report in find_reports(" ".join(codes)):
                if self.fits(report) and self.is_news(report):
                    self.reports[pupil_key(report.name)] = report

    def key(self, edition: str) -> str:
        return class_key(edition, self.words.deck)

    def fits(self, report: HandIn) -> bool:
        return 0 < len(report.marks) == len(self.editions.get(report.edition, []))

    def is_news(self, report: HandIn) -> bool:
        old = self.reports.get(pupil_key(report.name))
        is_unsaved = self.key(report.edition) in self.store.refused  # So it is tried again.
        return old is None or report.time > old.time or is_unsaved and report.time == old.time

    def take(self, conversation: str) -> Intake:
        intake = Intake()
        fresh: dict[str, HandIn] = {}
        for report in find_reports(conversation):
            pupil = pupil_key(report.name)
            if not self.fits(report):
                (intake.cut if len(report.marks) == 0 else intake.foreign).append(report.name)
                continue
            if self.reports.get(pupil, report).source != report.source:
                intake.namesakes.append(report.name)
            if pupil not in self.reports and len(self.reports) >= MOST_PUPILS:
                intake.surplus.append(report.name)
            elif self.is_news(report):
                self.reports[pupil] = report
                fresh[pupil] = report
            else:
                intake.same.append(report.name)
        for edition in self.editions:
            mine = {pupil: fresh[pupil] for pupil in fresh if fresh[pupil].edition == edition}
            items = {pupil: Item(write_code(mine[pupil]), mine[pupil].time) for pupil in mine}
            is_saved = len(mine) == 0 or self.write(edition, items)
            (intake.taken if is_saved else intake.unsaved).extend([r.name for r in mine.values()])
        return intake

    def write(self, edition: str, changes: dict[str, Item]) -> bool:
        changes[WORDS] = Item(" ".join(self.editions[edition]), 0)
        return change_items(self.store, self.key(edition), changes)

    def remove(self, names: list[str]) -> bool:
        pupils = [pupil_key(name) for name in names]
        for edition in self.editions:
            items = load_items(self.store, self.key(edition))
            rest = {name: items[name] for name in items if name not in pupils}
            if len(rest) < len(items) and not save_items(self.store, self.key(edition), rest):
                return False
        self.reports = {pupil: self.reports[pupil] for pupil in self.reports if pupil not in pupils}
        return True

    def marks(self, report: HandIn) -> list[int]:
        """In the order of today's deck. A word that the pupil's edition lacked is new to them."""
        if report.edition not in self.layouts:
            keys = self.editions[report.edition]
            places = {key: place for place, key in enumerate(keys)}
            traced = trace_back(self.words.keys, keys)
            self.layouts[report.edition] = [
                places.get(traced.get(k, ""), -1) for k in self.words.keys
            ]
        return [NEW if place < 0 else report.marks[place] for place in self.layouts[report.edition]]

    def hardest_first(self) -> list[int]:
        """The deck's places, by the trouble that they gave, and then by how few know them."""
        trouble = [0] * len(self.words.keys)
        knowers = [0] * len(self.words.keys)
        for report in self.reports.values():
            for place, mark in enumerate(self.marks(report)):
                trouble[place] += TROUBLE[mark]
                knowers[place] += int(mark >= KNOWN_AT_LAST)
        return sorted(range(len(trouble)), key=lambda place: (-trouble[place], knowers[place]))


def pupil_key(name: str) -> str:
    return PUPIL + name.lower()
