"""CSS does the zooming. This aims it away from the edges, and lets a tap do it too."""

from games.cards.rules import zoom_origin
from games.web.browser import Element, Event, window

MARGIN = 2


def enable_zoom(table: Element) -> None:
    table.addEventListener("pointerover", lambda event: on_pointer(table, event))
    table.addEventListener("focusin", lambda event: aim(table, event.target, False))
    table.addEventListener("pointerup", lambda event: on_tap(table, event))


def on_pointer(table: Element, event: Event) -> None:
    # After a tap, :hover sticks to the card. The class turns it off.
    table.classList.toggle("touched", event.pointerType == "touch")
    card = event.target.closest(".card")
    if card is not None:
        aim(table, card, True)
    if event.pointerType != "touch":
        unzoom(table)


def on_tap(table: Element, event: Event) -> None:
    if event.pointerType == "touch":
        card = event.target.closest(".card:not(.zoomed)")
        unzoom(table)
        if card is not None:
            card.classList.add("zoomed")


def unzoom(table: Element) -> None:
    for card in list(table.querySelectorAll(".zoomed")):
        card.classList.remove("zoomed")


def aim(table: Element, card: Element, within_view: bool) -> None:
    """Keep the grown card on the table and, unless the page is about to scroll to it, in view."""
    low = 0.0
    high = float(table.clientHeight)
    if within_view:
        top = table.getBoundingClientRect().top
        low = max(low, -top)
        high = min(high, window.innerHeight - top)
    x = zoom_origin(card.offsetLeft, card.offsetWidth, MARGIN, table.clientWidth - MARGIN)
    y = zoom_origin(card.offsetTop, card.offsetHeight, low + MARGIN, high - MARGIN)
    card.style.setProperty("transform-origin", f"{x}px {y}px")
