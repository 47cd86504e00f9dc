"""Draws the shell: only the windows that changed, on nodes that stay alive."""

from games.web.browser import Element, document
from games.web.dom import attribute, find, set_text
from games.web.language import say
from games.web.timer import Timer
from games.windows.rules import Shell, Window
from games.windows.ui.frame import Frame, Models
from games.windows.ui.tabs import Tabs

NOTICE_MS = 8000


class Screen:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.desktop = find("#desktop")
        self.models = Models()
        self.tabs = Tabs(shell)
        self.timer = Timer()
        self.frames: dict[str, Frame] = {}
        self.active: Frame | None = None

    def frame_at(self, node: Element) -> Frame | None:
        outer = node.closest(".window")
        return None if outer is None else self.frames[attribute(outer, "data-number")]

    def draw(self, news: str = "") -> None:
        focused = document.activeElement
        for window in self.shell.take_changed():
            if window.closed:
                self.erase_window(window)
            else:
                self.draw_window(window)
        self.draw_active()
        self.tabs.draw()
        if news != "":
            self.notify(news)
        if not focused.isConnected or focused.closest("[hidden]") is not None:
            self.focus_active()
        elif focused.matches('[aria-selected="false"]'):
            self.tabs.selected().focus()  # A tab's keys act on the selected desktop.

    def notify(self, news: str) -> None:
        """Show a notice for a while, or with "" none."""
        set_text(find("#notice"), "" if news == "" else say(news))
        if news != "restarted" and document.activeElement is find("#undo"):
            self.focus_active()
        find("#undo").hidden = news != "restarted"
        if news != "":
            self.timer.start(NOTICE_MS, lambda: self.notify(""))

    def erase_window(self, window: Window) -> None:
        key = str(window.number)
        if key in self.frames:
            self.frames[key].node.remove()
            del self.frames[key]

    def draw_window(self, window: Window) -> None:
        key = str(window.number)
        is_new = key not in self.frames
        if is_new:
            self.frames[key] = Frame(window, self.models.node(window))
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
            # A tab panel is a tab stop when it holds none.
            if frame is None:
                self.desktop.tabIndex = 0
            else:
                self.desktop.removeAttribute("tabindex")

    def focus_active(self) -> None:
        target = self.tabs.selected() if self.active is None else self.active.node.firstElementChild
        target.focus({"preventScroll": True})
