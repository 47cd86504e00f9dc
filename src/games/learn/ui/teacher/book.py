"""The class book on the screen, on paper and as CSV."""

from games.days import NO_DAY, date_of
from games.learn.teacher.code import test_of
from games.learn.teacher.roster import Roster
from games.learn.teacher.table import ClassTable
from games.learn.ui.clock import now, short_day
from games.learn.ui.marks import score_text
from games.learn.ui.teacher.paper import print_table
from games.results.csv import csv
from games.web.browser import Element
from games.web.dom import clone, element, find, find_in, on_click, set_text
from games.web.download import download
from games.web.language import say
from games.web.locales import device_mark
from games.web.share import copy_field

COLUMNS_A_SHEET = 8


class BookView:
    """Its buttons have the deck for their value, and a cell's the pupil after a space."""

    def __init__(self) -> None:
        self.roster: Roster  # It is given one by `draw` before it can be seen.
        self.tables: list[ClassTable] = []
        on_click("#book-csv", self.download)
        on_click("#book-print", self.print)

    def draw(self, roster: Roster, tables: list[ClassTable], deck: str) -> None:
        """`deck` is the id of the one in play."""
        self.roster, self.tables = roster, tables
        today = now().day
        scrolled = find("#book-scroll").scrollLeft  # The table is narrower while it is redrawn.
        find("#book").hidden = roster.name == ""
        find("#book-empty").hidden = len(tables) > 0
        find("#class-book tfoot").hidden = find("#book-legend").hidden = len(tables) == 0
        set_text(find("#book-title"), roster.name or say("class"))
        heads = [heading(table, table.deck.id == deck) for table in tables]
        for part, cells in [("thead", heads), ("tfoot", [footing(table) for table in tables])]:
            row = find(f"#class-book {part} tr")
            row.replaceChildren(row.firstElementChild, *cells)
        rows = []
        for pupil, name in roster.pupils.items():
            rows.append(clone("#book-row"))
            find_in(rows[-1], "bdi").textContent = name
            for table in tables:
                rows[-1].appendChild(cell(table, pupil, today))
        find("#class-book tbody").replaceChildren(*rows)
        find("#book-scroll").scrollLeft = scrolled

    def show_latest(self) -> None:
        find("#book-scroll").scrollLeft = find("#book-scroll").scrollWidth

    async def copy_missing(self, table: ClassTable) -> None:
        names = ", ".join(table.missing())
        field = find("#missing-names")
        field.value = names
        field.hidden = False
        is_copied = await copy_field(names, field)
        told = say("missing-copied" if is_copied else "missing-ready", table.deck.title)
        set_text(find("#book-notice"), told)

    def download(self) -> None:
        """Each number has a cell of its own, since a spreadsheet would take 7/10 for a date."""
        today = now().day
        lines = [[say("pupil")]] + [[name] for name in self.roster.pupils.values()]
        for table in self.tables:
            test = table.lesson.test
            title = table.deck.title + ("" if test == NO_DAY else f" ({date_of(test)})")
            tests = {test_of(score): score for row in table.rows for score in row.scores}
            heads = [say("csv-state"), say("csv-known", len(table.words.keys))]
            heads.extend([say("csv-score", score_text(it).split("/")[1]) for it in tests.values()])
            lines[0].extend([f"{title}: {head}" for head in heads])
            for line, pupil in zip(lines[1:], self.roster.pupils):
                row = table.by_id.get(pupil)
                own = {} if row is None else {test_of(it): score_text(it) for it in row.scores}
                line.append(say(f"is-{state(table, pupil, today)}"))
                line.append("" if row is None else str(row.known()))
                line.extend([own.get(tag, "").split("/")[0] for tag in tests])
        download(f"{self.roster.name}.csv", "text/csv", csv(device_mark(), lines))

    async def print(self) -> None:
        notes = [find("#book-legend").textContent, say("no-proof")]
        await print_table(self.roster.name, find("#class-book"), 1, COLUMNS_A_SHEET, notes)


def state(table: ClassTable, pupil: str, today: int) -> str:
    if not table.has_handed(pupil):
        return "missing"
    return "handed" if table.why_behind(table.by_id[pupil], today) == "" else "behind"


def heading(table: ClassTable, is_current: bool) -> Element:
    node = clone("#book-head")
    test = table.lesson.test
    find_in(node, "bdi").textContent = table.deck.title
    find_in(node, "small").textContent = "" if test == NO_DAY else short_day(test)
    node.firstElementChild.value = table.deck.id
    node.firstElementChild.setAttribute("title", table.deck.title)
    node.firstElementChild.setAttribute("aria-pressed", "true" if is_current else "false")
    return node


def footing(table: ClassTable) -> Element:
    count = len(table.missing())
    if count == 0:
        return element("td", "0")
    node = clone("#book-foot")
    find_in(node, "span").textContent = str(count)
    node.firstElementChild.value = table.deck.id
    node.firstElementChild.setAttribute(
        "aria-label", say("copy-missing-of", count, table.deck.title)
    )
    return node


def cell(table: ClassTable, pupil: str, today: int) -> Element:
    row, told = table.by_id.get(pupil), state(table, pupil, today)
    node = element("td", "–" if row is None else "")
    node.setAttribute("data-handed", "no" if told == "missing" else "yes")
    node.className = told
    if row is None:
        node.setAttribute("aria-label", say("is-missing"))
        return node
    button = clone("#book-cell")
    button.value = f"{table.deck.id} {pupil}"
    scores = " ".join([score_text(score) for score in row.scores])
    known = f"{row.known()}/{len(row.marks)}"
    sign = {"handed": "", "behind": "! ", "missing": "– "}[told]
    button.firstElementChild.textContent = sign + (say("book-test", scores) if scores else known)
    on_way = row.reached() - row.known()
    second = known if scores != "" else f"+{on_way}" if on_way > 0 else ""
    button.lastElementChild.textContent = second and f" {second}"
    if told != "handed":
        button.setAttribute("title", say(f"is-{told}"))
    node.appendChild(button)
    return node
