"""What the menu's entries, the buttons of the tab strip and their keys do."""

from games.web.browser import Event
from games.web.dom import find, on_click
from games.web.language import say
from games.windows.rules import Desktop
from games.windows.ui.menu import Menu
from games.windows.ui.screen import Screen
from games.windows.ui.tabs import desktop_name


class Commands:
    def __init__(self, screen: Screen, menu: Menu) -> None:
        self.screen = screen
        self.shell = screen.shell
        self.menu = menu
        find("#rename-form").addEventListener("submit", self.on_rename)
        on_click("#rename-cancel", lambda: find("#rename").close())

    def run(self, command: str) -> None:
        self.menu.hide()
        if command == "menu":
            self.menu.drop_down()
        elif command == "help":
            find("#help").showModal()
        elif command == "rename":
            find("#desktop-name").value = desktop_name(self.shell.current)
            find("#rename-notice").textContent = ""
            find("#rename").showModal()
            find("#desktop-name").select()
        else:
            self.screen.draw(self.apply(command))
            if command in ("new", "next"):
                self.screen.focus_active()

    def apply(self, command: str) -> str:
        shell = self.shell
        if command == "new":
            return shell.open(1)
        if command == "add":
            return shell.add_desktop()
        if command == "remove":
            return shell.remove_desktop()
        if command == "next":
            for window in shell.visible()[:1]:
                shell.activate(window)
        elif command == "bring-back":
            shell.bring_back()
        elif command == "restart":
            shell.restart()
            self.screen.notice.textContent = ""
        else:
            shell.arrange(command)
        return ""

    def switch_to(self, desktop: Desktop | None) -> None:
        if desktop is not None:
            self.shell.switch_to(desktop)
            self.screen.draw()

    def on_rename(self, event: Event) -> None:
        refusal = self.shell.rename_desktop(find("#desktop-name").value)
        if refusal != "":
            event.preventDefault()  # The dialog stays open, with the text in it.
            find("#rename-notice").textContent = say(refusal)
        self.screen.draw()
