"""The desktops' tabs."""

from games.web.browser import Element, Event
from games.web.dom import clone, find, on_click, set_text
from games.web.language import say
from games.windows.rules import Desktop, Shell


def desktop_name(desktop: Desktop) -> str:
    return desktop.title if desktop.title != "" else say("desktop", desktop.number)


class Tabs:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.node = find("#tabs")
        self.drawn = ""
        on_click("#earlier", lambda: self.scroll(-0.7 * self.node.clientWidth))
        on_click("#later", lambda: self.scroll(0.7 * self.node.clientWidth))
        self.node.addEventListener("wheel", self.on_wheel)

    def on_wheel(self, event: Event) -> None:
        self.scroll(event.deltaY)

    def scroll(self, pixels: float) -> None:
        self.node.scrollLeft += pixels

    def selected(self) -> Element:
        return self.node.children[self.shell.desktops.index(self.shell.current)]

    def desktop_at(self, node: Element | None) -> Desktop | None:
        tab = None if node is None else node.closest('[role="tab"]')
        return None if tab is None else self.shell.desktops[list(self.node.children).index(tab)]

    def mark_drop(self, target: Desktop | None) -> None:
        for tab, desktop in zip(self.node.children, self.shell.desktops):
            tab.classList.toggle("drop", desktop is target)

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
            tab.setAttribute("aria-selected", "true" if desktop is current else "false")
            tab.tabIndex = 0 if desktop is current else -1
        find("#desktop").setAttribute("aria-label", desktop_name(current))
        self.fit()

    def fit(self) -> None:
        """Offer the scroll buttons only when the tabs overflow, and show the selected one."""
        find("#scroll").hidden = True
        find("#scroll").hidden = self.node.scrollWidth <= self.node.clientWidth
        self.selected().scrollIntoView({"block": "nearest", "inline": "nearest"})
