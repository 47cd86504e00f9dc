"""The keys of the desktop, of a title bar and of a tab."""

from games.web.browser import Event
from games.web.keys import letter_of
from games.windows.rules import Window
from games.windows.ui.commands import Commands

STEP = 10
ARROWS = {"ArrowLeft": [-1, 0], "ArrowRight": [1, 0], "ArrowUp": [0, -1], "ArrowDown": [0, 1]}
COMMANDS = {"n": "new", "m": "menu", "w": "next"}


def on_key(commands: Commands, event: Event) -> None:
    if event.defaultPrevented or event.altKey or event.target.closest("dialog, #menu") is not None:
        return
    if event.ctrlKey or event.metaKey:
        if letter_of(event) == "z" and not event.shiftKey:
            commands.run("undo")
        return
    if event.repeat and event.key == "Delete":
        return  # Or it would go on to the next window or desktop, and the next.
    frame = commands.screen.frame_at(event.target)
    if frame is not None and event.target.matches(".title-bar"):
        handled = title_bar_key(commands, frame.window, event)
    else:
        handled = event.target.matches('[role="tab"]') and tab_key(commands, event.key)
    if handled or desktop_key(commands, event):
        event.preventDefault()


def title_bar_key(commands: Commands, window: Window, event: Event) -> bool:
    shell = commands.shell
    refusal = ""
    if event.key in ARROWS:
        across, down = ARROWS[event.key]
        shell.activate(window)
        (shell.resize if event.shiftKey else shell.move)(window, across * STEP, down * STEP)
    elif event.key in ("Enter", " "):
        shell.toggle_maximized(window)
    elif event.key == "Delete":
        refusal = shell.close(window)
    else:
        return False
    commands.screen.draw(refusal)
    return True


def tab_key(commands: Commands, key: str) -> bool:
    shell = commands.shell
    if key == "F2":
        commands.run("rename")
        return True
    if key == "Delete":
        commands.run("remove")
    elif key in ("ArrowLeft", "ArrowRight"):
        commands.switch_to(shell.neighbour(ARROWS[key][0]))
    elif key in ("Home", "End"):
        commands.switch_to(shell.desktops[0 if key == "Home" else len(shell.desktops) - 1])
    else:
        return False
    commands.screen.tabs.selected().focus()
    return True


def desktop_key(commands: Commands, event: Event) -> bool:
    if commands.has_letters and letter_of(event) in COMMANDS:
        commands.run(COMMANDS[letter_of(event)])
    elif event.key in ("PageUp", "PageDown"):
        target = commands.shell.neighbour(-1 if event.key == "PageUp" else 1)
        window = commands.shell.active()
        if event.shiftKey and window is not None:
            commands.shell.send(window, target)
        commands.switch_to(target)
        commands.screen.focus_active()
    elif event.key == " " and event.target.matches("a"):
        event.target.click()  # These links look like buttons, so Space should press them.
    else:
        return False
    return True
