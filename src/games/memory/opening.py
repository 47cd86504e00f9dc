"""What starts ahead of the Memory page."""

from games.decks.ui.words import DECK_WORDS
from games.memory.words import MEMORY_WORDS
from games.panels.opening import open_frame


def start() -> None:
    open_frame(MEMORY_WORDS, DECK_WORDS)
