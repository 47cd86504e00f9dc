"""Where a run is shown and answered: what the keypad, the blocks and the pond have in common."""

PAUSE_MS = 700  # To find the board again, after a box or another tab.
FLOW_MS = 1600  # To read the verdict or draw breath, when there is no box.
BOX = -1  # In place of a pause: the run waits until the message box is closed.


class Board:
    """One is made for each run. `lead_ms` passes between Start and the first sequence."""

    def __init__(self, name: str, lead_ms: int) -> None:
        self.name = name  # for `data-board` on <html>
        self.lead_ms = lead_ms

    def draw(self, is_running: bool) -> None:
        """Whatever follows from the run's state."""

    def clear(self) -> None:
        """Take the focus and wipe the last answer, since a sequence is about to come."""

    def light(self, symbol: str) -> None:
        """Show one symbol, or with "" none."""

    def ask(self) -> None:
        """The sequence is over, and the answer may begin."""

    def show_tap(self, block: str) -> None:
        """The run has taken it."""

    def tell(self, is_told: bool, is_practice: bool) -> tuple[int, str]:
        """Meet an answer. Gives the pause before the next sequence, and the hint for that time."""
        return FLOW_MS, ""
