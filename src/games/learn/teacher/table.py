"""Who knows which of a deck's words: a row for each pupil who has handed in."""

from games.learn.keys import DIGITS
from games.learn.marks import NEW, ON_ITS_WAY, is_failing, is_known, is_overruled, stage, trouble
from games.learn.pupil.lesson import TEST
from games.learn.teacher.code import Report, read_score
from games.learn.teacher.roster import APART, Roster
from games.learn.teacher.sheet import Sheet, first_scores
from games.learn.versions import Versions

# Why a pupil needs help.
LOW_SCORE = "score"  # under half of the last test
UNKNOWN = "unknown"  # The day has come, and under half of the words are known.
SLOW = "slow"  # under half as far as the middle of the class
MISSING_WORDS = "misses"  # a third of the words met


class Row:
    """Of one pupil's reports, from all the browsers that the teacher has joined."""

    def __init__(self, id: str, reports: list[Report], versions: Versions) -> None:
        reports = sorted(reports, key=lambda report: (report.time, report.sender))
        self.id = id
        self.reports = reports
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

    def reached(self) -> int:
        """Known, or right when last asked."""
        return self.known() + self.count(ON_ITS_WAY)

    def overruled(self) -> int:
        return len([mark for mark in self.marks if is_overruled(mark)])


class ClassTable:
    def __init__(self, sheet: Sheet, roster: Roster, versions: Versions) -> None:
        self.sheet = sheet
        self.roster = roster
        self.deck = versions.deck
        self.words = versions.words
        self.lesson = sheet.lesson()
        self.by_id = {id: Row(id, its, versions) for id, its in owned(sheet, roster).items()}
        for id, row in self.by_id.items():
            row.name = roster.pupils.get(id, row.name)
        # With its accent apart, Č comes between C and D.
        self.strays = sorted(
            [row for row in self.by_id.values() if row.id not in roster.pupils],
            key=lambda row: (roster.normalize("NFD", row.name.lower()), row.id),
        )
        self.rows = [self.by_id[id] for id in roster.pupils if id in self.by_id] + self.strays
        reached = sorted([row.reached() for row in self.rows])
        self.middle = reached[len(reached) // 2] if len(reached) > 0 else 0

    def has_handed(self, pupil: str) -> bool:
        """A test is handed in only with its score, and that of an earlier test won't do."""
        row = self.by_id.get(pupil)
        if row is None or self.lesson.ask != TEST:
            return row is not None
        return not all([self.sheet.is_earlier(score) for score in row.scores])

    def missing(self) -> list[str]:
        pupils = self.roster.pupils
        return [pupils[id] for id in pupils if not self.has_handed(id)]

    def why_behind(self, row: Row, today: int) -> str:
        """Or "" if they aren't. A test says more than the practice for it."""
        size, failing, reached = len(row.marks), row.failing(), row.reached()
        if len(row.scores) > 0:
            right, asked = read_score(row.scores[-1])
            return LOW_SCORE if 2 * right < asked else ""
        if 0 < self.lesson.test <= today and 2 * row.known() < size:
            return UNKNOWN
        if failing > 1 and 3 * failing >= failing + reached:
            return MISSING_WORDS
        return SLOW if reached == 0 or 2 * reached < self.middle else ""

    def namesakes(self) -> list[list[Row]]:
        """But for those whom the teacher has said to be different pupils."""
        groups: dict[str, list[Row]] = {}
        for row in self.strays:
            groups.setdefault(self.roster.folded(row.name), []).append(row)
        return [
            group
            for group in groups.values()
            if len(group) > 1 and any([self.roster.owner(row.id) != APART for row in group])
        ]

    def failing(self, place: int) -> list[Row]:
        return [row for row in self.rows if is_failing(row.marks[place])]

    def hardest_first(self) -> list[int]:
        """The deck's places, by the trouble that they gave, and then by how few know them."""
        troubles = [0] * len(self.words.keys)
        knowers = [0] * len(self.words.keys)
        for row in self.rows:
            for place, mark in enumerate(row.marks):
                troubles[place] += trouble(mark)
                knowers[place] += int(is_known(mark))
        return sorted(range(len(troubles)), key=lambda place: (-troubles[place], knowers[place]))


def owned(sheet: Sheet, roster: Roster) -> dict[str, list[Report]]:
    """By pupil, or else by sender. A name stands for the first sender who has used it here, since a
    second one may be another pupil, or one who has lost everything."""
    found: dict[str, list[Report]] = {}
    claimed: set[str] = set()
    for report in sorted(sheet.reports.values(), key=lambda it: (it.since, it.sender)):
        owner = roster.owner(report.sender)
        if owner == "" and roster.match(report.name) not in claimed:
            owner = roster.match(report.name)
            claimed.add(owner)
        found.setdefault(report.sender if owner in ("", APART) else owner, []).append(report)
    return found
