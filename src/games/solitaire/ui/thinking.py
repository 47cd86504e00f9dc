"""The coach's answers, from the solver and the fair player. They load when one is first needed."""

from games.solitaire.fair.blame import Blame
from games.solitaire.fair.player import FairPlayer
from games.solitaire.fair.reasons import reason_for
from games.solitaire.fair.view import view_of
from games.solitaire.loss import Loss
from games.solitaire.patience import Patience
from games.solitaire.rules import copy_of, draw_and_play
from games.solitaire.solver.advice import Solver
from games.solitaire.ui.advice import point_out
from games.solitaire.ui.coach import Coach
from games.solitaire.ui.later_words import REASON_WORDS
from games.solitaire.ui.names import card_name
from games.web.browser import construct, window
from games.web.language import learn, say


class Thinking:
    def __init__(self, coach: Coach) -> None:
        self.coach = coach
        self.advice = coach.advice
        # Typed arrays cost the garbage collector nothing, and only the pages in use take memory.
        self.solver = Solver(lambda count: construct(window.Int32Array, count))
        self.player = FairPlayer()

    def hint(self, game: Patience, is_fair: bool, preface: str) -> None:
        loss, undone = self.coach.loss, self.coach.undone
        if is_fair and loss is None and undone is None:
            self.hint_fairly(game)
        elif undone is not None and undone.better >= 0 and loss is None:
            self.hint_better(game, undone, preface)
        else:
            self.hint_all_seeing(game, preface)

    def hint_fairly(self, game: Patience) -> None:
        choice = self.player.consider(view_of(game.table))

        def answer() -> None:
            if len(choice.line) == 0:
                self.advice.tell("stuck", say("stuck"))
            else:
                code, card = reason_for(choice.table, choice.line)
                reason = say(f"because-{code}", card_name(card))
                point_out(self.advice, "fair", game.table, choice.line[0], reason)

        self.coach.hinting.start(choice.advance, answer)

    def hint_better(self, game: Patience, loss: Loss, preface: str) -> None:
        """The move that the notice of the loss has named, unless it would lose too."""
        after = copy_of(game.table)
        is_legal = draw_and_play(after, loss.better)
        found = self.solver.judge(after)

        def answer() -> None:
            if is_legal and found.verdict == "win":
                point_out(self.advice, "win", game.table, loss.better, preface)
            else:
                loss.better = -1
                self.hint_all_seeing(game, preface)

        self.coach.hinting.start(found.advance, answer)

    def hint_all_seeing(self, game: Patience, preface: str) -> None:
        found = self.solver.judge(game.table)

        def answer() -> None:
            if self.coach.loss is not None or found.verdict == "lost":
                self.on_lost(game)
            elif found.verdict == "win":
                point_out(self.advice, "win", game.table, found.line[0], preface)
            else:
                self.advice.tell("unknown", say("unknown"))

        self.coach.hinting.start(found.advance if self.coach.loss is None else lambda: True, answer)

    def watch(self, game: Patience) -> None:
        if self.coach.loss is not None:
            self.on_lost(game)
            return
        found = self.solver.judge(game.table)
        self.coach.watching.start(
            found.advance, lambda: self.on_lost(game) if found.verdict == "lost" else None
        )

    def on_lost(self, game: Patience) -> None:
        coach = self.coach
        loss = coach.loss or Loss()
        coach.report(loss, game)
        if loss.is_settled:
            return
        back = self.solver.look_back(game.table_after(0), game.moves)

        def judge_move() -> None:
            loss.kept = back.kept
            loss.is_proved = back.is_proved
            if back.kept < 0 or not back.is_proved:
                settle(-1)
            else:
                blame = Blame(view_of(game.table_after(back.kept)), back.moves[back.kept])
                coach.watching.start(blame.advance, lambda: settle(blame.better))

        def settle(better: int) -> None:
            loss.better = better
            loss.is_settled = True
            coach.report(loss, game)

        coach.watching.start(back.advance, judge_move)


def start() -> type[Thinking]:
    learn(REASON_WORDS)
    return Thinking
