"""Who knows which of a deck's words: a row for each pupil who has handed in."""

from games.learn.keys import DIGITS
from games.learn.marks import NEW, is_failing, is_known, is_overruled, stage, trouble
from games.learn.teacher.code import Report
from games.learn.teacher.names import folded
from games.learn.teacher.roster import Roster
from games.learn.teacher.sheet import Sheet, first_scores
from games.learn.versions import Versions


class Row:
    """Of one pupil's reports, from all the browsers that the teacher has joined."""

    def __init__(self, id: str, reports: list[Report], versions: Versions) -> None:
        reports = sorted(reports, key=lambda report: (report.time, report.sender))
        self.id = id
        self.senders = [report.sender for report in reports]
        self.name = reports[-1].name
        self.time = reports[-1].time
        self.days = max([report.days for report in reports])
        self.scores = first_scores([score for report in reports for score in report.scores])
        # In the order of today's deck. A word that the pupil's version lacked is new to them.
        self.marks = [NEW] * len(versions.words.keys)
        for report in reports:
            for place, at in enumerate(versions.layout(report.edition)):
                if 0 <= at < len(report.marks) and report.marks[at] != DIGITS[NEW]:
                    self.marks[place] = DIGITS.index(report.marks[at])

    def count(self, *stages: int) -> int:
        return len([mark for mark in self.marks if stage(mark) in stages])

    def known(self) -> int:
        return len([mark for mark in self.marks if is_known(mark)])

    def failing(self) -> int:
        return len([mark for mark in self.marks if is_failing(mark)])

    def overruled(self) -> int:
        return len([mark for mark in self.marks if is_overruled(mark)])


class Table:
    def __init__(self, sheet: Sheet, roster: Roster, versions: Versions) -> None:
        self.sheet = sheet
        self.roster = roster
        self.words = versions.words
        self.normalize = versions.normalize
        owned: dict[str, list[Report]] = {}
        for sender, report in sheet.reports.items():
            owned.setdefault(roster.owners.get(sender) or sender, []).append(report)
        rows = [Row(id, owned[id], versions) for id in owned]
        self.rows = sorted(rows, key=lambda row: (self.in_order(row.name), row.id))

    def in_order(self, name: str) -> str:
        """With its accent apart, Č comes between C and D."""
        return self.normalize("NFD", name.lower())

    def namesakes(self) -> list[list[Row]]:
        groups: dict[str, list[Row]] = {}
        for row in self.rows:
            groups.setdefault(folded(row.name, self.normalize), []).append(row)
        return [group for group in groups.values() if len(group) > 1]

    def hardest_first(self) -> list[int]:
        """The deck's places, by the trouble that they gave, and then by how few know them."""
        troubles = [0] * len(self.words.keys)
        knowers = [0] * len(self.words.keys)
        for row in self.rows:
            for place, mark in enumerate(row.marks):
                troubles[place] += trouble(mark)
                knowers[place] += int(is_known(mark))
        return sorted(range(len(troubles)), key=lambda place: (-troubles[place], knowers[place]))
