"""The desktop menu: opening, closing and its arrow keys. The page carries out the commands."""

from games.web.browser import Element, Event, document
from games.web.dom import find

ENTRY = '[role^="menuitem"]:not([hidden])'


class Menu:
    def __init__(self) -> None:
        self.node = find("#menu")
        self.button = find("#menu-button")
        self.opener: Element = self.button
        self.button.addEventListener("click", self.on_button)
        self.button.addEventListener("keydown", self.on_button_key)
        self.node.addEventListener("keydown", self.on_key)
        self.node.addEventListener("pointermove", self.on_hover)
        document.addEventListener("pointerdown", self.on_press)

    def on_button(self, event: Event) -> None:
        if self.node.hidden:
            self.drop_down()
        else:
            self.hide()

    def on_button_key(self, event: Event) -> None:
        if event.key == "ArrowDown":
            self.drop_down()

    def drop_down(self) -> None:
        box = self.button.getBoundingClientRect()
        self.show(box.right, box.bottom)

    def show(self, x: float, y: float) -> None:
        if self.node.hidden:
            self.opener = document.activeElement
        self.node.hidden = False
        self.button.setAttribute("aria-expanded", "true")
        # A little off the pointer, so that lifting a finger picks nothing.
        left = min(x + 2, document.body.clientWidth - self.node.offsetWidth - 2)
        top = min(y + 2, document.body.clientHeight - self.node.offsetHeight - 2)
        self.node.style.cssText = f"left:{max(0, left)}px;top:{max(0, top)}px"
        find(ENTRY).focus()

    def hide(self) -> None:
        if not self.node.hidden:
            self.close()
            # Focus would raise a window that a finger has since covered, and a game's, too late.
            is_stale = self.opener.matches("body, iframe, .window:not(.active) *")
            (self.button if is_stale else self.opener).focus()

    def close(self) -> None:
        """As `hide`, but the focus has gone elsewhere already."""
        self.node.hidden = True
        self.button.setAttribute("aria-expanded", "false")

    def on_press(self, event: Event) -> None:
        if event.target.closest("#menu") is None:
            # A whiteboard's or a laptop's main pointer may be a mouse, so CSS can't tell.
            self.node.classList.toggle("touched", event.pointerType == "touch")
            if event.target is not self.button:
                self.hide()

    def on_hover(self, event: Event) -> None:
        if event.target.matches(ENTRY):
            event.target.focus()

    def on_key(self, event: Event) -> None:
        entries = list(self.node.querySelectorAll(ENTRY))
        here = entries.index(event.target) if event.target in entries else 0
        last = len(entries) - 1
        rows = len(list(self.node.firstElementChild.querySelectorAll(ENTRY)))
        beside = min(here + rows, last) if here < rows else here - rows
        targets = {"ArrowDown": here + 1, "ArrowUp": here - 1, "Home": 0, "End": last}
        if event.key in targets:
            entries[targets[event.key] % len(entries)].focus()
        elif event.key in ("ArrowLeft", "ArrowRight"):
            entries[beside].focus()
        elif event.key in ("Escape", "Tab"):
            self.hide()
        elif event.key == " ":
            event.target.click()
        else:
            return
        event.preventDefault()
