"""Playing a sequence: on the keypad, or for digit span in one place or by voice."""

from collections.abc import Callable

from games.web.browser import Action, window
from games.web.dom import announce, find, set_text
from games.web.language import language
from games.web.speech import pronounce


class Playback:
    def __init__(self) -> None:
        self.handles: list[int] = []

    def start(self, steps: list[tuple[str, int]], give: Callable[[str], None], end: Action) -> None:
        """Every step is timed from the start, so that a late one delays no other."""
        self.cancel()
        give(steps[0][0])
        time = steps[0][1]
        for symbol, milliseconds in steps[1:]:
            self.plan(time, give, symbol)
            time += milliseconds
        self.handles.append(window.setTimeout(end, time))

    def plan(self, time: int, give: Callable[[str], None], symbol: str) -> None:
        self.handles.append(window.setTimeout(lambda: give(symbol), time))

    def cancel(self) -> None:
        for handle in self.handles:
            window.clearTimeout(handle)
        self.handles = []


def show_digit(digit: str) -> None:
    set_text(find("#digit"), digit)
    announce(digit)


def speak_digit(digit: str) -> None:
    if digit != "":
        pronounce(digit, language())
