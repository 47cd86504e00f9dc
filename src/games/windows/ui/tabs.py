"""The desktops' tabs. When they overflow, the strip shows whole ones only, so its line holds."""

from games.web.browser import Element, Event, document
from games.web.dom import clone, find, on_click, set_text
from games.web.language import say
from games.web.timer import Timer
from games.windows.geometry import clamp
from games.windows.rules import Desktop, Shell

LEAST_WIDTH = 112  # of a tab in a crowded strip
WHEEL_STEP = 50
EDGE = 20  # A window that is held this near an end of the strip scrolls it.
CREEP_MS = 250


def desktop_name(desktop: Desktop) -> str:
    return desktop.title if desktop.title != "" else say("desktop", desktop.number)


class Tabs:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.node = find("#tabs")
        self.drawn = ""
        self.width = LEAST_WIDTH
        self.across = 1  # tabs in sight
        self.wheeled = 0.0
        self.carried: Event | None = None  # the last move of a window that is held over the strip
        self.timer = Timer()
        on_click("#earlier", lambda: self.scroll(-self.across))
        on_click("#later", lambda: self.scroll(self.across))
        self.node.addEventListener("wheel", self.on_wheel)
        self.node.addEventListener("scroll", lambda event: self.mark())

    def on_wheel(self, event: Event) -> None:
        self.wheeled += event.deltaY
        if abs(self.wheeled) >= WHEEL_STEP:
            self.scroll(round(self.wheeled / WHEEL_STEP))
            self.wheeled = 0

    def scroll(self, tabs: int) -> None:
        self.node.scrollLeft += tabs * self.width

    def selected(self) -> Element:
        return self.node.children[self.shell.desktops.index(self.shell.current)]

    def desktop_at(self, node: Element | None) -> Desktop | None:
        tab = None if node is None else node.closest('[role="tab"]')
        return None if tab is None else self.shell.desktops[list(self.node.children).index(tab)]

    def carry(self, event: Event | None) -> None:
        """A dragged window's pointer is over the strip or, with None, is not."""
        last = self.carried
        self.carried = event
        if last is None and event is not None:
            self.timer.start(CREEP_MS, self.creep)
        if event is not last:
            self.mark()

    def creep(self) -> None:
        if self.carried is None:
            return
        x = self.carried.clientX
        strip = self.node.getBoundingClientRect()
        if x < strip.left + EDGE or self.under_pointer() is find("#earlier"):
            self.scroll(-1)
        elif x > strip.right - EDGE:
            self.scroll(1)
        self.timer.start(CREEP_MS, self.creep)

    def under_pointer(self) -> Element | None:
        event = self.carried
        return None if event is None else document.elementFromPoint(event.clientX, event.clientY)

    def drop_target(self) -> Desktop | None:
        return self.desktop_at(self.under_pointer())

    def mark(self) -> None:
        """Show where a window would drop, and on which side there are more tabs."""
        target = self.drop_target()
        for tab, desktop in zip(self.node.children, self.shell.desktops):
            tab.classList.toggle("drop", desktop is target)
        first = round(self.node.scrollLeft / self.width)
        is_last = first + self.across >= len(self.shell.desktops)
        find("#earlier").setAttribute("aria-disabled", "true" if first == 0 else "false")
        find("#later").setAttribute("aria-disabled", "true" if is_last else "false")

    def draw(self) -> None:
        current = self.shell.current
        names = [str(desktop.number) + " " + desktop.title for desktop in self.shell.desktops]
        state = str(current.number) + "\n" + "\n".join(names)
        if state == self.drawn:
            return
        self.drawn = state
        while len(self.node.children) > len(self.shell.desktops):
            self.node.lastElementChild.remove()
        while len(self.node.children) < len(self.shell.desktops):
            self.node.appendChild(clone("#tab"))
        for tab, desktop in zip(self.node.children, self.shell.desktops):
            set_text(tab.firstElementChild, desktop_name(desktop))
            tab.id = f"tab-{desktop.number}"
            tab.setAttribute("title", desktop.title)  # A long name is cut short.
            tab.setAttribute("aria-selected", "true" if desktop is current else "false")
            tab.tabIndex = 0 if desktop is current else -1
        find("#desktop").setAttribute("aria-labelledby", self.selected().id)
        self.fit()

    def fit(self) -> None:
        """If the tabs overflow, give them a width that divides the strip, and show the selected."""
        first = round(self.node.scrollLeft / self.width)
        self.node.classList.remove("crowded")
        find("#scroll").hidden = True
        if self.node.scrollWidth <= self.node.clientWidth:
            return
        find("#scroll").hidden = False
        room = self.node.clientWidth
        self.across = max(1, min(room // LEAST_WIDTH, len(self.shell.desktops)))
        self.width = max(1, room // self.across)
        self.node.style.cssText = f"--tab:{self.width}px;--across:{self.across}"
        self.node.classList.add("crowded")
        here = self.shell.desktops.index(self.shell.current)
        self.node.scrollLeft = clamp(first, here - self.across + 1, here) * self.width
        self.mark()
