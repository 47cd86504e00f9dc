"""What the menu's entries, the buttons of the tab strip and their keys do."""

from games.fields import text_in
from games.store.keys import SETTINGS, key_of
from games.web.browser import Event
from games.web.dom import find, on_click
from games.web.language import say
from games.web.storage import load, save
from games.windows.programs import launch
from games.windows.restart import Restart
from games.windows.rules import Desktop
from games.windows.ui.menu import Menu
from games.windows.ui.screen import Screen
from games.windows.ui.tabs import desktop_name


class Commands:
    def __init__(self, screen: Screen, menu: Menu) -> None:
        self.screen = screen
        self.shell = screen.shell
        self.menu = menu
        self.last_restart: Restart | None = None
        self.has_letters = True
        self.set_letters(text_in(load(key_of("windows", SETTINGS)), "letters") != "off")
        find("#rename-form").addEventListener("submit", self.on_rename)
        on_click("#rename-cancel", lambda: find("#rename").close())

    def run(self, command: str) -> None:
        self.menu.hide()
        if command == "menu":
            self.menu.drop_down()
        elif command == "help":
            find("#help").showModal()
        elif command == "letters":
            self.set_letters(not self.has_letters)
            save(key_of("windows", SETTINGS), {"letters": "on" if self.has_letters else "off"})
            self.screen.notify("letters-on" if self.has_letters else "letters-off")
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
                shell.pull_in(window)
        elif command == "bring-back":
            shell.bring_back()
        elif command == "restart":
            self.keep_restart(Restart(shell))
            return "restarted"
        elif command == "undo":
            if self.last_restart is not None:
                self.last_restart.undo()
                self.keep_restart(None)
                return "undone"
        else:
            shell.arrange(command)
        return ""

    def launch(self, program: str) -> None:
        self.menu.hide()
        self.screen.draw(launch(self.shell, program))
        self.screen.focus_active()

    def keep_restart(self, last: Restart | None) -> None:
        self.last_restart = last
        find('#menu [data-command="undo"]').hidden = last is None

    def set_letters(self, on: bool) -> None:
        """Speech input and a slipping hand set off single letters, so they can be turned off."""
        self.has_letters = on
        find('[data-command="letters"]').setAttribute("aria-checked", "true" if on else "false")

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
