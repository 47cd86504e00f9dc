"""What the teacher prints: a test in two orders with its key, and her tables."""

from games.chance import Chance
from games.decks.card.sides import read_cards
from games.decks.ui.export.paper import block, page, show_paper
from games.decks.ui.faces import face_node
from games.learn.keys import Words
from games.learn.pupil.lesson import LONGEST_TEST, shuffled
from games.learn.teacher.exam import Task, exam, writable
from games.learn.ui.homework import Homework
from games.learn.ui.wanted import wanted
from games.text import is_digits
from games.web.address import first_seed
from games.web.browser import Element, Event, window
from games.web.dom import clone, element, find, find_in, on_click, on_each, set_text
from games.web.language import say
from games.web.unicode import normalize

VERSIONS = "AB"


class PaperTest:
    """A number picks so many words at random, and the ticks show which."""

    def __init__(self, homework: Homework) -> None:
        self.homework = homework
        self.words = Words([])
        self.photos: dict[str, str] = {}
        self.order: list[int] = []  # in which a number picks them
        self.picked: set[int] = set()
        on_each("#test-count", "input", lambda event: self.pick())
        on_each("#test-words", "change", self.on_tick)
        on_each("#test-which", "toggle", lambda event: self.draw_ticks())
        on_click("#print-test", self.print)

    def draw(self, photos: dict[str, str]) -> None:
        words = Words(self.homework.current().pairs)
        self.photos = photos
        if words.keys != self.words.keys:
            self.order = shuffled(writable(words.pairs), Chance(first_seed()))
            find("#test-count").value = str(min(len(self.order), LONGEST_TEST))
            self.words = words
            self.pick()
        self.words = words

    def pick(self) -> None:
        text = find("#test-count").value
        self.picked = set(self.order[: int(text[:6]) if is_digits(text) else 0])
        self.draw_ticks()

    def draw_ticks(self) -> None:
        rows = []
        for place in sorted(self.order) if find("#test-which").open else []:
            rows.append(clone("#word-tick"))
            box = find_in(rows[-1], "input")
            box.value, box.checked = str(place), place in self.picked
            for face in self.words.pairs[place]:
                box.parentElement.appendChild(face_node(face, self.photos))
        find("#test-words").replaceChildren(*rows)

    def on_tick(self, event: Event) -> None:
        self.picked = self.picked ^ {int(event.target.value)}
        find("#test-count").value = str(len(self.picked))

    async def print(self) -> None:
        if not 0 < len(self.picked) <= LONGEST_TEST:
            key = "test-wordless" if len(self.order) == 0 else "test-size"
            set_text(find("#test-notice"), say(key, min(len(self.order), LONGEST_TEST)))
            return
        set_text(find("#test-notice"), "")
        cards = read_cards(self.words.pairs, normalize)
        orders = exam(cards, sorted(self.picked), self.homework.lesson, Chance(self.words.edition))
        points = sum([task.parts.forms_wanted() for task in orders[0]])
        tests, keys = [], []
        for version, tasks in zip(VERSIONS, orders):
            title = f"{self.homework.current().title} · {say('test', version)}"
            tests.append(page(title, self.task_list(tasks, False)))
            head = block("p", "test-head", say("test-head", points))
            tests[-1].insertBefore(head, tests[-1].lastElementChild)
            keys.append(page(f"{title} · {say('test-key')}", self.task_list(tasks, True)))
        await show_paper(tests + keys)
        window.print()

    def task_list(self, tasks: list[Task], is_key: bool) -> Element:
        rows = block("ol", "key" if is_key else "test", "")
        for number, task in enumerate(tasks):
            row = element("li", "")
            blank = (
                face_node(task.answer, {}) if is_key else block("span", "line", wanted(task.parts))
            )
            points = block("span", "points", say("points", task.parts.forms_wanted()))
            prompt = face_node(task.prompt, self.photos)
            row.replaceChildren(element("b", f"{number + 1}."), prompt, blank, points)
            rows.appendChild(row)
        return rows


async def print_table(title: str, table: Element, fixed: int, width: int, notes: list[str]) -> None:
    """In as many parts as it needs, each with the first `fixed` columns and `width` more."""
    sheets = []
    columns = len(find_in(table, "tr").children)
    for first in range(fixed, max(columns, fixed + 1), width):
        part = table.cloneNode(True)
        part.removeAttribute("id")
        for row in part.querySelectorAll("tr"):
            for place, cell in enumerate(list(row.children)):
                if place >= fixed and not first <= place < first + width:
                    cell.remove()
        sheets.append(page(title, part))
        for note in notes:
            sheets[-1].appendChild(element("p", note))
    await show_paper(sheets)
    window.print()
