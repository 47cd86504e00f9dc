"""Take questions for the solver and the fair player, and keep what is known of a lost game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from games.solitaire.loss import Loss
from games.solitaire.patience import Patience
from games.solitaire.ui.advice import Advice
from games.solitaire.ui.slices import Slices
from games.web.language import say
from games.web.later import load_part

if TYPE_CHECKING:
    from games.solitaire.ui import thinking
    from games.solitaire.ui.thinking import Thinking


class Coach:
    """`keep` is told of a loss, and of all that is learnt about it afterwards."""

    def __init__(self, advice: Advice, keep: Callable[[Loss], None]) -> None:
        self.advice = advice
        self.keep = keep
        self.thinking: Thinking | None = None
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
        loaded = await self.load()
        if question != self.question:
            return
        if loaded is None:
            self.advice.tell("unknown", say("no-solver"))
        else:
            loaded.hint(game, is_fair, preface or say("can-win"))

    async def watch(self, game: Patience) -> None:
        """Say so if the game is lost, and otherwise nothing."""
        number = self.game_number
        loaded = await self.load()
        if loaded is not None and number == self.game_number and self.watching.work is None:
            loaded.watch(game)

    async def load(self) -> "Thinking | None":
        kind = await load_part(thinking.start)
        if self.thinking is None and kind is not None:
            self.thinking = kind(self)
        return self.thinking

    def report(self, loss: Loss, game: Patience) -> None:
        self.loss = loss
        self.keep(loss)
        self.drop_hint()
        self.advice.tell_loss(loss, game.moves, True)
