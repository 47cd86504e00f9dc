"""Each code of a pasted chat goes to its deck and its class. The table then finds its pupil."""

from games.learn.teacher.code import NOBODY, Report, find_reports
from games.learn.teacher.roster import classes
from games.learn.teacher.sheet import MOST_HOMEWORK, Sheet, sheet_keys
from games.learn.teacher.shelf import Shelf

# Why a code is left out.
CUT = "cut"
FOREIGN = "foreign"
UNSEEN = "unseen"  # It is for a version of the deck that this device has never had.
SURPLUS = "surplus"
CROWDED = "crowded"  # Its class has too much homework.
UNSAVED = "unsaved"


class Intake:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.rosters = {roster.id: roster for roster in classes(shelf.store, shelf.normalize)}
        self.homework = {
            id: [key.deck() for key in sheet_keys(shelf.store, id)] for id in self.rosters
        }
        self.sheets: dict[str, Sheet] = {}  # by class and deck, as are the names that were `read`
        self.read: dict[str, list[str]] = {}
        self.left_out: dict[str, list[str]] = {}  # names by why

    def take(self, conversation: str) -> None:
        found: list[tuple[Report, str]] = []
        for report in find_reports(conversation):
            versions = None if report.marks == "" else self.shelf.deck_of(report)
            if versions is None:
                self.leave_out(report, CUT if report.marks == "" else FOREIGN)
            elif len(versions.keys(report.edition)) != len(report.marks):
                self.leave_out(report, UNSEEN)
            else:
                found.append((report, versions.deck.id))
        # Known names go first, since they show which class has the deck.
        homes = [self.home_of(report, deck) for report, deck in found]
        for (report, deck), home in zip(found, homes):
            if home != "":
                self.place(report, home, deck)
        for (report, deck), home in zip(found, homes):
            if home == "":
                having = [id for id in self.rosters if deck in self.homework[id]]
                self.place(report, having[0] if len(having) == 1 else NOBODY, deck)
        self.save()

    def adopt(self, class_id: str, deck: str) -> None:
        """Codes that came before the deck was set for their class."""
        for report in list(self.sheet(NOBODY, deck).reports.values()):
            if self.home_of(report, deck) == class_id:
                self.place(report, class_id, deck)
        self.save()

    def home_of(self, report: Report, deck: str) -> str:
        """Its link's class, unless the name is only in another that has the deck. Else the one
        class that has the name. "" if nothing tells."""
        linked = report.class_id if report.class_id in self.rosters else ""
        knowing = [id for id, roster in self.rosters.items() if roster.knows(report)]
        if linked in knowing:
            return linked
        if linked == "" and report.class_id != NOBODY:  # It is for a class of another year.
            return NOBODY
        having = [id for id in knowing if deck in self.homework[id]]
        homes = having if len(having) > 0 or linked != "" else knowing
        return homes[0] if len(homes) == 1 else linked

    def place(self, report: Report, class_id: str, deck: str) -> None:
        sheet = self.sheet(class_id, deck)
        homework = self.homework.get(class_id, [deck])
        if not sheet.has_room_for(report):
            self.leave_out(report, SURPLUS)
        elif deck not in homework and len(homework) >= MOST_HOMEWORK:
            self.leave_out(report, CROWDED)
        else:
            homework.extend([] if deck in homework else [deck])
            loose = self.sheet(NOBODY, deck)
            if class_id != NOBODY and report.sender in loose.reports:
                sheet.put(loose.reports[report.sender])
                loose.remove(report.sender)
            sheet.put(report)
            self.read.setdefault(f"{class_id} {deck}", []).append(report.name)

    def leave_out(self, report: Report, why: str) -> None:
        self.left_out.setdefault(why, []).append(report.name)

    def sheet(self, class_id: str, deck: str) -> Sheet:
        key = f"{class_id} {deck}"
        if key not in self.sheets:
            self.sheets[key] = Sheet(self.shelf.store, class_id, deck)
        return self.sheets[key]

    def save(self) -> None:
        """A code leaves the table of no class only once its class has it."""
        failed: list[str] = []
        for key in sorted(self.sheets, key=lambda key: self.sheets[key].class_id == NOBODY):
            sheet = self.sheets[key]
            versions = self.shelf.versions(sheet.deck)
            is_saved = (sheet.class_id != NOBODY or sheet.deck not in failed) and sheet.save()
            if key in self.read and not (is_saved and versions is not None and versions.give_out()):
                failed.append(sheet.deck)
                self.left_out.setdefault(UNSAVED, []).extend(self.read.pop(key))
