"""The nine places that are the blocks, or the pond's lily pads, by finger, mouse and keys."""

from collections.abc import Callable

from games.panels.screens import is_watched
from games.sequence.blocks import BLOCKS
from games.sequence.rules import Run
from games.web.browser import Element, Event, document
from games.web.dom import announce, attribute, find
from games.web.keys import digit_of
from games.web.language import say
from games.web.taps import is_double

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


def start_places(tap: Callable[[str, bool], None]) -> None:
    """`tap` is given a place's number, and whether the press was the second of a double one."""

    def on_click(event: Event) -> None:
        button = event.target.closest("[data-block]")
        if button is not None:
            tap(attribute(button, "data-block"), is_double(event))

    def on_key(event: Event) -> None:
        is_command = event.ctrlKey or event.altKey or event.metaKey
        is_asked = attribute(document.documentElement, "data-phase") == "answer"
        if is_command or not is_asked or not is_watched():
            return
        number = event.key if event.key in list(BLOCKS) else digit_of(event)
        if event.key in ARROWS:
            event.preventDefault()
            step(ARROWS[event.key][0], ARROWS[event.key][1])
        elif number in list(BLOCKS) and not event.repeat:
            tap(number, False)

    find("#blocks").addEventListener("click", on_click)
    document.addEventListener("keydown", on_key)


def places() -> list[Element]:
    return list(document.querySelectorAll("[data-block]"))


def place(number: str) -> Element:
    return find(f'[data-block="{number}"]')


def name_places(key: str) -> None:
    find("#blocks").setAttribute("aria-label", say(f"{key}s"))
    for button in places():
        button.setAttribute("aria-label", say(f"{key}-number", attribute(button, "data-block")))


def mark(name: str, number: str) -> None:
    """Give one place this class, or with "" none."""
    for button in places():
        button.classList.toggle(name, attribute(button, "data-block") == number)


def light_place(number: str) -> None:
    mark("lit", number)
    if number != "":
        announce(number)


def animate(node: Element, name: str) -> None:
    """Give it the class anew, so that its animation plays again."""
    node.classList.remove(name)
    node.getBoundingClientRect()
    node.classList.add(name)


def take_focus() -> None:
    """From any place too, since its ring would be a landmark in the next sequence."""
    find("#blocks").scrollIntoView({"block": "nearest"})
    find("#blocks").focus({"preventScroll": True})


def draw_phase(run: Run, is_running: bool) -> None:
    root = document.documentElement
    if is_running:
        root.setAttribute("data-phase", "answer" if run.phase == "answering" else "watch")
    elif run.phase == "over":
        root.setAttribute("data-phase", "done")
    else:
        root.removeAttribute("data-phase")
    for button in places():
        button.setAttribute("aria-disabled", "false" if run.phase == "answering" else "true")
        button.tabIndex = 0 if run.phase == "answering" else -1


def step(across: int, down: int) -> None:
    """Focus the nearest place that way. From none of them, it goes from the board's middle."""
    focus = document.activeElement
    x, y = middle(focus if focus.matches("[data-block]") else find("#blocks"))
    costs: list[tuple[float, int]] = []
    for index, button in enumerate(places()):
        right, below = middle(button)[0] - x, middle(button)[1] - y
        ahead, aside = right * across + below * down, abs(right * down + below * across)
        if ahead > aside / 2:
            costs.append((ahead + 2 * aside, index))
    if len(costs) > 0:
        places()[min(costs)[1]].focus()


def middle(node: Element) -> tuple[float, float]:
    box = node.getBoundingClientRect()
    return box.left + box.width / 2, box.top + box.height / 2
