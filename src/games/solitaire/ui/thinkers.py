"""The solver and the fair player, which load when a hint first needs them."""

from collections.abc import Callable

from games.solitaire.fair.blame import Blame
from games.solitaire.fair.player import Choice, FairPlayer
from games.solitaire.fair.reasons import reason_for
from games.solitaire.fair.view import view_of
from games.solitaire.fair.wary import WaryChoice
from games.solitaire.lessons import Lessons
from games.solitaire.loss import Loss
from games.solitaire.patience import Patience
from games.solitaire.rules import Klondike
from games.solitaire.solver.advice import Solver
from games.solitaire.ui.slices import Slices
from games.web.browser import Action, construct, window


def start() -> "Thinkers":
    return Thinkers()


class Thinkers:
    """Each question is worked on in the given `slices`, and its answer is given to `then`."""

    def __init__(self) -> None:
        # Typed arrays cost the garbage collector nothing, and only the pages in use take memory.
        self.solver = Solver(lambda count: construct(window.Int32Array, count))
        self.player = FairPlayer()
        self.taught = ""  # What had been learnt when the player chose its line.

    def judge(self, table: Klondike, slices: Slices, then: Callable[[str, int], object]) -> None:
        """The solver's verdict, and with "win" its first move."""
        found = self.solver.judge(table)
        slices.start(found.advance, lambda: then(found.verdict, (found.line or [-1])[0]))

    def choose(
        self,
        table: Klondike,
        lessons: Lessons,
        slices: Slices,
        then: Callable[[int, str, int], object],
    ) -> None:
        """The fair player's move, or -1, with the code of its reason and the card that it names."""
        if self.taught != str(lessons.record()):
            self.taught = str(lessons.record())
            self.player = FairPlayer()
        choice: Choice | WaryChoice
        if len(lessons.dead_ends) == 0:
            choice = self.player.consider(view_of(table))
        else:
            choice = WaryChoice(self.player, lessons.known(table), lessons, self.solver.zeros)

        def answer() -> None:
            if len(choice.line) == 0:
                then(-1, "", -1)
            else:
                code, card = reason_for(choice.table, choice.line)
                then(choice.line[0], code, card)

        slices.start(choice.advance, answer)

    def explain(self, game: Patience, loss: Loss, slices: Slices, then: Action) -> None:
        """Settle the loss: which move lost the game, and whether a better one could be seen."""
        back = self.solver.look_back(game.table_after(0), game.moves)

        def judge_move() -> None:
            loss.kept = back.kept
            loss.is_proved = back.is_proved
            if back.kept < 0 or not back.is_proved:
                settle(-1)
            else:
                blame = Blame(view_of(game.table_after(back.kept)), back.moves[back.kept])
                slices.start(blame.advance, lambda: settle(blame.better))

        def settle(better: int) -> None:
            loss.better = better
            loss.is_settled = True
            then()

        slices.start(back.advance, judge_move)
