"""A restart that can be taken back."""

from games.windows.rules import Shell


class Restart:
    """Restarts the shell, and remembers what that swept away."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.windows = list(shell.windows)
        self.desktops = shell.desktops
        self.current = shell.current
        self.windows_opened = shell.windows_opened
        self.desktops_added = shell.desktops_added
        shell.restart()

    def undo(self) -> None:
        shell = self.shell
        shell.close_all()
        shell.desktops = self.desktops
        shell.current = self.current
        shell.windows_opened = self.windows_opened
        shell.desktops_added = self.desktops_added
        for window in self.windows:
            window.closed = False
            shell.put_on_top(window)
