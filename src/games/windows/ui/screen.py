"""Draws the shell: only the windows that changed, on nodes that stay alive."""

from games.web.browser import Element, document
from games.web.dom import attribute, clone, find, find_in, set_text
from games.web.language import say
from games.web.timer import Timer
from games.windows.rules import Shell, Window
from games.windows.ui.tabs import Tabs

NOTICE_MS = 6000


class Frame:
    """A window's node."""

    def __init__(self, window: Window, node: Element) -> None:
        self.window = window
        self.node = node
        self.box = window.box  # as last drawn
        self.maximized = False
        node.setAttribute("data-number", str(window.number))
        title = say("window", window.number)
        node.setAttribute("aria-label", title)
        find_in(node, ".title").textContent = title

    def draw(self, is_visible: bool) -> None:
        window = self.window
        box = window.box
        self.box = box
        self.node.hidden = not is_visible
        self.node.style.cssText = (
            f"left:{box.x}px;top:{box.y}px;width:{box.width}px;height:{box.height}px;"
            f"z-index:{window.layer}"
        )
        if window.maximized != self.maximized:
            self.maximized = window.maximized
            self.node.classList.toggle("maximized", window.maximized)
            label = say("restore" if window.maximized else "maximize")
            find_in(self.node, ".maximize").setAttribute("aria-label", label)

    def slide(self) -> None:
        """During a move. A transform costs the browser neither layout nor paint."""
        box = self.window.box
        self.node.style.transform = f"translate({box.x - self.box.x}px,{box.y - self.box.y}px)"


class Screen:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.desktop = find("#desktop")
        self.notice = find("#notice")
        self.model = clone("#window")
        self.tabs = Tabs(shell)
        self.timer = Timer()
        self.frames: dict[str, Frame] = {}
        self.active: Frame | None = None

    def frame_at(self, node: Element) -> Frame | None:
        outer = node.closest(".window")
        return None if outer is None else self.frames[attribute(outer, "data-number")]

    def draw(self, refusal: str = "") -> None:
        focused = document.activeElement
        for window in self.shell.take_changed():
            self.draw_window(window)
        self.draw_active()
        self.tabs.draw()
        if refusal != "":
            set_text(self.notice, say(refusal))
            self.timer.start(NOTICE_MS, lambda: set_text(self.notice, ""))
        if not focused.isConnected or focused.closest("[hidden]") is not None:
            self.focus_active()
        elif focused.matches('[aria-selected="false"]'):
            self.tabs.selected().focus()  # A tab's keys act on the selected desktop.

    def draw_window(self, window: Window) -> None:
        key = str(window.number)
        if window.closed:
            if key in self.frames:
                self.frames[key].node.remove()
                del self.frames[key]
            return
        is_new = key not in self.frames
        if is_new:
            self.frames[key] = Frame(window, self.model.cloneNode(True))
        self.frames[key].draw(window.desktop is self.shell.current)
        if is_new:
            self.desktop.appendChild(self.frames[key].node)

    def draw_active(self) -> None:
        window = self.shell.active()
        frame = None if window is None else self.frames[str(window.number)]
        if frame is not self.active:
            if self.active is not None:
                self.active.node.classList.remove("active")
            if frame is not None:
                frame.node.classList.add("active")
            self.active = frame

    def focus_active(self) -> None:
        target = self.tabs.selected() if self.active is None else self.active.node.firstElementChild
        target.focus({"preventScroll": True})
