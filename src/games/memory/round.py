"""One round of Memory: the cards that were dealt, the table that they lie on, and who plays."""

from games.chance import Chance
from games.decks.deck import PICTURE, WORD
from games.memory.dealt import DealtCards
from games.memory.opponent import choose_card
from games.memory.rules import Table, Unfound

SEATINGS = ["1", "2", "3", "4", "computer"]


def seat_count(seating: str) -> int:
    return 2 if seating == "computer" else int(seating)


class Round:
    """`seating` is one of SEATINGS. The computer, if it plays, has the second seat."""

    def __init__(
        self, seed: str, seating: str, level: str, dealt: DealtCards, starter: int
    ) -> None:
        self.seed = seed
        self.seating = seating
        self.level = level
        self.dealt = dealt
        self.starter = starter
        self.is_wide: bool | None = None  # The shape of the screen that it was dealt for.
        self.table = Table(dealt.cards, dealt.looks(), seat_count(seating), starter)

    def is_computer(self, seat: int) -> bool:
        return self.seating == "computer" and seat == 1

    def human_seats(self) -> list[int]:
        return [seat for seat in range(len(self.table.players)) if not self.is_computer(seat)]

    def computer_to_move(self) -> bool:
        return self.is_computer(self.table.turn) and not self.table.is_over()

    def computer_choice(self) -> int:
        # Everything comes from the flips so far, so a resumed round has the same opponent.
        table = self.table
        chance = Chance(f"{self.seed}/computer/{len(table.flips)}")
        return choose_card(self.level, table.shown(), table.states, table.unfound.has, chance)

    def is_played(self) -> bool:
        """Has a person turned a card? What the computer turns when it starts is nobody's work."""
        table = self.table
        holds_one = table.held >= 0 and not self.is_computer(table.turn)
        return holds_one or any([table.players[seat].attempts > 0 for seat in self.human_seats()])

    def task(self) -> str:
        """What makes a pair: "twins" are equal pictures, "names" a picture and a word."""
        pairs = self.dealt.deck.pairs
        if all([left.kind != WORD and left.look() == right.look() for left, right in pairs]):
            return "twins"
        if all([(left.kind == WORD) != (right.kind == WORD) for left, right in pairs]):
            return "names"
        return "partners"

    def pictures(self) -> list[str]:
        return [face.text for face in self.dealt.deck.faces() if face.kind == PICTURE]

    def missed(self) -> list[int]:
        """The pairs, by their position in the whole deck, that a person could have taken."""
        slips = [look for seat in self.human_seats() for look in self.table.slips[seat]]
        cards = [card for card, look in enumerate(self.table.looks) if look in slips]
        return [self.dealt.picks[card // 2] for card in cards]

    def is_spent(self, first: int, second: int) -> bool:
        """Are the cards at these places a pair, but one that was found as often as it was dealt?"""
        table = self.table
        every = Unfound(table.cards, table.looks)
        is_pair = every.has(table.look_at(first), table.look_at(second))
        return is_pair and table.states[second] == "up"
