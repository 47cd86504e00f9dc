"""A grid of cards that is one tab stop, with arrow keys inside."""

from games.web.browser import Element, Event


def steer(grid: Element) -> None:
    """Whoever fills the grid gives one card a tabindex of 0, and the others -1."""
    grid.addEventListener("focusin", lambda event: make_tab_stop(grid, event.target))
    grid.addEventListener("keydown", lambda event: on_key(grid, event))


def make_tab_stop(grid: Element, card: Element) -> None:
    for old in grid.querySelectorAll('[tabindex="0"]'):
        old.tabIndex = -1
    card.tabIndex = 0


def on_key(grid: Element, event: Event) -> None:
    cards = list(grid.children)
    here = cards.index(event.target)
    targets = {
        "ArrowLeft": here - 1,
        "ArrowRight": here + 1,
        "ArrowUp": in_next_row(cards, here, -1),
        "ArrowDown": in_next_row(cards, here, 1),
        "Home": 0,
        "End": len(cards) - 1,
    }
    if event.key in targets and not event.altKey and not event.metaKey:
        event.preventDefault()
        if 0 <= targets[event.key] < len(cards):
            cards[targets[event.key]].focus({"preventScroll": True})
            cards[targets[event.key]].scrollIntoView({"block": "nearest"})


def in_next_row(cards: list[Element], here: int, step: int) -> int:
    """The nearest card in the row above or below, or -1. Rows may differ in length."""
    place = here
    while 0 <= place < len(cards) and cards[place].offsetTop == cards[here].offsetTop:
        place += step
    first = place
    row = []
    while 0 <= place < len(cards) and cards[place].offsetTop == cards[first].offsetTop:
        row.append(place)
        place += step
    if len(row) == 0:
        return -1
    return min(sorted(row), key=lambda other: abs(cards[other].offsetLeft - cards[here].offsetLeft))
