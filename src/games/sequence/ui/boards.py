"""Which board a run is played on, and the way from its keys or taps to the rules."""

from collections.abc import Callable

from games.sequence.blocks import BlockRun
from games.sequence.digits import DigitRun
from games.sequence.frog import FrogRun
from games.sequence.rules import LONGEST_ANSWER, Run, foreign_character
from games.sequence.ui.answer import refuse, start_typing
from games.sequence.ui.blocks import Blocks
from games.sequence.ui.board import Board
from games.sequence.ui.keypad import Digits, Keypad
from games.sequence.ui.places import start_places
from games.sequence.ui.pond import Pond
from games.sequence.ui.verdict import close_on_enter
from games.web.browser import Action, Event, document
from games.web.dom import find
from games.web.language import say


class Boards:
    """`answered` is called once the run has judged an answer."""

    def __init__(self, run: Callable[[], Run], answered: Action) -> None:
        self.run = run
        self.answered = answered
        self.board = Board("", 0)
        start_places(self.on_tap)
        start_typing()
        find("#verdict").addEventListener("keydown", close_on_enter)
        find("#reply").addEventListener("submit", self.on_check)

    def take_up(self, run: Run) -> Board:
        self.board.light("")
        board = board_for(run)
        self.board = board
        document.documentElement.setAttribute("data-board", board.name)
        document.documentElement.removeAttribute("data-phase")
        find("#answer").value = ""
        find("#answer").disabled = True
        return board

    def on_check(self, event: Event) -> None:
        event.preventDefault()
        run = self.run()
        text = find("#answer").value
        if len(text) > LONGEST_ANSWER:
            refuse(say("long-answer", LONGEST_ANSWER))
            return
        outcome = run.answer(text)
        if outcome in ("empty", "foreign"):
            key = "foreign-digit" if isinstance(run, DigitRun) and outcome == "foreign" else outcome
            refuse(say(key, foreign_character(text, run.symbols)))
        elif outcome != "early":
            self.answered()

    def on_tap(self, block: str, is_double: bool) -> None:
        """No list has a block twice, so a double tap is a slip of the hand."""
        run = self.run()
        outcome = "early" if is_double and run.taps.endswith(block) else run.tap(block)
        if outcome != "early":
            self.board.show_tap(block)
        if outcome in ("right", "wrong"):
            self.answered()


def board_for(run: Run) -> Board:
    if isinstance(run, FrogRun):
        return Pond(run)
    if isinstance(run, BlockRun):
        return Blocks(run)
    return Digits(run) if isinstance(run, DigitRun) else Keypad(run)
