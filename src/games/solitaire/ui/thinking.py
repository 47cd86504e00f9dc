"""The solver and the fair player, which are loaded when one is first needed."""

from games.solitaire.fair.blame import Blame
from games.solitaire.fair.player import Choice, FairPlayer
from games.solitaire.fair.reasons import reason_for
from games.solitaire.fair.view import view_of
from games.solitaire.rules import Table
from games.solitaire.solver.advice import Solver
from games.solitaire.ui.later_words import REASON_WORDS
from games.solitaire.ui.names import card_name
from games.web.browser import construct, window
from games.web.language import learn, say


class Thinkers:
    def __init__(self) -> None:
        # Typed arrays cost the garbage collector nothing, and only the pages in use take memory.
        self.solver = Solver(lambda count: construct(window.Int32Array, count))
        self.player = FairPlayer()

    def consider(self, table: Table) -> Choice:
        return self.player.consider(view_of(table))

    def reason(self, choice: Choice) -> str:
        code, card = reason_for(choice.table, choice.line)
        return say(f"because-{code}", card_name(card))

    def blame(self, table: Table, move: int) -> Blame:
        return Blame(view_of(table), move)


def start() -> Thinkers:
    learn(REASON_WORDS)
    return Thinkers()
