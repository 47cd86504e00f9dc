"""One pupil's words in a dialog, and saying whose a code is."""

from games.learn.marks import is_known, stage, trouble
from games.learn.teacher.book import unplaced
from games.learn.teacher.intake import Intake
from games.learn.teacher.roster import APART
from games.learn.teacher.sheet import MOST_PUPILS
from games.learn.teacher.shelf import Shelf
from games.learn.teacher.table import ClassTable, Row
from games.learn.ui.marks import mark_name, score_text, word_row
from games.web.address import random_text
from games.web.browser import Action, Element, Event, window
from games.web.dates import day
from games.web.dom import clone, find, find_in, on_click, on_each, option, set_text
from games.web.language import say

NEWCOMER = "+"  # in place of a pupil: add this name to the roster


class Whose:
    """`changed` redraws the screen."""

    def __init__(self, changed: Action) -> None:
        self.changed = changed
        self.shelf: Shelf  # It is given one by `draw` before it can be seen.
        self.asked: list[tuple[ClassTable, list[Row]]] = []
        self.shown: tuple[ClassTable, Row]  # in the dialog, once that is open
        on_each("#strays", "click", self.on_answer)
        on_each("#pupil-is", "change", self.on_choice)
        on_click("#remove-pupil", self.remove)
        on_click("#close-pupil", lambda: find("#pupil-words").close())

    def draw(self, shelf: Shelf, tables: list[ClassTable]) -> None:
        """Asks about each sender who is not in the roster, and with no class about namesakes."""
        self.shelf = shelf
        self.asked = []
        seen: set[str] = set()
        for table in tables:
            if table.roster.name == "":
                self.asked.extend([(table, rows) for rows in table.namesakes()])
            for row in [] if table.roster.name == "" else table.strays + unplaced(shelf, table):
                if row.id not in seen and table.roster.owner(row.id) != APART:
                    self.asked.append((table, [row]))
                seen.add(row.id)
        items = [question(table, rows, at) for at, (table, rows) in enumerate(self.asked)]
        find("#strays ul").replaceChildren(*items)
        find("#strays").hidden = len(items) == 0

    def on_answer(self, event: Event) -> None:
        button = event.target.closest("button")
        if button is not None:
            table, rows = self.asked[int(button.value)]
            self.assign(table, rows, find_in(button.parentElement, "select").value)
            find("#class-text" if find("#strays").hidden else "#strays select").focus()

    def assign(self, table: ClassTable, rows: list[Row], pupil: str) -> None:
        roster, now = table.roster, window.Date.now()
        if pupil == NEWCOMER:
            before = list(roster.pupils)
            roster.edit(roster.name, [*roster.pupils.values(), rows[0].name], random_text, now)
            pupil = [id for id in roster.pupils if id not in before][0]
        reports = [report for row in rows for report in row.reports]
        if pupil != "" and not roster.assign(reports, pupil, now):
            set_text(find("#class-notice"), say("progress-unsaved"))
        if pupil in roster.pupils:
            intake = Intake(self.shelf)
            for deck in intake.homework.get(roster.id, []):
                intake.adopt(roster.id, deck)
        self.changed()

    def open(self, table: ClassTable, row: Row, photos: dict[str, str]) -> None:
        self.shown = (table, row)
        set_text(find("#pupil-title"), row.name)
        told = [
            table.deck.title,
            say("pupil-handed", day(row.time)),
            say("days-practised", row.days),
        ]
        told.extend([say("pupil-score", score_text(score)) for score in row.scores])
        set_text(find("#pupil-facts"), " · ".join(told))
        marks = row.marks
        order = sorted(range(len(marks)), key=lambda at: (is_known(marks[at]), -trouble(marks[at])))
        rows = [
            word_row(list(table.words.pairs[at]), photos, mark_name(marks[at]), stage(marks[at]))
            for at in order
        ]
        find("#pupil-marks").replaceChildren(*rows)
        others = table.roster.pupils or {it.id: it.name for it in table.rows if it is not row}
        options = [option(id, others[id]) for id in others] + [option(APART, say("nobody-else"))]
        find("#pupil-is").replaceChildren(*options)
        is_joined = row.id not in others and len(row.reports) > 1
        if is_joined:
            find("#pupil-is").appendChild(option(row.id, row.name))
        find("#pupil-is").value = row.id if row.id in others or is_joined else APART
        find("#pupil-words").showModal()
        find("#pupil-marks").scrollTop = 0

    def on_choice(self, event: Event) -> None:
        """A key may pass through several choices, and each is about the same codes."""
        table, row = self.shown
        self.assign(table, [row], event.target.value)

    def remove(self) -> None:
        table, row = self.shown
        if window.confirm(say("remove-pupils", row.name)):
            for report in row.reports:
                table.sheet.remove(report.sender)
            set_text(find("#class-notice"), "" if table.sheet.save() else say("not-changed"))
            find("#class-text").value = ""  # Or the next key would bring them back.
            find("#pupil-words").close()
            self.changed()
            find("#class-text").focus()


def question(table: ClassTable, rows: list[Row], number: int) -> Element:
    """The likely answer is ready, if there is just one."""
    item, row, roster = clone("#stray"), rows[0], table.roster
    find_in(item, "button").value = str(number)
    menu = find_in(item, "select")
    if roster.name == "":
        find_in(item, "span").textContent = say("namesakes", len(rows), row.name)
        menu.replaceChildren(option(row.id, say("one-pupil")), option(APART, say("two-pupils")))
        return item
    likely = roster.likely(row.name)
    key = "stray-again" if roster.match(row.name) != "" else "stray"
    find_in(item, "span").textContent = say(key, row.name, table.deck.title)
    ids = likely + [id for id in roster.pupils if id not in likely]
    options = [option(id, roster.pupils[id]) for id in ids]
    options.extend([option(NEWCOMER, say("newcomer"))] if len(ids) < MOST_PUPILS else [])
    options.append(option(APART, say("outsider")))
    menu.replaceChildren(*([] if len(likely) == 1 else [option("", "…")]), *options)
    return item
