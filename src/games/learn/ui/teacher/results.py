"""How a class stands with one deck: first what the teacher acts on, and then each pupil."""

from games.decks.card.sides import picked
from games.decks.ui.decks import Decks
from games.decks.ui.faces import face_name, face_node
from games.learn.marks import CHOSEN, MISSED, STAGES, TYPED
from games.learn.teacher.table import ClassTable, Row
from games.learn.ui.clock import now
from games.learn.ui.marks import OVERRULED, SIGNS, mark_name, mark_sign, score_text, word_row
from games.learn.ui.teacher.paper import print_table
from games.results.csv import csv
from games.web.browser import Element
from games.web.dates import day, sortable
from games.web.dom import clone, element, find, find_in, on_click, set_text
from games.web.download import download
from games.web.language import say
from games.web.locales import device_mark
from games.web.unicode import normalize

HEADS = "pupil handed days known-words typed chosen on-their-way failing overruled score".split()
HARDEST = 10
MOST_PRINTED = 140  # words. The CSV file has them all.
WORDS_A_SHEET = 20


class Results:
    def __init__(self, decks: Decks) -> None:
        self.decks = decks
        self.table: ClassTable  # It is given one by `draw` before it can be seen.
        self.photos: dict[str, str] = {}
        on_click("#class-csv", self.download)
        on_click("#class-print", self.print)
        on_click("#class-hardest", self.make_deck)
        find("#class-table thead tr").replaceChildren(*[heading(say(key)) for key in HEADS])

    def title(self) -> str:
        return " · ".join(
            [it for it in [self.table.deck.title, self.table.roster.name] if it != ""]
        )

    def draw(self, table: ClassTable, photos: dict[str, str]) -> None:
        self.table, self.photos = table, photos
        is_homework = table.roster.name != ""
        missing = table.missing()
        find("#class-results").hidden = len(table.rows) == 0 and not is_homework
        find("#class-results").classList.toggle("awaited", len(table.rows) == 0)
        set_text(find("#results-title"), self.title())
        set_text(find("#class-clear"), say("unset-homework" if is_homework else "class-clear"))
        find("#missing").hidden = len(missing) == 0
        set_text(find("#missing p"), say("missing-are", len(missing), ", ".join(missing)))
        self.draw_hard_words()
        self.draw_needy()
        has_scores = any([len(row.scores) > 0 for row in table.rows])
        find("#class-table").classList.toggle("unscored", not has_scores)
        find("#class-table tbody").replaceChildren(*[self.row(row) for row in table.rows])

    def draw_hard_words(self) -> None:
        table = self.table
        failing = {place: table.failing(place) for place in table.hardest_first()[:HARDEST]}
        rows = []
        for place in [place for place in failing if len(failing[place]) > 0]:
            share = say("so-many-of", len(failing[place]), len(table.rows))
            rows.append(word_row(list(table.words.pairs[place]), self.photos, share, MISSED))
            rows[-1].setAttribute("title", ", ".join([row.name for row in failing[place]]))
        find("#class-words").replaceChildren(*rows)
        find("#no-hard-words").hidden = len(rows) > 0

    def draw_needy(self) -> None:
        items = []
        for row in self.table.rows:
            why = self.table.why_behind(row, now().day)
            if why != "":
                score = "".join([score_text(it) for it in row.scores[-1:]])
                told = say(f"needs-{why}", row.known(), len(row.marks), row.failing(), score)
                items.append(element("li", ""))
                items[-1].replaceChildren(self.opener(row), element("span", f" {told}"))
        find("#class-needy").replaceChildren(*items)
        find("#none-needy").hidden = len(items) > 0

    def opener(self, row: Row) -> Element:
        button = clone("#pupil-button")
        button.firstElementChild.textContent = row.name
        button.value = f"{self.table.deck.id} {row.id}"
        return button

    def row(self, row: Row) -> Element:
        node = clone("#pupil-row")
        find_in(node, "th").appendChild(self.opener(row))
        scores = " ".join([score_text(it) for it in row.scores])
        for text in [day(row.time), *counts_of(row), scores]:
            node.appendChild(element("td", text))
            node.lastElementChild.classList.toggle("soft", text == "0")
        return node

    def download(self) -> None:
        order = self.table.hardest_first()
        pairs = [self.table.words.pairs[place] for place in order]
        lines = [[say(key) for key in HEADS]]
        lines[0].extend([f"{face_name(one)} – {face_name(other)}" for one, other in pairs])
        for row in self.table.rows:
            scores = ", ".join([say("so-many-of", *score_text(it).split("/")) for it in row.scores])
            marks = [mark_name(row.marks[place]) for place in order]
            lines.append([row.name, sortable(row.time), *counts_of(row), scores, *marks])
        download(f"{self.title()}.csv", "text/csv", csv(device_mark(), lines))

    async def print(self) -> None:
        """Word by word, the hardest first."""
        table, grid = self.table, clone("#paper-table")
        order = table.hardest_first()[:MOST_PRINTED]
        heads = [heading(say("pupil")), heading(say("known-words"))]
        for place in order:
            heads.append(heading(""))
            heads[-1].className = "word"
            heads[-1].replaceChildren(
                *[face_node(it, self.photos) for it in table.words.pairs[place]]
            )
        find_in(grid, "tr").replaceChildren(*heads)
        for row in table.rows:
            line = clone("#pupil-row")
            line.firstElementChild.textContent = row.name
            for text in [str(row.known()), *[mark_sign(row.marks[place]) for place in order]]:
                line.appendChild(element("td", text))
            grid.lastElementChild.appendChild(line)
        legend = [f"{SIGNS[each]} {say(f'stage-{each}')}" for each in range(STAGES)]
        notes = [" · ".join([*legend, f"{OVERRULED} {say('was-overruled')}"]), say("no-proof")]
        notes.extend([say("class-cut", MOST_PRINTED)] if len(order) < len(table.words.keys) else [])
        await print_table(self.title(), grid, 2, WORDS_A_SHEET, notes)

    async def make_deck(self) -> None:
        table = self.table
        pairs = picked(table.words.pairs, table.hardest_first()[:HARDEST], normalize)
        made = await self.decks.add(say("hardest-deck", table.deck.title[:40]), pairs)
        is_saved = made is not None and self.decks.is_saved(made.id)
        told = say("hardest-made", made.title) if made is not None and is_saved else ""
        set_text(find("#hardest-notice"), told or say("deck-not-kept"))


def heading(text: str) -> Element:
    node = element("th", text)
    node.setAttribute("scope", "col")
    return node


def counts_of(row: Row) -> list[str]:
    known = [row.known(), row.count(TYPED), row.count(CHOSEN)]
    rest = [row.reached() - row.known(), row.failing(), row.overruled()]
    return [str(count) for count in [row.days, *known, *rest]]
