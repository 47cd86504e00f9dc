"""Which one card is large, and which way it grows. CSS does the growing.

Neither :hover nor :focus-visible would do: the first sticks after a tap, the second starts with
any key after a click, and together they make two cards large.
"""

from games.cards.rules import origin_in_view, zoom_origin
from games.web.browser import Element, Event, document, window
from games.web.taps import apart

MARGIN = 2


class Zoom:
    def __init__(self, table: Element, controls: Element) -> None:
        self.table = table
        self.controls = controls
        self.large: Element | None = None
        self.mouse: Event | None = None  # where it was last
        self.follows_mouse = False  # A key or a finger takes over until the mouse moves.

    def listen(self) -> None:
        page = document.documentElement
        page.addEventListener("pointerover", self.on_pointer)
        page.addEventListener("pointermove", self.on_pointer)
        page.addEventListener("pointerleave", self.on_leave)
        self.table.addEventListener("pointerup", self.on_tap)
        self.table.addEventListener("focusin", self.on_focus)
        self.table.addEventListener("focusout", self.on_blur)
        # A card that has shrunk may leave another under a resting mouse.
        self.table.addEventListener("transitionend", lambda event: self.point())
        window.addEventListener("scroll", lambda event: self.keep_whole())
        window.addEventListener("resize", lambda event: self.keep_whole())

    def on_pointer(self, event: Event) -> None:
        if event.pointerType == "touch":
            return
        # Cards that scroll under a resting mouse send these events too.
        if self.mouse is None or apart(self.mouse, event) > 0:
            self.follows_mouse = True
        self.mouse = event
        self.point()

    def on_leave(self, event: Event) -> None:
        if self.follows_mouse:
            self.mouse = None
            self.grow(None)

    def point(self, has_scrolled: bool = False) -> None:
        """The large card holds the mouse with all its size, unless the table moves under it."""
        mouse = self.mouse
        if mouse is None or not self.follows_mouse:
            return
        nodes = document.elementsFromPoint(mouse.clientX, mouse.clientY)
        cards = [node for node in nodes if node.matches(".card") and not self.is_on_controls(mouse)]
        if has_scrolled or not any([card is self.large for card in cards]):
            under = [card for card in cards if self.is_on_place(mouse, card)]
            self.grow(under[0] if len(under) > 0 else None)

    def is_on_place(self, event: Event, card: Element) -> bool:
        """On the card as it lies on the table, however large it is just now."""
        table = self.table.getBoundingClientRect()
        x = event.clientX - table.left - card.offsetLeft
        y = event.clientY - table.top - card.offsetTop
        return -1 <= x <= card.offsetWidth + 1 and -1 <= y <= card.offsetHeight + 1

    def is_on_controls(self, event: Event) -> bool:
        """On a low screen a grown card covers them, and must give way."""
        box = self.controls.getBoundingClientRect()
        return event.clientY < box.bottom and box.left < event.clientX < box.right

    def on_tap(self, event: Event) -> None:
        if event.pointerType == "touch":
            self.follows_mouse = False
            self.grow(event.target.closest(".card:not(.zoomed)"))

    def on_focus(self, event: Event) -> None:
        if event.target.matches(".card:focus-visible"):
            self.follows_mouse = False
            event.target.scrollIntoView({"block": "nearest"})
            self.grow(event.target)

    def on_blur(self, event: Event) -> None:
        if event.target is self.large and not self.follows_mouse:
            self.grow(None)

    def keep_whole(self) -> None:
        """The large card stays on screen for as long as it is large and any of its place is."""
        self.point(True)
        card = self.large
        if card is not None and self.is_in_sight(card):
            self.aim(card)
        else:
            self.grow(None)
            self.follows_mouse = True
            self.point()

    def is_in_sight(self, card: Element) -> bool:
        top = self.table.getBoundingClientRect().top + card.offsetTop
        return -card.offsetHeight < top < window.innerHeight

    def grow(self, card: Element | None) -> None:
        if card is self.large:
            return
        if self.large is not None:
            self.large.classList.remove("zoomed")
        large = card if card is not None and self.is_in_sight(card) else None
        self.large = large
        if large is not None:
            self.aim(large)
            large.classList.add("zoomed")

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
