"""One drag of a window: by its title bar when `edge` is "", otherwise by that edge."""

from games.windows.geometry import Box, moved, resized
from games.windows.rules import Desktop, Shell, Window

# A hand that shakes during a double click must not restore a maximised window.
SLACK = 4


class Drag:
    def __init__(self, shell: Shell, window: Window, edge: str, x: int, y: int) -> None:
        self.shell = shell
        self.window = window
        self.edge = edge
        self.x = x
        self.y = y
        self.old_box = window.box
        self.was_maximized = window.maximized
        self.start = window.box
        if window.maximized:
            # Restored, it hangs from the same share of its title bar as was grabbed.
            left = x - window.box.width * x // shell.area.width
            self.start = Box(left, 0, window.box.width, window.box.height)

    def follow(self, x: int, y: int) -> None:
        dx = x - self.x
        dy = y - self.y
        if self.window.maximized and (self.edge != "" or abs(dx) + abs(dy) <= SLACK):
            return
        area = self.shell.area
        if self.edge == "":
            box = moved(self.start, dx, dy, area, self.shell.reach)
        else:
            box = resized(self.start, self.edge, dx, dy, area)
        self.shell.reshape(self.window, box, False)

    def end(self) -> None:
        self.shell.reshape(self.window, self.window.box, self.window.maximized)

    def cancel(self) -> None:
        self.shell.reshape(self.window, self.old_box, self.was_maximized)

    def drop_on(self, desktop: Desktop) -> None:
        """The window arrives where it lay before the trip to the tab."""
        if self.edge == "" and desktop is not self.window.desktop:
            self.cancel()
            self.shell.send(self.window, desktop)
