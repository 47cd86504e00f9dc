"""The class screen: pasted codes become a table of pupils and words."""

from games.decks.card.sides import picked
from games.decks.deck import Deck
from games.decks.ui.decks import Decks
from games.decks.ui.faces import face_name, face_node
from games.learn.marks import CHOSEN, ON_ITS_WAY, STAGES, TYPED, is_overruled, stage
from games.learn.teacher.code import NOBODY
from games.learn.teacher.intake import Intake, Shelf
from games.learn.teacher.roster import Roster
from games.learn.teacher.sheet import MOST_PUPILS, Sheet
from games.learn.teacher.table import Row, Table
from games.learn.ui.paper import print_exam, print_table
from games.learn.versions import Versions
from games.results.csv import csv
from games.web.browser import Element, Event, window
from games.web.dates import day, sortable
from games.web.dom import clone, element, find, find_in, on_click, set_text
from games.web.download import download
from games.web.language import say
from games.web.locales import device_mark
from games.web.storage import local_store
from games.web.unicode import normalize

SIGNS = ["–", "○", "≈", "✗", "✗✗", "✓", "◉", "(✓)"]  # by stage
OVERRULED = "!"
HEADS = ["pupil", "handed", "days", "known-words", "typed", "chosen", "on-their-way", "overruled"]
MOST_COLUMNS = 60  # The CSV file has all the words.
HARDEST = 10
LONGEST_TEXT = 5000000


class Teacher:
    def __init__(self, decks: Decks) -> None:
        self.decks = decks
        self.store = local_store()
        legend = [f"{SIGNS[each]} {say(f'stage-{each}')}" for each in range(STAGES)]
        set_text(
            find("#class-legend"), " · ".join([*legend, f"{OVERRULED} {say('was-overruled')}"])
        )
        on_click("#class-csv", self.download)
        on_click("#class-print", lambda: print_table(self.deck.title))
        on_click("#class-hardest", self.make_deck)
        on_click("#class-clear", lambda: self.remove(self.table.rows))
        find("#class-table").addEventListener("click", self.on_row)
        find("#namesakes").addEventListener("click", self.on_join)

    def show(self, deck: Deck, photos: dict[str, str]) -> None:
        self.deck = deck
        self.photos = photos
        self.draw()

    def take(self) -> None:
        text = find("#class-text").value
        ids = {self.deck.id: self.deck.id, **known_ids(self.decks)}
        intake = Intake(Shelf(self.store, ids, self.decks.find, normalize))
        intake.take(text if len(text) <= LONGEST_TEXT else "")
        notes = notes_on(intake)
        if len(notes) == 0 and text.strip() != "":
            notes = [say("no-codes" if len(text) <= LONGEST_TEXT else "class-long", LONGEST_TEXT)]
        set_text(find("#class-notice"), "\n".join(notes))
        self.draw()

    def draw(self) -> None:
        """Read anew each time: another tab may have taken codes."""
        sheet = Sheet(self.store, NOBODY, self.deck.id)
        versions = Versions(self.store, self.deck, normalize)
        self.table = table = Table(sheet, Roster(self.store, NOBODY), versions)
        order = table.hardest_first()
        find("#class-results").hidden = len(table.rows) == 0
        is_cut = len(order) > MOST_COLUMNS
        set_text(find("#class-cut"), say("class-cut", MOST_COLUMNS) if is_cut else "")
        order = order[:MOST_COLUMNS]
        heads = [cell("th", say(key)) for key in HEADS]
        for place in order:
            head = cell("th", "")
            head.className = "word"
            head.replaceChildren(*[face_node(f, self.photos) for f in table.words.pairs[place]])
            heads.append(head)
        find("#class-table thead tr").replaceChildren(*heads)
        find("#class-table tbody").replaceChildren(*[self.row(each, order) for each in table.rows])
        find("#namesakes").replaceChildren(*[join_button(rows) for rows in table.namesakes()])

    def row(self, row: Row, order: list[int]) -> Element:
        node = clone("#pupil-row")
        find_in(node, "bdi").textContent = row.name
        find_in(node, "button").value = row.id
        find_in(node, "button").setAttribute("aria-label", say("remove-pupil", row.name))
        for text in [day(row.time), *counts_of(row)]:
            node.appendChild(cell("td", text))
        for mark in [row.marks[place] for place in order]:
            sign = cell("td", SIGNS[stage(mark)] + OVERRULED * int(is_overruled(mark)))
            sign.setAttribute("data-mark", str(stage(mark)))
            sign.setAttribute("aria-label", mark_name(mark))
            node.appendChild(sign)
        return node

    def on_row(self, event: Event) -> None:
        if event.target.matches("button"):
            self.remove([row for row in self.table.rows if row.id == event.target.value])

    def on_join(self, event: Event) -> None:
        for rows in self.table.namesakes():
            if rows[0].id == event.target.value:
                senders = [sender for row in rows for sender in row.senders]
                self.changed(self.table.roster.assign(senders, rows[0].id, window.Date.now()))

    def remove(self, rows: list[Row]) -> None:
        if window.confirm(say("remove-pupils", ", ".join([row.name for row in rows]))):
            for sender in [sender for row in rows for sender in row.senders]:
                self.table.sheet.remove(sender)
            find("#class-text").value = ""  # Or the next key would bring them back.
            self.changed(self.table.sheet.save())

    def changed(self, is_done: bool) -> None:
        set_text(find("#class-notice"), "" if is_done else say("not-changed"))
        self.draw()
        find("#class-text").focus()

    def download(self) -> None:
        order = self.table.hardest_first()
        pairs = [self.table.words.pairs[place] for place in order]
        heads = [say(key) for key in HEADS]
        lines = [heads + [f"{face_name(one)} – {face_name(other)}" for one, other in pairs]]
        for row in self.table.rows:
            marks = [mark_name(row.marks[place]) for place in order]
            lines.append([row.name, sortable(row.time), *counts_of(row), *marks])
        download(f"{self.deck.title}.csv", "text/csv", csv(device_mark(), lines))

    async def make_deck(self) -> None:
        pairs = picked(self.table.words.pairs, self.table.hardest_first()[:HARDEST], normalize)
        made = await self.decks.add(say("hardest-deck", self.deck.title[:40]), pairs)
        is_saved = made is not None and self.decks.is_saved(made.id)
        told = say("hardest-made", made.title) if made is not None and is_saved else ""
        set_text(find("#hardest-notice"), told or say("deck-not-kept"))

    async def print_test(self, side: str) -> None:
        set_text(
            find("#test-notice"), await print_exam(self.deck, self.table.words, side, self.photos)
        )


def cell(tag: str, text: str) -> Element:
    node = element(tag, text)
    if tag == "th":
        node.setAttribute("scope", "col")
    return node


def counts_of(row: Row) -> list[str]:
    counts = [row.known(), row.count(TYPED), row.count(CHOSEN), row.count(ON_ITS_WAY)]
    return [str(count) for count in [row.days, *counts, row.overruled()]]


def mark_name(mark: int) -> str:
    return say(f"stage-{stage(mark)}") + (f", {say('was-overruled')}" if is_overruled(mark) else "")


def join_button(rows: list[Row]) -> Element:
    button = clone("#ready-deck")
    button.textContent = say("join-rows", rows[0].name, len(rows))
    button.value = rows[0].id
    return button


def known_ids(decks: Decks) -> dict[str, str]:
    """Each deck's id here, by every id that it is known by."""
    labels = decks.library.listed()
    aliases = {alias: label.id for label in labels for alias in label.aliases}
    own = {id: id for id in [label.id for label in labels] + list(decks.ready)}
    return {**own, **{alias: aliases[alias] for alias in aliases if alias not in own}}


def notes_on(intake: Intake) -> list[str]:
    notes = []
    for key, names in intake.read.items():
        deck = intake.shelf.find(intake.sheets[key].deck)
        notes.append(say("codes-read", listed(names), "" if deck is None else deck.title))
    for why, names in intake.left_out.items():
        notes.append(say(f"codes-{why}", listed(names), MOST_PUPILS))
    return notes


def listed(names: list[str]) -> str:
    return ", ".join(list({name or "?": True for name in names}))
