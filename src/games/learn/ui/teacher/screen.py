"""The class screen: pasted codes become a class book, and a table for the deck in play."""

from collections.abc import Callable

from games.decks.ui.decks import Decks
from games.learn.teacher.book import book
from games.learn.teacher.code import NOBODY, find_reports
from games.learn.teacher.intake import Intake
from games.learn.teacher.roster import Roster
from games.learn.teacher.sheet import MOST_HOMEWORK, MOST_PUPILS, Sheet
from games.learn.teacher.shelf import Shelf
from games.learn.teacher.table import ClassTable
from games.learn.ui.homework import Homework
from games.learn.ui.photos import readable_photos
from games.learn.ui.teacher.book import BookView
from games.learn.ui.teacher.classes import Classes
from games.learn.ui.teacher.paper import PaperTest
from games.learn.ui.teacher.pupil import Whose
from games.learn.ui.teacher.results import Results
from games.learn.versions import Versions
from games.panels.screens import current_screen
from games.web.browser import Element, Event, document, window
from games.web.dom import clone, element, find, on_click, on_each, set_each, set_text
from games.web.language import say
from games.web.unicode import normalize

LONGEST_TEXT = 5000000


class ClassScreen:
    """`on_deck` puts the deck of that id in play."""

    def __init__(
        self, homework: Homework, classes: Classes, on_deck: Callable[[str], object]
    ) -> None:
        self.homework = homework
        self.classes = classes
        self.on_deck = on_deck
        self.store = homework.store
        self.photos: dict[str, str] = {}
        self.latest = ""  # The class and its number of columns, when the book was last scrolled.
        self.book = BookView()
        self.results = Results(homework.decks)
        self.whose = Whose(self.draw)
        self.paper = PaperTest(homework)
        on_each("#class-text", "input", lambda event: self.take())
        document.addEventListener("paste", self.on_paste)
        on_each("#class-notice", "click", self.on_notice)
        on_each("#class-book, #class-table, #class-needy", "click", self.on_table)
        on_click("#copy-missing", lambda: self.book.copy_missing(self.results.table))
        on_click("#class-clear", self.clear)

    def show(self, photos: dict[str, str]) -> None:
        self.photos = photos
        self.paper.draw(photos)
        set_each("#hardest-notice, #test-notice", "")
        self.draw()

    def draw(self) -> None:
        """Read anew each time: another tab may have taken codes."""
        deck, roster = self.homework.current(), self.classes.roster()
        shelf = shelf_of(self.homework)
        tables = [] if roster.name == "" else book(shelf, roster)
        own = [table for table in tables if table.deck.id == deck.id]
        if len(own) == 0:
            sheet, nobody = (
                Sheet(self.store, NOBODY, deck.id),
                Roster(self.store, NOBODY, normalize),
            )
            own = [ClassTable(sheet, nobody, Versions(self.store, deck, normalize))]
            own[0].lesson.test = self.homework.lesson.test
        self.classes.draw(roster)
        self.book.draw(roster, tables, deck.id)
        self.results.draw(own[0], self.photos)
        self.whose.draw(shelf, tables + [table for table in own if table not in tables])
        self.on_sight()

    def on_sight(self) -> None:
        """The newest homework is at the book's far end."""
        latest = f"{self.book.roster.id} {len(self.book.tables)}"
        if latest != self.latest and current_screen() == "class":
            self.latest = latest
            self.book.show_latest()

    def take(self) -> None:
        text = find("#class-text").value
        intake = Intake(shelf_of(self.homework))
        intake.take(text if len(text) <= LONGEST_TEXT else "")
        self.draw()
        notes = [self.note_on(intake, key) for key in intake.read]
        for why, names in intake.left_out.items():
            notes.append(
                element("p", say(f"codes-{why}", listed(names), MOST_PUPILS, MOST_HOMEWORK))
            )
        if len(notes) == 0 and text.strip() != "":
            key = "no-codes" if len(text) <= LONGEST_TEXT else "class-long"
            notes = [element("p", say(key, LONGEST_TEXT))]
        find("#class-notice").replaceChildren(*notes)

    def on_paste(self, event: Event) -> None:
        """Codes are taken wherever on this screen the focus is."""
        if current_screen() == "class" and event.target is not find("#class-text"):
            text = event.clipboardData.getData("text/plain")
            if len(text) > LONGEST_TEXT or len(find_reports(text)) > 0:
                event.preventDefault()
                find("#pupil-words").close()
                find("#class-text").value = text
                find("#class-text").focus()
                self.take()

    def note_on(self, intake: Intake, key: str) -> Element:
        """With a way to those that are not on show."""
        sheet, note = intake.sheets[key], clone("#codes-note")
        versions, roster = intake.shelf.versions(sheet.deck), intake.rosters.get(sheet.class_id)
        place = ("" if versions is None else versions.deck.title) + (
            "" if roster is None else f" · {roster.name}"
        )
        note.firstElementChild.textContent = say("codes-read", listed(intake.read[key]), place)
        note.lastElementChild.value = key
        if sheet.key == self.results.table.sheet.key:
            note.lastElementChild.remove()
        return note

    def on_notice(self, event: Event) -> None:
        if event.target.matches("button"):
            class_id, deck = event.target.value.split(" ")
            self.classes.choose("" if class_id == NOBODY else class_id)
            self.go_to(deck)

    def go_to(self, deck: str) -> None:
        self.on_deck(deck)
        self.draw()
        find("#results-title").focus()

    async def on_table(self, event: Event) -> None:
        cell = event.target.closest("td, th")
        button = event.target.closest("button") or (cell and cell.querySelector("button"))
        if button is None:
            return
        deck, _, pupil = button.value.partition(" ")
        table = [it for it in [self.results.table, *self.book.tables] if it.deck.id == deck][0]
        if pupil != "":
            photos = await readable_photos(self.homework.decks.library, table.deck)
            self.whose.open(table, table.by_id[pupil], photos)
        elif button.matches("tfoot *"):
            await self.book.copy_missing(table)
        else:
            self.go_to(deck)

    def clear(self) -> None:
        table = self.results.table
        names = ", ".join([row.name for row in table.rows])
        key = "remove-pupils" if table.roster.name == "" else "unset-sure"
        if window.confirm(say(key, names, table.deck.title, table.roster.name)):
            self.store.erase(table.sheet.key)
            find("#class-text").value = ""  # Or the next key would bring them back.
            set_text(find("#class-notice"), "")
            self.draw()
            find("#class-text").focus()


def shelf_of(homework: Homework) -> Shelf:
    """The deck in play comes first."""
    id = homework.current().id
    ids = {id: id, **known_ids(homework.decks)}
    return Shelf(homework.store, ids, homework.decks.find, normalize)


def known_ids(decks: Decks) -> dict[str, str]:
    """Each deck's id here, by every id that it is known by."""
    labels = decks.library.listed()
    aliases = {alias: label.id for label in labels for alias in label.aliases}
    own = {id: id for id in [label.id for label in labels] + list(decks.ready)}
    return {**own, **{alias: aliases[alias] for alias in aliases if alias not in own}}


def listed(names: list[str]) -> str:
    return ", ".join(list({name or "?": True for name in names}))
