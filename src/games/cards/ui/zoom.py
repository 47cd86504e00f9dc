"""Which cards are large, and which way they grow. CSS does the growing.

The mouse's card is `pointed`, and a finger's or the keyboard's is `zoomed`. Neither :hover nor
:focus-visible would do: the first sticks after a tap, the second starts with any key after a click.
"""

from games.cards.rules import origin_in_view, zoom_origin
from games.web.browser import Element, Event, document, window

MARGIN = 2


class Zoom:
    def __init__(self, table: Element, controls: Element) -> None:
        self.table = table
        self.controls = controls
        self.large: dict[str, Element | None] = {"pointed": None, "zoomed": None}
        self.mouse = ""  # where it was last

    def listen(self) -> None:
        document.documentElement.addEventListener("pointerover", self.on_pointer)
        document.documentElement.addEventListener("pointermove", self.on_pointer)
        self.table.addEventListener("pointerleave", lambda event: self.grow("pointed", None))
        self.table.addEventListener("pointerup", self.on_tap)
        self.table.addEventListener("focusin", self.on_focus)
        self.table.addEventListener("focusout", self.on_blur)
        window.addEventListener("resize", lambda event: self.grow("zoomed", None))

    def on_pointer(self, event: Event) -> None:
        if event.pointerType == "touch":
            return
        # Cards that scroll under a resting mouse send these events too.
        place = f"{event.clientX} {event.clientY}"
        if place != self.mouse:
            self.mouse = place
            self.grow("zoomed", None)
        card = event.target.closest(".card")
        self.grow("pointed", None if card is None or self.is_on_controls(event) else card)

    def is_on_controls(self, event: Event) -> bool:
        """On a low screen a grown card covers them, and must give way."""
        box = self.controls.getBoundingClientRect()
        return event.clientY < box.bottom and box.left < event.clientX < box.right

    def on_tap(self, event: Event) -> None:
        if event.pointerType == "touch":
            self.grow("zoomed", event.target.closest(".card:not(.zoomed)"))

    def on_focus(self, event: Event) -> None:
        if event.target.matches(".card:focus-visible"):
            event.target.scrollIntoView({"block": "nearest"})
            self.grow("zoomed", event.target)

    def on_blur(self, event: Event) -> None:
        if event.target is self.large["zoomed"]:
            self.grow("zoomed", None)

    def grow(self, kind: str, card: Element | None) -> None:
        old = self.large[kind]
        if card is old:
            return
        self.large[kind] = card
        if old is not None:
            old.classList.remove(kind)
        if card is not None:
            self.aim(card)
            card.classList.add(kind)

    def aim(self, card: Element) -> None:
        """Grow on the table and clear of the controls if there is room, and always on screen."""
        table = self.table.getBoundingClientRect()
        top = table.top + card.offsetTop
        height = card.offsetHeight
        low = max(table.top, self.controls.getBoundingClientRect().bottom)
        high = min(table.bottom, window.innerHeight)
        x = zoom_origin(card.offsetLeft, card.offsetWidth, MARGIN, table.width - MARGIN)
        y = zoom_origin(top, height, low + MARGIN, high - MARGIN)
        y = origin_in_view(y, top, height, window.innerHeight)
        card.style.setProperty("transform-origin", f"{x}px {y}px")
