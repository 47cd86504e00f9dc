from games.chance import Chance
from games.windows.drag import Drag
from games.windows.geometry import edge_at
from games.windows.programs import launch, page_scale
from games.windows.restart import Restart
from games.windows.rules import Shell


class Driver:
    """A window or a desktop is named by its place among all that there have been."""

    def step(self, kind, values):
        if kind == "new":
            self.shell = Shell(Chance(values[0]), values[1], values[2])
            self.windows = []
            self.desktops = []
        outcome = None if kind == "new" else self.act(kind, values[0], values[1], values[2])
        shell = self.shell
        changed = shell.take_changed()
        self.windows.extend([window for window in changed if window not in self.windows])
        self.desktops.extend([tab for tab in shell.desktops if tab not in self.desktops])
        active = shell.active()
        stack = 0
        for window in shell.windows:
            stack = (stack * 31 + window.number) % 1000003
        return [
            outcome,
            [described(window) for window in changed],
            [len(shell.windows), stack, None if active is None else active.number],
            [[desktop.number, desktop.title] for desktop in shell.desktops],
            [shell.current.number, shell.chance.state],
        ]

    def act(self, kind, which, x, y):
        shell = self.shell
        if kind == "open":
            return shell.open(which)
        if kind == "open-at":
            return shell.open_at(x, y)
        if kind == "launch":
            return launch(shell, which)
        if kind == "add":
            return shell.add_desktop()
        if kind == "rename":
            return shell.rename_desktop(which)
        if kind == "remove":
            return shell.remove_desktop()
        if kind == "area":
            shell.set_area(x, y)
        elif kind == "arrange":
            shell.arrange(which)
        elif kind == "bring-back":
            shell.bring_back()
        elif kind == "restart":
            self.restart = Restart(shell)
        elif kind == "undo":
            self.restart.undo()
        elif kind == "switch":
            shell.switch_to(self.desktops[which])
        elif kind == "step":
            shell.switch_to(shell.neighbour(which))
        elif kind == "follow":
            self.drag.follow(x, y)
        elif kind == "end":
            self.drag.end()
        elif kind == "cancel":
            self.drag.cancel()
        elif kind == "drop":
            self.drag.drop_on(self.desktops[which])
        else:
            return self.act_on(self.windows[which], kind, x, y)
        return None

    def act_on(self, window, kind, x, y):
        shell = self.shell
        if kind == "close":
            return shell.close(window)
        if kind == "grab":
            self.drag = Drag(shell, window, edge_at(window.box, x, y), x, y)
            return self.drag.edge
        if kind == "activate":
            shell.activate(window)
        elif kind == "maximize":
            shell.toggle_maximized(window)
        elif kind == "move":
            shell.move(window, x, y)
        elif kind == "resize":
            shell.resize(window, x, y)
        else:
            shell.send(window, self.desktops[x])
        return None


def described(window):
    box = window.box
    place = f"{box.x},{box.y} {box.width}x{box.height}"
    return [
        window.number,
        window.program,
        window.desktop.number,
        place,
        round(1000 * page_scale(box.width, box.height) + 0.01),
        window.layer,
        window.maximized,
        window.closed,
    ]
