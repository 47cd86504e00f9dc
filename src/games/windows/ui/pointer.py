"""Mouse, pen and finger on the desktop: pressing, dragging and double clicks."""

from games.web.browser import Element, Event, document
from games.windows.drag import Drag
from games.windows.geometry import edge_at
from games.windows.ui.frame import Frame
from games.windows.ui.menu import Menu
from games.windows.ui.screen import Screen
from games.windows.ui.taps import Taps


class Pointer:
    def __init__(self, screen: Screen, menu: Menu) -> None:
        self.screen = screen
        self.shell = screen.shell
        self.top = 0  # of the desktop in the viewport
        self.drag: Drag | None = None
        self.drag_pointer = 0
        self.slip: Drag | None = None  # of the last tap, which a second one takes back
        desktop = screen.desktop
        self.taps = Taps(desktop, lambda event: menu.show(event.clientX, event.clientY))
        desktop.addEventListener("pointerdown", self.on_down)
        # Or Chromium takes a flick for a fling, and spends the next tap on stopping it.
        desktop.addEventListener("touchmove", self.on_touch_move)
        # On the whole page, so that a drag outlives its pointer capture.
        page = document.documentElement
        page.addEventListener("pointermove", self.on_move)
        page.addEventListener("pointerup", self.on_up)
        page.addEventListener("pointercancel", self.on_lost)

    def point(self, event: Event) -> tuple[int, int]:
        return round(event.clientX), round(event.clientY) - self.top

    def on_down(self, event: Event) -> None:
        self.taps.down(event)
        frame = self.screen.frame_at(event.target)
        if frame is None or self.drag is not None:
            return  # The bare desktop, or a second finger.
        self.shell.activate(frame.window)
        self.screen.draw()
        x, y = self.point(event)
        edge = self.edge(frame, event)
        if event.button == 0 and (edge != "" or is_handle(event.target)):
            self.drag = Drag(self.shell, frame.window, edge, x, y)
            self.drag_pointer = event.pointerId
            event.target.setPointerCapture(event.pointerId)
            frame.node.classList.add("dragged")
            self.screen.desktop.classList.add("dragging")

    def edge(self, frame: Frame, event: Event) -> str:
        """Only a window's border is the window's own node: its parts cover the rest."""
        if event.target.matches(".grip"):
            return "se"
        if event.target is not frame.node or frame.window.maximized:
            return ""
        x, y = self.point(event)
        return edge_at(frame.window.box, x, y)

    def on_move(self, event: Event) -> None:
        self.taps.move(event)
        drag = self.drag
        if drag is None:
            frame = self.screen.frame_at(event.target)
            if frame is not None and event.target is frame.node:
                frame.node.setAttribute("data-edge", self.edge(frame, event))
        elif event.buttons == 0:
            self.on_lost(event)  # It was let go where we couldn't see.
        elif event.pointerId == self.drag_pointer and not drag.window.closed:
            if drag.window.maximized and self.taps.press is not None:
                return  # So far it is a tap, which doesn't restore.
            x, y = self.point(event)
            drag.follow(x, y)
            frame = self.screen.frames[str(drag.window.number)]
            if drag.edge == "" and not frame.maximized:
                self.shell.take_changed()
                frame.slide()
            else:
                self.screen.draw()
            if drag.edge == "":
                self.screen.tabs.carry(event if y < 0 else None)

    def on_up(self, event: Event) -> None:
        drag = self.drag
        if drag is not None and event.pointerId == self.drag_pointer:
            target = self.screen.tabs.drop_target()
            if target is not None:
                drag.drop_on(target)
            self.end_drag()
        press = self.taps.up()
        if press is not None:
            if self.slip is not None and is_handle(press.target):
                self.slip.cancel()
            self.double(press)
        self.slip = None if self.taps.tap is None else drag

    def on_touch_move(self, event: Event) -> None:
        if self.drag is not None and event.cancelable:
            event.preventDefault()

    def on_lost(self, event: Event) -> None:
        self.taps.press = None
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
        self.screen.desktop.classList.remove("dragging")
        self.drag.end()
        self.drag = None
        self.screen.tabs.carry(None)
        self.screen.draw()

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
