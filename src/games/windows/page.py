"""The Windows page."""

from games.chance import Chance
from games.web.address import first_seed
from games.web.browser import Element, Event, construct, document, window
from games.web.desktop import LEAVE, READY, USED
from games.web.dom import attribute, find
from games.web.language import reveal, speak
from games.web.taps import guard_taps
from games.windows.geometry import REACH_X
from games.windows.rules import Shell
from games.windows.ui.commands import Commands
from games.windows.ui.keyboard import on_key
from games.windows.ui.menu import Menu
from games.windows.ui.pointer import Pointer
from games.windows.ui.screen import Screen
from games.windows.words import WORDS
from games.words import COMMON

FINGER_REACH = 150  # The title bar's buttons are wider under a finger.


def start() -> None:
    speak(WORDS, COMMON)
    Page().listen()
    reveal()


class Page:
    def __init__(self) -> None:
        self.desktop = find("#desktop")
        self.shell = Shell(
            Chance(first_seed()), self.desktop.clientWidth, self.desktop.clientHeight
        )
        self.screen = Screen(self.shell)
        self.menu = Menu()
        self.commands = Commands(self.screen, self.menu)
        self.pointer = Pointer(self.screen, self.menu)
        self.pointer.top = self.desktop.offsetTop
        self.screen.draw()

    def listen(self) -> None:
        guard_taps()
        document.addEventListener("click", self.on_click)
        document.addEventListener("keydown", self.on_key)
        document.addEventListener("contextmenu", self.on_context_menu)
        self.desktop.addEventListener("focusin", self.on_focus)
        document.addEventListener("dblclick", self.on_double_click)
        window.addEventListener("message", self.on_message)
        # Measured only when it changes: asking at each move would force a layout.
        construct(window.ResizeObserver, self.measure).observe(self.desktop)

    def measure(self) -> None:
        self.shell.set_area(self.desktop.clientWidth, self.desktop.clientHeight)
        self.pointer.top = self.desktop.offsetTop
        is_coarse = window.matchMedia("(pointer: coarse)").matches
        self.shell.reach = FINGER_REACH if is_coarse else REACH_X
        self.screen.tabs.fit()

    def on_click(self, event: Event) -> None:
        target = event.target
        frame = self.screen.frame_at(target)
        button = target.closest("[data-command]")
        if frame is not None and target.matches(".close, .dismiss"):
            self.pointer.end_drag()
            self.screen.draw(self.shell.close(frame.window))
        elif frame is not None and target.matches(".maximize"):
            self.pointer.end_drag()
            self.shell.toggle_maximized(frame.window)
            self.screen.draw()
        elif target.matches("[data-program]"):
            event.preventDefault()
            self.commands.launch(attribute(target, "data-program"))
        elif button is not None:
            self.pointer.end_drag()
            self.commands.run(attribute(button, "data-command"))
        else:
            self.commands.switch_to(self.screen.tabs.desktop_at(target))

    def on_double_click(self, event: Event) -> None:
        if self.screen.tabs.desktop_at(event.target) is not None:
            self.commands.run("rename")
        elif self.desktop.contains(event.target) and not self.pointer.taps.is_touch:
            self.pointer.double(event)

    def on_key(self, event: Event) -> None:
        if event.key == "Escape":
            self.pointer.cancel_drag()
        elif self.pointer.drag is None:
            on_key(self.commands, event)

    def on_focus(self, event: Event) -> None:
        frame = self.screen.frame_at(event.target)
        if frame is not None:
            self.shell.activate(frame.window)
            if event.target.matches(":focus-visible") and is_out_of_sight(event.target):
                self.shell.pull_in(frame.window)
            self.screen.draw()

    def on_message(self, event: Event) -> None:
        """Events stay in a game's frame, so the game tells us of those that concern its window."""
        for page in self.desktop.querySelectorAll("iframe"):
            frame = self.screen.frame_at(page)
            if frame is None or page.contentWindow is not event.source:
                continue
            if event.data == READY:
                frame.tell_game()
            elif event.data == LEAVE:
                frame.node.firstElementChild.focus()
            elif event.data == USED and self.pointer.drag is None:
                self.menu.close()
                self.shell.activate(frame.window)
                self.screen.draw()

    def on_context_menu(self, event: Event) -> None:
        if event.target.closest("dialog, a") is not None:
            return
        event.preventDefault()
        if self.pointer.drag is None and not self.menu.node.contains(event.target):
            self.commands.switch_to(self.screen.tabs.desktop_at(event.target))
            self.menu.show(event.clientX, event.clientY)


def is_out_of_sight(node: Element) -> bool:
    box = node.getBoundingClientRect()
    page = document.body
    return box.right < 8 or box.left > page.clientWidth - 8 or box.top > page.clientHeight - 8
