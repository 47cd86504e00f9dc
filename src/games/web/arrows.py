"""A grid of cards that is one tab stop, with arrow keys inside."""

from games.web.browser import Element, Event

KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
TURNED_KEYS = ["ArrowUp", "ArrowDown", "ArrowRight", "ArrowLeft"]


def steer(grid: Element) -> None:
    """Whoever fills the grid gives one card a tabindex of 0, and the others -1."""
    grid.addEventListener("focusin", lambda event: make_tab_stop(grid, event.target))
    grid.addEventListener("keydown", lambda event: on_key(grid, event))


def make_tab_stop(grid: Element, card: Element) -> None:
    for old in grid.querySelectorAll('[tabindex="0"]'):
        old.tabIndex = -1
    card.tabIndex = 0


def on_key(grid: Element, event: Event) -> None:
    cards = list(grid.querySelectorAll(":scope > :is(a, button, [tabindex])"))
    here = cards.index(event.target)
    is_turned = grid.hasAttribute("data-turned")  # Its rows run down, the first on the right.
    back, on, before, after = TURNED_KEYS if is_turned else KEYS
    targets = {
        back: here - 1,
        on: here + 1,
        before: in_next_row(cards, here, -1, is_turned),
        after: in_next_row(cards, here, 1, is_turned),
        "Home": 0,
        "End": len(cards) - 1,
    }
    if event.key in targets and not event.altKey and not event.metaKey:
        event.preventDefault()
        if 0 <= targets[event.key] < len(cards):
            cards[targets[event.key]].focus({"preventScroll": True})
            cards[targets[event.key]].scrollIntoView({"block": "nearest"})


def in_next_row(cards: list[Element], here: int, step: int, is_turned: bool = False) -> int:
    """The nearest card in the row before or after, or -1. Rows may differ in length."""

    def line(place: int) -> int:
        return cards[place].offsetLeft if is_turned else cards[place].offsetTop

    def along(place: int) -> int:
        return cards[place].offsetTop if is_turned else cards[place].offsetLeft

    place = here
    while 0 <= place < len(cards) and line(place) == line(here):
        place += step
    first = place
    row = []
    while 0 <= place < len(cards) and line(place) == line(first):
        row.append(place)
        place += step
    return min(sorted(row), key=lambda other: abs(along(other) - along(here))) if row else -1
