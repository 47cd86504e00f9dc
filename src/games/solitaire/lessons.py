"""What a player has learnt from losing this deal. It outlasts going back, and a reload."""

from games.chance import Chance
from games.fields import as_count, list_in
from games.solitaire.loss import Loss
from games.solitaire.patience import Patience
from games.solitaire.rules import UNSEEN, Klondike, copy_of, play


class Lessons:
    def __init__(self, record: object = None) -> None:
        self.seen = counts_under(record, "seen")  # The cards that have been face up in a pile.
        self.traps = counts_under(record, "traps")  # The moves that were shown to lose.
        self.dead_ends = counts_under(record, "dead-ends")  # The signs of lost positions.

    def record(self) -> dict[str, object]:
        return {
            "seen": sorted(self.seen),
            "traps": sorted(self.traps),
            "dead-ends": sorted(self.dead_ends),
        }

    def note_seen(self, game: Patience) -> None:
        """Call it before going back."""
        self.seen |= face_down(game.table_after(0)) - face_down(game.table)

    def note_loss(self, game: Patience, loss: Loss) -> None:
        is_traced = loss.is_settled and loss.is_proved and loss.kept >= 0
        count = loss.kept if is_traced else len(game.moves)
        self.traps |= set(game.moves[count : count + 1])
        table = game.table_after(count)
        for move in game.moves[count:]:
            play(table, move)
            self.dead_ends.add(sign_of(table))
        self.dead_ends.add(sign_of(table))

    def known(self, table: Klondike) -> Klondike:
        """With UNSEEN for each card that has never been face up."""
        unseen = face_down(table) - self.seen
        known = copy_of(table)
        known.piles = [[UNSEEN if it in unseen else it for it in pile] for pile in table.piles]
        return known


def counts_under(record: object, key: str) -> set[int]:
    return {as_count(item) for item in list_in(record, key)} - {-1}


def face_down(table: Klondike) -> set[int]:
    return {card for n, pile in enumerate(table.piles) for card in pile[: table.hidden[n]]}


def sign_of(table: Klondike) -> int:
    """Of what can be seen. It is the same whichever space a king has taken."""
    piles = [
        f"{n if hidden > 0 else ''}/{hidden}{table.piles[n][hidden:]}"
        for n, hidden in enumerate(table.hidden)
    ]
    drawn = table.drawn if table.draw == 3 else 0
    return Chance(f"{sorted(piles)}{table.homes}{table.stock}{drawn}").below(10**9)
