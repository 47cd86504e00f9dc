"""Who sits at a table, and what they have scored."""

from games.chance import Chance
from games.memory.opponent import choose_card
from games.memory.rules import Table


class Seats:
    """`seating` is one of SEATINGS. The computer, if it plays, has the second seat."""

    def __init__(self, seed: str, seating: str, level: str, game: Table) -> None:
        self.seed = seed
        self.seating = seating
        self.level = level
        self.game = game

    def is_computer(self, seat: int) -> bool:
        return self.seating == "computer" and seat == 1

    def computer_to_move(self) -> bool:
        return self.is_computer(self.game.turn) and not self.game.is_over()

    def computer_choice(self) -> int:
        # Everything comes from the flips so far, so a resumed game has the same opponent.
        game = self.game
        chance = Chance(f"{self.seed}/computer/{len(game.flips)}")
        return choose_card(self.level, game.shown(), game.states, game.unfound.has, chance)

    def texts(self, title: str) -> dict[str, str]:
        level = self.level if self.seating == "computer" else ""
        return {"players": self.seating, "level": level, "deck": title}

    def counts(self) -> dict[str, int]:
        """The first player's, and in the last two all the others' together."""
        first = self.game.players[0]
        others = [player for player in self.game.players if player is not first]
        return {
            "pairs": len(self.game.cards) // 2,
            "found": first.pairs,
            "attempts": first.attempts,
            "forgot": first.forgot,
            "unlucky": first.unlucky,
            "found2": sum([player.pairs for player in others]),
            "attempts2": sum([player.attempts for player in others]),
        }
