"""How a word list was understood, with the controls that put it right."""

from games.decks.lists.columns import cell_at
from games.decks.lists.grid import NEXT_LINE
from games.decks.lists.line import Line
from games.decks.lists.marks import BRACKETS, GAP
from games.decks.lists.reading import NO_NOTE, Corrections, Reading, is_body
from games.decks.ui.editor.menus import fill_languages, fill_menu
from games.decks.ui.editor.preview.commas import Commas
from games.decks.ui.editor.preview.row import draw_line
from games.text import tidy
from games.web.browser import Element, Event
from games.web.dom import clone, find, set_text
from games.web.language import say

# The marks that can be chosen, each with the key of its name, or "" if it is its own name.
MARK_NAMES = [
    ("\t", "mark-tab"),
    (";", ""),
    (",", ""),
    (" = ", ""),
    (" - ", ""),
    (": ", ""),
    ("|", ""),
    ("→", ""),
    (" / ", ""),
    (GAP, "mark-gap"),
    (" ", "mark-space"),
    (BRACKETS, ""),
    (NEXT_LINE, "mark-line"),
]
PAGE = 200  # Lines drawn at first. Those that are named come on top of these, as many again.


class Preview:
    def __init__(self, commas: Commas) -> None:
        self.commas = commas
        self.node = find("#deck-preview")
        self.shown = PAGE
        self.node.addEventListener("keydown", self.on_key)
        for number in (1, 2):
            find(f"#deck-column-{number}").setAttribute("aria-label", say("side-column", number))
            find(f"#deck-language-{number}").setAttribute(
                "aria-label", say("side-language", number)
            )
        find("#deck-mark").setAttribute("aria-label", say("mark"))
        find("#deck-note").setAttribute("aria-label", say("note-column"))
        find("#deck-swap").textContent = say("swap")
        find("#deck-more").textContent = say("show-more")

    def draw(self, reading: Reading, choices: Corrections, languages: list[str]) -> None:
        find("#deck-reading").classList.toggle("empty", len(reading.lines) == 0)
        left_out = len(reading.lines) - len(reading.pairs)
        count = say("unit-pairs", len(reading.pairs))
        set_text(find("#deck-count"), count if left_out == 0 else say("count-out", count, left_out))
        marks = [
            ("", say("mark-found", mark_name(reading.grid.mark if choices.mark == "" else "")))
        ]
        marks.extend([(str(n), say("mark-is", mark_name(m[0]))) for n, m in enumerate(MARK_NAMES)])
        chosen = [str(n) for n, m in enumerate(MARK_NAMES) if m[0] == choices.mark]
        fill_menu(find("#deck-mark"), marks, chosen[0] if len(chosen) > 0 else "")
        columns = column_names(reading)
        for side in (0, 1):
            menu = find(f"#deck-column-{side + 1}")
            fill_menu(menu, columns, str(reading.columns[side]))
            menu.hidden = len(columns) <= 2
            fill_languages(find(f"#deck-language-{side + 1}"), languages[side])
        others = [name for name in columns if int(name[0]) not in reading.columns]
        notes = [(value, say("note-from", name)) for value, name in others]
        is_offered = str(reading.note) in [value for value, _ in others]
        chosen_note = str(reading.note if is_offered else NO_NOTE)
        fill_menu(find("#deck-note"), [(str(NO_NOTE), say("no-notes")), *notes], chosen_note)
        find("#deck-note").hidden = len(others) == 0
        self.draw_lines(reading.lines)

    def draw_lines(self, lines: list[Line]) -> None:
        """Nodes are reused, which keeps the focus and the scrolling."""
        places = list(range(min(self.shown, len(lines))))
        places.extend([n for n in range(len(places), len(lines)) if lines[n].is_named][:PAGE])
        find("#deck-more").hidden = len(places) == len(lines)
        rows = list(self.node.children)
        while len(rows) > len(places):
            rows.pop().remove()
        while len(rows) < len(places):
            rows.append(clone("#preview-row"))
            self.node.appendChild(rows[-1])
        for index, place in enumerate(places):
            draw_line(rows[index], lines[place], place, self.commas)
        stops = self.stops()
        if len(stops) > 0 and not any([stop.tabIndex == 0 for stop in stops]):
            stops[0].tabIndex = 0

    def show_more(self) -> None:
        self.shown += 5 * PAGE
        stops = self.stops()
        stops[-1].focus()

    def stops(self) -> list[Element]:
        return list(self.node.querySelectorAll("input:enabled, button:not([hidden])"))

    def on_key(self, event: Event) -> None:
        """The list is one stop for Tab, however long it is. The arrows move within it."""
        stops = self.stops()
        here = stops.index(event.target) if event.target in stops else 0
        moves = {"ArrowUp": here - 1, "ArrowDown": here + 1, "Home": 0, "End": len(stops) - 1}
        if event.key in moves and 0 <= moves[event.key] < len(stops):
            event.preventDefault()
            for stop in self.node.querySelectorAll('[tabindex="0"]'):
                stop.tabIndex = -1
            stops[moves[event.key]].tabIndex = 0
            stops[moves[event.key]].focus()

    def chosen_mark(self) -> str:
        value = find("#deck-mark").value
        return "" if value == "" else MARK_NAMES[int(value)][0]

    def chosen_columns(self, changed: Element, before: list[int]) -> list[int]:
        """Choosing the other side's column swaps the two."""
        side = 0 if changed.id == "deck-column-1" else 1
        column = int(changed.value)
        other = before[side] if column == before[1 - side] else before[1 - side]
        return [column, other] if side == 0 else [other, column]

    def chosen_languages(self) -> list[str]:
        return [find("#deck-language-1").value, find("#deck-language-2").value]


def mark_name(mark: str) -> str:
    keys = [key for other, key in MARK_NAMES if other == mark and key != ""]
    return say(keys[0]) if len(keys) > 0 else tidy(mark) or "…"


def column_names(reading: Reading) -> list[tuple[str, str]]:
    """By its heading, or else by its first cell."""
    rows = [row.cells for row in reading.grid.rows[:50] if is_body(row)]
    names = []
    for column in reading.offered:
        cells = [cell_at(reading.headings, column)]
        cells.extend([cell_at(row, column) for row in rows])
        first = [cell for cell in cells if cell != ""]
        example = first[0][:24] if len(first) > 0 else ""
        names.append((str(column), say("column", column + 1, example)))
    return names
