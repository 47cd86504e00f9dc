"""When the computer moves."""

from collections.abc import Callable

from games.decks.deck import WORD
from games.memory.round import Round
from games.panels.screens import is_watched
from games.web.timer import Timer

# The longer pause comes before it hides the cards that lie face up.
FIRST_CARD_MS = 1600
SECOND_CARD_MS = 1100
WORD_MS = 30  # More for each character on the card last turned: words take reading.


def wake_computer(timer: Timer, round: Round, flip: Callable[[int], None]) -> None:
    """It waits while the board is out of sight: the player must get to see its cards."""
    timer.cancel()
    if not round.computer_to_move() or not is_watched():
        return
    flips = round.table.flips
    pause = FIRST_CARD_MS if round.table.held < 0 else SECOND_CARD_MS
    if len(flips) > 0:
        last = round.dealt.face_at(flips[-1])
        pause += WORD_MS * len(last.text) if last.kind == WORD else 0
    timer.start(pause, lambda: flip(round.computer_choice()))
