"""Take questions for the solver and the fair player, and keep what is known of a lost game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from games.solitaire.lessons import Lessons
from games.solitaire.loss import Loss
from games.solitaire.patience import Patience
from games.solitaire.rules import copy_of, draw_and_play
from games.solitaire.setup import Setup
from games.solitaire.ui.advice import Advice
from games.solitaire.ui.names import card_name
from games.solitaire.ui.slices import Slices
from games.web.language import say
from games.web.later import load_part

if TYPE_CHECKING:
    from games.solitaire.ui import thinkers
    from games.solitaire.ui.thinkers import Thinkers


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
        self.lessons = Lessons()
        # The loss that the player has just gone back from, where they were promised a win.
        self.undone: Loss | None = None

    def start_over(self, game: Patience | None, setup: Setup) -> None:
        """For another game, or after a move is taken back."""
        self.game_number += 1
        self.watching.cancel()
        loss = self.loss = setup.loss
        self.lessons = setup.lessons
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
        loaded = await load_part(thinkers.start)
        undone = self.undone
        preface = preface or say("can-win")
        if question != self.question:
            return
        if loaded is None:
            self.advice.clear()
        elif self.loss is not None:
            self.on_lost(loaded, game)
        elif undone is not None and undone.better >= 0:
            self.hint_better(loaded, game, undone, preface)
        elif is_fair and undone is None:
            self.hint_fairly(loaded, game)
        else:
            self.hint_all_seeing(loaded, game, preface)

    def hint_fairly(self, minds: "Thinkers", game: Patience) -> None:
        def answer(move: int, code: str, card: int) -> None:
            if move < 0:
                self.advice.tell("stuck", say("stuck"))
            else:
                reason = say(f"because-{code}", card_name(card))
                self.advice.point_out("fair", game.table, move, reason)

        minds.choose(game.table, self.lessons, self.hinting, answer)

    def hint_better(self, minds: "Thinkers", game: Patience, loss: Loss, preface: str) -> None:
        """The move that the notice of the loss has named, unless it would lose too."""
        after = copy_of(game.table)
        is_legal = draw_and_play(after, loss.better)

        def answer(verdict: str, move: int) -> None:
            if is_legal and verdict == "win":
                self.advice.point_out("win", game.table, loss.better, preface)
            else:
                loss.better = -1
                self.hint_all_seeing(minds, game, preface)

        minds.judge(after, self.hinting, answer)

    def hint_all_seeing(self, minds: "Thinkers", game: Patience, preface: str) -> None:
        def answer(verdict: str, move: int) -> None:
            if self.loss is not None or verdict == "lost":
                self.on_lost(minds, game)
            elif verdict == "win":
                self.advice.point_out("win", game.table, move, preface)
            else:
                self.advice.tell("unknown", say("unknown"))

        minds.judge(game.table, self.hinting, answer)

    async def watch(self, game: Patience) -> None:
        """Say so if the game is lost, and otherwise nothing."""
        number = self.game_number
        loaded = await load_part(thinkers.start)
        if loaded is None or number != self.game_number or self.watching.work is not None:
            return
        minds = loaded

        def answer(verdict: str, move: int) -> None:
            if verdict == "lost":
                self.on_lost(minds, game)

        if self.loss is None:
            minds.judge(game.table, self.watching, answer)
        else:
            self.on_lost(minds, game)

    def on_lost(self, minds: "Thinkers", game: Patience) -> None:
        loss = self.loss or Loss()
        self.report(loss, game)
        if not loss.is_settled:
            minds.explain(game, loss, self.watching, lambda: self.report(loss, game))

    def report(self, loss: Loss, game: Patience) -> None:
        self.loss = loss
        self.lessons.note_loss(game, loss)
        self.keep(loss)
        self.drop_hint()
        self.advice.tell_loss(loss, game.moves, True)
