"""Playing a sequence, on timers or by voice."""

from collections.abc import Callable

from games.sequence.ui.voice import Recital
from games.web.browser import Action, window


class Playback:
    def __init__(self) -> None:
        self.handles: list[int] = []
        self.recital: Recital | None = None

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

    def recite(self, digits: str, end: Action, fail: Action) -> None:
        self.cancel()
        recital = Recital(digits, end, fail)
        self.recital = recital
        recital.go_on()

    def cancel(self) -> None:
        for handle in self.handles:
            window.clearTimeout(handle)
        self.handles = []
        if self.recital is not None:
            self.recital.cancel()
