"""Each code of a pasted chat goes to its deck."""

from collections.abc import Callable

from games.decks.card.letters import Normalize
from games.decks.deck import Deck
from games.learn.keys import tag_of
from games.learn.teacher.code import NOBODY, Report, find_reports
from games.learn.teacher.sheet import Sheet
from games.learn.versions import Versions
from games.records import Store

# Why a code is left out.
CUT = "cut"
FOREIGN = "foreign"
UNSEEN = "unseen"  # It is for a version of the deck that this device has never had.
SURPLUS = "surplus"
UNSAVED = "unsaved"


class Shelf:
    """The decks of this device. `ids` has the id here for each that they are known by."""

    def __init__(
        self,
        store: Store,
        ids: dict[str, str],
        find: Callable[[str], Deck | None],
        normalize: Normalize,
    ) -> None:
        self.store = store
        self.ids = ids
        self.find = find
        self.normalize = normalize
        self.tags: dict[str, str] = {}
        self.read: dict[str, Versions | None] = {}

    def versions(self, id: str) -> Versions | None:
        if id not in self.read:
            deck = self.find(id)
            self.read[id] = None if deck is None else Versions(self.store, deck, self.normalize)
        return self.read[id]

    def deck_of(self, report: Report) -> Versions | None:
        """A deck with no version came with no id, or the code is of format 1. Then only exactly
        the same words tell, and the first of `ids` is preferred."""
        self.tags = self.tags or {tag_of(id): self.ids[id] for id in list(self.ids)[::-1]}
        if report.deck in self.tags:
            return self.versions(self.tags[report.deck])
        for id in self.ids.values() if report.version == 0 else []:
            versions = self.versions(id)
            if versions is not None and len(versions.keys(report.edition)) > 0:
                return versions
        return None


class Intake:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.sheets: dict[str, Sheet] = {}  # by key, as are the names that were `read` into each
        self.read: dict[str, list[str]] = {}
        self.left_out: dict[str, list[str]] = {}  # names by why

    def take(self, conversation: str) -> None:
        for report in find_reports(conversation):
            why = self.place(report)
            if why != "":
                self.left_out.setdefault(why, []).append(report.name)
        for key, sheet in self.sheets.items():
            versions = self.shelf.versions(sheet.deck)
            if not (sheet.save() and versions is not None and versions.give_out()):
                self.left_out.setdefault(UNSAVED, []).extend(self.read.pop(key, []))

    def place(self, report: Report) -> str:
        versions = None if report.marks == "" else self.shelf.deck_of(report)
        if versions is None:
            return CUT if report.marks == "" else FOREIGN
        if len(versions.keys(report.edition)) != len(report.marks):
            return UNSEEN
        sheet = self.sheet(NOBODY, versions.deck.id)
        if not sheet.has_room_for(report):
            return SURPLUS
        sheet.put(report)
        self.read.setdefault(f"{sheet.class_id} {sheet.deck}", []).append(report.name)
        return ""

    def sheet(self, class_id: str, deck: str) -> Sheet:
        key = f"{class_id} {deck}"
        if key not in self.sheets:
            self.sheets[key] = Sheet(self.shelf.store, class_id, deck)
        return self.sheets[key]
