"""Windows: desktops, and the numbering, stacking and breeding of the windows on them."""

from games.chance import Chance
from games.text import tidy
from games.windows.geometry import REACH_X, Box, moved, new_box, on_screen, resized, stretched
from games.windows.layouts import cascade, tile
from games.windows.placement import place

MOST_WINDOWS = 1000
MOST_DESKTOPS = 50
LONGEST_NAME = 30


class Desktop:
    def __init__(self, number: int) -> None:
        self.number = number
        self.title = ""  # "" until it is renamed


class Window:
    def __init__(self, number: int, desktop: Desktop, box: Box) -> None:
        self.number = number  # below zero for a game's
        self.program = ""  # the game that it runs, or "" for an error
        self.desktop = desktop
        self.box = box  # kept while it is maximised
        self.maximized = False
        self.closed = False
        self.layer = 0  # higher is nearer


class Shell:
    """A move that can be refused returns the code of the reason, and otherwise ""."""

    def __init__(self, chance: Chance, width: int, height: int) -> None:
        self.chance = chance
        self.windows: list[Window] = []  # of all desktops, the last used last
        self.changed: list[Window] = []
        self.programs_opened = 0
        self.reach = REACH_X  # at the left edge, where the buttons take some of it
        self.set_area(width, height)
        self.restart()

    def close_all(self) -> None:
        for window in self.windows:
            window.closed = True
            self.changed.append(window)
        self.windows = []

    def restart(self) -> None:
        self.close_all()
        self.windows_opened = 0
        self.top_layer = 0
        self.desktops = [Desktop(1), Desktop(2)]
        self.desktops_added = 2
        self.current = self.desktops[0]
        self.open(2)

    def set_area(self, width: int, height: int) -> None:
        self.area = Box(0, 0, max(1, width), max(1, height))

    def take_changed(self) -> list[Window]:
        """The windows to draw again since the last call."""
        changed = self.changed
        self.changed = []
        return changed

    def visible(self) -> list[Window]:
        return [window for window in self.windows if window.desktop is self.current]

    def active(self) -> Window | None:
        for index in range(len(self.windows) - 1, -1, -1):
            if self.windows[index].desktop is self.current:
                return self.windows[index]
        return None

    def open(self, count: int) -> str:
        """Open one or two windows, or as many as the limit allows."""
        room = min(count, MOST_WINDOWS - len(self.windows))
        others = [window.box for window in self.visible()]
        for box in place(room, others, self.area, self.chance):
            self.add(box)
        return "" if room == count else "window-limit"

    def open_at(self, x: int, y: int) -> str:
        if len(self.windows) >= MOST_WINDOWS:
            return "window-limit"
        size = new_box(self.area)
        centred = Box(x - size.width // 2, y - size.height // 2, size.width, size.height)
        self.add(on_screen(centred, self.area))
        return ""

    def add(self, box: Box) -> None:
        self.windows_opened += 1
        self.put_on_top(Window(self.windows_opened, self.current, box))

    def put_on_top(self, window: Window) -> None:
        self.top_layer += 1
        window.layer = self.top_layer
        self.windows.append(window)
        self.changed.append(window)

    def close(self, window: Window) -> str:
        if window.closed:
            return ""
        window.closed = True
        self.windows.remove(window)
        self.changed.append(window)
        return self.open(2) if window.program == "" else ""

    def activate(self, window: Window) -> None:
        if not window.closed and window.layer != self.top_layer:
            self.windows.remove(window)
            self.put_on_top(window)

    def reshape(self, window: Window, box: Box, maximized: bool) -> None:
        if not window.closed:
            window.box = box
            window.maximized = maximized
            self.changed.append(window)

    def toggle_maximized(self, window: Window) -> None:
        self.activate(window)
        self.reshape(window, window.box, not window.maximized)

    def move(self, window: Window, dx: int, dy: int) -> None:
        if not window.maximized:
            self.reshape(window, moved(window.box, dx, dy, self.area, self.reach), False)

    def resize(self, window: Window, dx: int, dy: int) -> None:
        if not window.maximized:
            self.reshape(window, resized(window.box, "se", dx, dy, self.area), False)

    def arrange(self, layout: str) -> None:
        """Lay out this desktop's windows: "cascade" or "tile"."""
        windows = self.visible()
        boxes = (tile if layout == "tile" else cascade)(len(windows), self.area)
        for window, box in zip(windows, boxes):
            if window.program != "" and layout != "tile":  # A game needs more room than an error.
                box = stretched(box, window.box, self.area)
            self.reshape(window, box, False)

    def bring_back(self) -> None:
        for window in self.windows:
            self.pull_in(window)

    def pull_in(self, window: Window) -> None:
        self.reshape(window, on_screen(window.box, self.area), window.maximized)

    def switch_to(self, desktop: Desktop) -> None:
        if desktop in self.desktops and desktop is not self.current:
            self.changed.extend(self.visible())
            self.current = desktop
            self.changed.extend(self.visible())

    def neighbour(self, step: int) -> Desktop:
        """The desktop `step` tabs to the right of this one, going round at the ends."""
        return self.desktops[(self.desktops.index(self.current) + step) % len(self.desktops)]

    def send(self, window: Window, desktop: Desktop) -> None:
        if not window.closed and desktop in self.desktops:
            window.desktop = desktop
            self.activate(window)
            self.changed.append(window)

    def add_desktop(self) -> str:
        if len(self.desktops) >= MOST_DESKTOPS:
            return "desktop-limit"
        self.desktops_added += 1
        desktop = Desktop(self.desktops_added)
        self.desktops.append(desktop)
        self.switch_to(desktop)
        return ""

    def rename_desktop(self, text: str) -> str:
        """An empty name brings back the numbered one."""
        if len(tidy(text)) > LONGEST_NAME:
            return "long-name"
        self.current.title = tidy(text)
        return ""

    def remove_desktop(self) -> str:
        """Its windows go to the desktop on its left or, from the first, on its right."""
        if len(self.desktops) == 1:
            return "last-desktop"
        removed = self.current
        heir = self.neighbour(1 if removed is self.desktops[0] else -1)
        for window in self.visible():
            window.desktop = heir
        self.switch_to(heir)
        self.desktops.remove(removed)
        return ""
