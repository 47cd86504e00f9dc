"""What starts ahead of the Sequence page."""

from games.panels.opening import open_frame
from games.sequence.words import WORDS


def start() -> None:
    open_frame(WORDS)
