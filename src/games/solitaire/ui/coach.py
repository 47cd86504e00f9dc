"""Ask the solver or the fair player, and keep what is found out about a lost game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from games.solitaire.loss import Loss
from games.solitaire.patience import Patience
from games.solitaire.rules import copy_of, draw_and_play
from games.solitaire.ui.advice import Advice
from games.solitaire.ui.slices import Slices
from games.web.language import say
from games.web.later import load_part

if TYPE_CHECKING:
    from games.solitaire.ui import thinking
    from games.solitaire.ui.thinking import Thinkers


class Coach:
    """`keep` is told of a loss, and of all that is learnt about it afterwards."""

    def __init__(self, advice: Advice, keep: Callable[[Loss], None]) -> None:
        self.advice = advice
        self.keep = keep
        self.hinting = Slices()
        self.watching = Slices()  # A lost game stays lost, so further moves don't stop this.
        self.question = 0  # Both count up, so that an answer to an old one is dropped.
        self.game_number = 0
        self.loss: Loss | None = None
        # The loss that the player has just gone back from. A fair hint might lead into it again.
        self.undone: Loss | None = None

    def start_over(self, game: Patience | None, loss: Loss | None) -> None:
        """For another game, or after a move is taken back."""
        self.game_number += 1
        self.watching.cancel()
        self.loss = loss
        self.undone = None
        self.after_move(game)
        if game is not None and loss is not None and not loss.is_settled:
            _ = self.watch(game)

    def after_move(self, game: Patience | None) -> None:
        self.drop_hint()
        if game is not None and self.loss is not None:
            self.advice.tell_loss(self.loss, game.moves, False)

    def drop_hint(self) -> None:
        self.question += 1
        self.hinting.cancel()
        self.advice.clear()

    async def hint(self, game: Patience, is_fair: bool, preface: str = "") -> None:
        self.drop_hint()
        question = self.question
        self.advice.write("", say("thinking"))
        thinkers = await load_part(thinking.start)
        if question != self.question:
            return
        undone = self.undone
        if thinkers is None:
            self.advice.tell("unknown", say("no-solver"))
        elif is_fair and self.loss is None and undone is None:
            self.hint_fairly(thinkers, game)
        elif undone is not None and undone.better >= 0 and self.loss is None:
            self.hint_better(thinkers, game, undone, preface or say("can-win"))
        else:
            self.hint_all_seeing(thinkers, game, preface or say("can-win"))

    def hint_fairly(self, thinkers: "Thinkers", game: Patience) -> None:
        choice = thinkers.consider(game.table)

        def answer() -> None:
            if len(choice.line) == 0:
                self.advice.tell("stuck", say("stuck"))
            else:
                self.advice.point_out("fair", game.table, choice.line[0], thinkers.reason(choice))

        self.hinting.start(choice.advance, answer)

    def hint_better(self, thinkers: "Thinkers", game: Patience, loss: Loss, preface: str) -> None:
        """The move that the notice of the loss has named, unless it would lose too."""
        after = copy_of(game.table)
        is_legal = draw_and_play(after, loss.better)
        found = thinkers.solver.judge(after)

        def answer() -> None:
            if is_legal and found.verdict == "win":
                self.advice.point_out("win", game.table, loss.better, preface)
            else:
                loss.better = -1
                self.hint_all_seeing(thinkers, game, preface)

        self.hinting.start(found.advance, answer)

    def hint_all_seeing(self, thinkers: "Thinkers", game: Patience, preface: str) -> None:
        found = thinkers.solver.judge(game.table)

        def answer() -> None:
            if self.loss is not None or found.verdict == "lost":
                self.on_lost(thinkers, game)
            elif found.verdict == "win":
                self.advice.point_out("win", game.table, found.line[0], preface)
            else:
                self.advice.tell("unknown", say("unknown"))

        self.hinting.start(found.advance if self.loss is None else lambda: True, answer)

    async def watch(self, game: Patience) -> None:
        """Say so if the game is lost, and otherwise nothing."""
        number = self.game_number
        thinkers = await load_part(thinking.start)
        if thinkers is None or number != self.game_number or self.watching.work is not None:
            return
        if self.loss is not None:
            self.on_lost(thinkers, game)
            return
        found = thinkers.solver.judge(game.table)
        self.watching.start(
            found.advance, lambda: self.on_lost(thinkers, game) if found.verdict == "lost" else None
        )

    def on_lost(self, thinkers: "Thinkers", game: Patience) -> None:
        loss = self.loss or Loss()
        self.report(loss, game)
        if loss.is_settled:
            return
        back = thinkers.solver.look_back(game.table_after(0), game.moves)

        def judge_move() -> None:
            loss.kept = back.kept
            loss.is_proved = back.is_proved
            if back.kept < 0 or not back.is_proved:
                settle(-1)
            else:
                blame = thinkers.blame(game.table_after(back.kept), back.moves[back.kept])
                self.watching.start(blame.advance, lambda: settle(blame.better))

        def settle(better: int) -> None:
            loss.better = better
            loss.is_settled = True
            self.report(loss, game)

        self.watching.start(back.advance, judge_move)

    def report(self, loss: Loss, game: Patience) -> None:
        self.loss = loss
        self.keep(loss)
        self.drop_hint()
        self.advice.tell_loss(loss, game.moves, True)
