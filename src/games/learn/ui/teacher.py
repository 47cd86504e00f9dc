"""The class screen: pasted codes become a table of pupils and words."""

from games.decks.card.sides import picked
from games.decks.deck import Deck
from games.decks.ui.decks import Decks
from games.decks.ui.faces import face_name, face_node
from games.learn.keys import Words
from games.learn.pupil.standing import KNOWN_AT_LAST
from games.learn.teacher.classroom import MOST_PUPILS, Classroom, Intake
from games.learn.teacher.code import HandIn
from games.learn.ui.paper import print_exam, print_table
from games.results.csv import csv
from games.web.browser import Element, Event, window
from games.web.dates import day, sortable
from games.web.dom import clone, element, find, find_in, on_click, set_text
from games.web.download import download
from games.web.language import say
from games.web.locales import device_mark
from games.web.storage import local_store
from games.web.unicode import normalize

SIGNS = ["–", "○", "✗", "✗✗", "(✓)", "✓"]  # by mark
MOST_COLUMNS = 60  # The CSV file has all the words.
HARDEST = 10
LONGEST_TEXT = 5000000


class Teacher:
    def __init__(self, decks: Decks) -> None:
        self.decks = decks
        legend = [f"{sign} {say(f'mark-{mark}')}" for mark, sign in enumerate(SIGNS)]
        set_text(find("#class-legend"), " · ".join(legend[::-1]))
        on_click("#class-csv", self.download)
        on_click("#class-print", lambda: print_table(self.deck.title))
        on_click("#class-hardest", self.make_deck)
        on_click("#class-clear", lambda: self.remove([each.name for each in self.reports()]))
        find("#class-table").addEventListener("click", self.on_row)

    def show(self, deck: Deck, words: Words, photos: dict[str, str]) -> None:
        """Read anew each time: another tab may have taken codes."""
        self.deck = deck
        self.photos = photos
        self.room = Classroom(local_store(), words)
        self.draw()

    def take(self) -> None:
        text = find("#class-text").value
        intake = self.room.take(text if len(text) <= LONGEST_TEXT else "")
        notes = notes_on(intake)
        if len(notes) == 0 and text.strip() != "":
            notes = [say("no-codes" if len(text) <= LONGEST_TEXT else "class-long", LONGEST_TEXT)]
        set_text(find("#class-notice"), "\n".join(notes))
        self.draw()

    def reports(self) -> list[HandIn]:
        """With its accent apart, Č comes between C and D."""
        reports = self.room.reports.values()
        return sorted(reports, key=lambda report: normalize("NFD", report.name.lower()))

    def draw(self) -> None:
        reports = self.reports()
        order = self.room.hardest_first()
        find("#class-results").hidden = len(reports) == 0
        is_cut = len(order) > MOST_COLUMNS
        set_text(find("#class-cut"), say("class-cut", MOST_COLUMNS) if is_cut else "")
        order = order[:MOST_COLUMNS]
        heads = [cell("th", say(key)) for key in ["pupil", "handed", "days", "known-words"]]
        for place in order:
            head = cell("th", "")
            head.className = "word"
            head.replaceChildren(*[face_node(f, self.photos) for f in self.room.words.pairs[place]])
            heads.append(head)
        find("#class-table thead tr").replaceChildren(*heads)
        find("#class-table tbody").replaceChildren(*[self.row(each, order) for each in reports])

    def row(self, report: HandIn, order: list[int]) -> Element:
        row = clone("#pupil-row")
        marks = self.room.marks(report)
        find_in(row, "bdi").textContent = report.name
        find_in(row, "button").value = report.name
        find_in(row, "button").setAttribute("aria-label", say("remove-pupil", report.name))
        for text in [day(report.time), str(report.days), str(known_in(marks))]:
            row.appendChild(cell("td", text))
        for place in order:
            mark = cell("td", SIGNS[marks[place]])
            mark.setAttribute("data-mark", str(marks[place]))
            mark.setAttribute("aria-label", say(f"mark-{marks[place]}"))
            row.appendChild(mark)
        return row

    def on_row(self, event: Event) -> None:
        if event.target.matches("button"):
            self.remove([event.target.value])

    def remove(self, names: list[str]) -> None:
        if window.confirm(say("remove-pupils", ", ".join(names))):
            is_done = self.room.remove(names)
            find("#class-text").value = ""  # Or the next key would bring them back.
            set_text(find("#class-notice"), "" if is_done else say("not-changed"))
            self.draw()
            find("#class-text").focus()

    def download(self) -> None:
        order = self.room.hardest_first()
        pairs = [self.room.words.pairs[place] for place in order]
        heads = [say(key) for key in ["pupil", "handed", "days", "known-words"]]
        rows = [heads + [f"{face_name(one)} – {face_name(other)}" for one, other in pairs]]
        for report in self.reports():
            marks = self.room.marks(report)
            counts = [sortable(report.time), str(report.days), str(known_in(marks))]
            rows.append([report.name, *counts, *[say(f"mark-{marks[place]}") for place in order]])
        download(f"{self.deck.title}.csv", "text/csv", csv(device_mark(), rows))

    async def make_deck(self) -> None:
        pairs = picked(self.room.words.pairs, self.room.hardest_first()[:HARDEST], normalize)
        made = await self.decks.add(say("hardest-deck", self.deck.title[:40]), pairs)
        is_saved = made is not None and self.decks.is_saved(made.id)
        told = say("hardest-made", made.title) if made is not None and is_saved else ""
        set_text(find("#hardest-notice"), told or say("deck-not-kept"))

    async def print_test(self, side: str) -> None:
        set_text(
            find("#test-notice"), await print_exam(self.deck, self.room.words, side, self.photos)
        )


def cell(tag: str, text: str) -> Element:
    node = element(tag, text)
    if tag == "th":
        node.setAttribute("scope", "col")
    return node


def known_in(marks: list[int]) -> int:
    return len([mark for mark in marks if mark >= KNOWN_AT_LAST])


def notes_on(intake: Intake) -> list[str]:
    read = intake.taken + [name for name in intake.same if name not in intake.taken]
    groups = {
        "codes-read": read,
        "codes-namesakes": intake.namesakes,
        "codes-cut": intake.cut,
        "codes-foreign": intake.foreign,
        "codes-surplus": intake.surplus,
        "codes-unsaved": intake.unsaved,
    }
    return [say(key, listed(names), MOST_PUPILS) for key, names in groups.items() if len(names) > 0]


def listed(names: list[str]) -> str:
    return ", ".join(list({name or "?": True for name in names}))
