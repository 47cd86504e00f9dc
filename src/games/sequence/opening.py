"""What starts ahead of the Sequence page."""

from games.panels.opening import open_frame, open_sheets_while_waiting
from games.sequence.words import WORDS


def start() -> None:
    open_frame(WORDS)
    open_sheets_while_waiting()
