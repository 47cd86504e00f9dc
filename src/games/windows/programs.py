"""Games that run in windows of the desktop."""

from games.windows.geometry import Box, on_screen
from games.windows.layouts import STEP
from games.windows.rules import MOST_WINDOWS, Shell, Window

WIDTH = 760
HEIGHT = 560
MARGIN = 8
SMALL_SCREEN = 450  # Below this, either way, a game opens maximised.
# The least screens that the games are laid out for: a phone upright, and on its side.
LEAST_PAGES = [[320, 454], [568, 320]]


def launch(shell: Shell, program: str) -> str:
    """Open a game's window, or fetch it: two windows of one game would share one saved game.

    It takes nothing from the shell's chance or its count, so the errors go on as without it.
    """
    running = [window for window in shell.windows if window.program != ""]
    for window in running:
        if window.program == program:
            shell.send(window, shell.current)
            shell.pull_in(window)
            return ""
    if len(shell.windows) >= MOST_WINDOWS:
        return "window-limit"
    shell.programs_opened += 1
    window = Window(-shell.programs_opened, shell.current, program_box(len(running), shell.area))
    window.program = program
    window.maximized = min(shell.area.width, shell.area.height) < SMALL_SCREEN
    shell.put_on_top(window)
    return ""


def program_box(others: int, area: Box) -> Box:
    """Near the middle, and a step further down for each game that is open already."""
    top = MARGIN + others * STEP
    width = min(WIDTH, area.width - 2 * MARGIN)
    height = min(HEIGHT, area.height - top - MARGIN)
    x = (area.width - width) // 2 + others * STEP
    y = max(top, (area.height - HEIGHT) // 3 + others * STEP)
    return on_screen(Box(min(x, area.width - width - MARGIN), y, width, height), area)


def page_scale(width: int, height: int) -> float:
    """A window too small for a game's page shows it scaled down, and so still whole."""
    return min(1, max([min(width / across, height / down) for across, down in LEAST_PAGES]))
