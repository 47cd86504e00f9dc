"""The desktop menu: opening, closing and its arrow keys. The page carries out the commands."""

from games.web.browser import Element, Event, document
from games.web.dom import find


class Menu:
    def __init__(self) -> None:
        self.node = find("#menu")
        self.button = find("#menu-button")
        self.opener: Element = self.button
        self.button.addEventListener("click", self.on_button)
        self.node.addEventListener("keydown", self.on_key)
        self.node.addEventListener("pointermove", self.on_hover)
        document.addEventListener("pointerdown", self.on_press)

    def on_button(self, event: Event) -> None:
        if self.node.hidden:
            self.drop_down()
        else:
            self.hide()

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
        self.node.firstElementChild.focus()

    def hide(self) -> None:
        if not self.node.hidden:
            self.node.hidden = True
            self.button.setAttribute("aria-expanded", "false")
            # Focus would raise a window that a finger has since covered.
            is_stale = self.opener.matches("body, .window:not(.active) *")
            (self.button if is_stale else self.opener).focus()

    def on_press(self, event: Event) -> None:
        if event.target.closest("#menu, #menu-button") is None:
            self.hide()

    def on_hover(self, event: Event) -> None:
        if event.target.matches('[role="menuitem"]'):
            event.target.focus()

    def on_key(self, event: Event) -> None:
        entries = list(self.node.querySelectorAll('[role="menuitem"]'))
        here = entries.index(event.target) if event.target in entries else 0
        targets = {"ArrowDown": here + 1, "ArrowUp": here - 1, "Home": 0, "End": len(entries) - 1}
        if event.key in targets:
            entries[targets[event.key] % len(entries)].focus()
        elif event.key in ("Escape", "Tab"):
            self.hide()
        elif event.key == " ":
            event.target.click()
        else:
            return
        event.preventDefault()
