"""Mouse, pen and finger on the desktop: pressing, dragging, double clicks and long presses."""

from games.web.browser import Element, Event, document
from games.web.timer import Timer
from games.windows.drag import Drag
from games.windows.geometry import edge_at
from games.windows.rules import Desktop
from games.windows.ui.menu import Menu
from games.windows.ui.screen import Frame, Screen

DOUBLE_TAP_MS = 400
LONG_PRESS_MS = 600
TAP_SLACK = 24


class Pointer:
    def __init__(self, screen: Screen, menu: Menu) -> None:
        self.screen = screen
        self.shell = screen.shell
        self.menu = menu
        self.timer = Timer()
        self.top = 0  # of the desktop in the viewport
        self.drag: Drag | None = None
        self.drag_pointer = 0
        self.drop: Desktop | None = None
        self.press: Event | None = None  # of a finger that has stayed in place
        self.tap: Event | None = None  # the press before it
        self.is_touch = False
        self.has_acted = False  # on this touch
        desktop = screen.desktop
        desktop.addEventListener("pointerdown", self.on_down)
        desktop.addEventListener("pointermove", self.on_move)
        desktop.addEventListener("pointerup", self.on_up)
        desktop.addEventListener("pointercancel", self.on_lost)
        # Or Chromium takes a flick for a fling, and spends the next tap on stopping it.
        desktop.addEventListener("touchmove", self.on_touch_move)
        desktop.addEventListener("touchend", self.on_touch_end)
        # On the document, which is where it goes if the dragged window has been closed.
        document.addEventListener("lostpointercapture", self.on_lost)

    def point(self, event: Event) -> tuple[int, int]:
        return round(event.clientX), round(event.clientY) - self.top

    def on_down(self, event: Event) -> None:
        self.is_touch = event.pointerType == "touch"
        self.press = event if self.is_touch and event.isPrimary else None
        self.has_acted = False
        self.timer.cancel()
        if self.drag is not None:
            return  # A second finger.
        frame = self.screen.frame_at(event.target)
        if frame is None:
            if self.press is not None:
                self.timer.start(LONG_PRESS_MS, lambda: self.on_long_press(event))
            return
        self.shell.activate(frame.window)
        self.screen.draw()
        x, y = self.point(event)
        edge = self.edge(frame, event)
        if event.button == 0 and (edge != "" or is_handle(event.target)):
            self.drag = Drag(self.shell, frame.window, edge, x, y)
            self.drag_pointer = event.pointerId
            event.target.setPointerCapture(event.pointerId)
            frame.node.classList.add("dragged")

    def edge(self, frame: Frame, event: Event) -> str:
        """Only a window's border is the window's own node: its parts cover the rest."""
        if event.target.matches(".grip"):
            return "se"
        if event.target is not frame.node or frame.window.maximized:
            return ""
        x, y = self.point(event)
        return edge_at(frame.window.box, x, y)

    def on_move(self, event: Event) -> None:
        if self.press is not None and not is_near(self.press, event):
            self.press = None
        drag = self.drag
        if drag is None:
            frame = self.screen.frame_at(event.target)
            if frame is not None and event.target is frame.node:
                frame.node.setAttribute("data-edge", self.edge(frame, event))
        elif event.pointerId == self.drag_pointer and not drag.window.closed:
            x, y = self.point(event)
            drag.follow(x, y)
            frame = self.screen.frames[str(drag.window.number)]
            if drag.edge == "" and not frame.maximized:
                self.shell.take_changed()
                frame.slide()
            else:
                self.screen.draw()
            if drag.edge == "" and (y < 0 or self.drop is not None):
                under = document.elementFromPoint(event.clientX, event.clientY)
                self.drop = self.screen.tabs.desktop_at(under)
                self.screen.tabs.mark_drop(self.drop)

    def on_up(self, event: Event) -> None:
        if self.drag is not None and event.pointerId == self.drag_pointer:
            if self.drop is not None:
                self.drag.drop_on(self.drop)
            self.end_drag()
        # Browsers disagree on whether two taps make a dblclick, so we count them ourselves.
        press = self.press
        earlier = self.tap
        self.press = None
        self.tap = press
        if press is not None and earlier is not None and is_near(earlier, press):
            if (
                press.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS
                and press.target is earlier.target
            ):
                self.tap = None
                self.has_acted = True
                self.double(press)

    def on_touch_move(self, event: Event) -> None:
        if self.drag is not None and event.cancelable:
            event.preventDefault()

    def on_touch_end(self, event: Event) -> None:
        """The click that follows a touch would hit whatever has just come under the finger."""
        if self.has_acted and event.cancelable:
            event.preventDefault()

    def on_lost(self, event: Event) -> None:
        self.press = None
        if event.pointerId == self.drag_pointer:
            self.end_drag()

    def cancel_drag(self) -> None:
        if self.drag is not None:
            self.drag.cancel()
            self.end_drag()

    def end_drag(self) -> None:
        if self.drag is None:
            return
        for node in self.screen.desktop.querySelectorAll(".dragged"):
            node.classList.remove("dragged")
        self.drag.end()
        self.drag = None
        self.drop = None
        self.screen.tabs.mark_drop(None)
        self.screen.draw()

    def on_long_press(self, event: Event) -> None:
        if self.press is event:
            self.press = None
            self.has_acted = True
            self.menu.show(event.clientX, event.clientY)

    def double(self, event: Event) -> None:
        frame = self.screen.frame_at(event.target)
        if frame is None:
            x, y = self.point(event)
            self.screen.draw(self.shell.open_at(x, y))
        elif is_handle(event.target):
            self.shell.toggle_maximized(frame.window)
            self.screen.draw()


def is_handle(node: Element) -> bool:
    return node.matches(".title-bar, .title")


def is_near(first: Event, second: Event) -> bool:
    return abs(first.clientX - second.clientX) + abs(first.clientY - second.clientY) < TAP_SLACK
