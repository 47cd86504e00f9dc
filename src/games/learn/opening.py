"""What starts ahead of the Learn page."""

from games.decks.ui.words import DECK_WORDS
from games.learn.words import WORDS
from games.panels.opening import open_frame, open_sheets_while_waiting


def start() -> None:
    open_frame(WORDS, DECK_WORDS)
    open_sheets_while_waiting()
