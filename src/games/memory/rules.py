"""Memory: turn two cards, and keep them if they are a pair.

A place is a position on the board. A card is a number: cards 2p and 2p + 1 are the halves of pair
p. A look is a number too, the same for cards that a player can't tell apart: such cards stand in
for each other, so either 56 goes with either of 7×8 and 8×7.
"""

from games.chance import Chance

FEWEST_PAIRS = 2
MOST_PAIRS = 30
MOST_SEATS = 4


class Player:
    def __init__(self) -> None:
        self.pairs = 0
        self.attempts = 0
        self.forgot = 0
        self.unlucky = 0


class Unfound:
    """The pairs still to find. Each is found only as often as it was dealt, so whichever cards
    stood in for one another, those that remain are whole pairs.
    """

    def __init__(self, cards: list[int], looks: list[int]) -> None:
        self.partners: list[list[int]] = [[] for _ in looks]  # for each look
        for card in cards:
            self.partners[looks[card]].append(looks[card ^ 1])

    def has(self, look: int, other: int) -> bool:
        return other in self.partners[look]

    def take(self, look: int, other: int) -> None:
        self.partners[look].remove(other)
        self.partners[other].remove(look)


class Table:
    """`cards` has the card at each place, and `looks` the look of each card."""

    def __init__(self, cards: list[int], looks: list[int], seats: int, starter: int) -> None:
        self.cards = cards
        self.looks = looks
        self.unfound = Unfound(cards, looks)
        self.states = ["down" for _ in cards]
        self.finders = [-1 for _ in cards]  # the seat that found the card at each place
        self.players = [Player() for _ in range(seats)]
        self.slips: list[list[int]] = [[] for _ in range(seats)]  # the looks that each seat forgot
        self.turn = starter
        self.held = -1  # the place of this attempt's first card
        self.flips: list[int] = []  # every place turned, in order

    def look_at(self, place: int) -> int:
        return self.looks[self.cards[place]]

    def is_over(self) -> bool:
        return "down" not in self.states

    def flip(self, place: int) -> str:
        """Turn a card. The outcome is "first", "match", "miss" or "ignored"."""
        if not 0 <= place < len(self.cards) or self.states[place] != "down":
            return "ignored"
        if self.held < 0:
            self.states = ["down" if state == "up" else state for state in self.states]
            self.states[place] = "up"
            self.held = place
            outcome = "first"
        else:
            outcome = self.finish_attempt(self.held, place)
            self.held = -1
        self.flips.append(place)
        return outcome

    def finish_attempt(self, first: int, second: int) -> str:
        player = self.players[self.turn]
        player.attempts += 1
        look = self.look_at(first)
        other = self.look_at(second)
        if self.unfound.has(look, other):
            self.unfound.take(look, other)
            for place in [first, second]:
                self.states[place] = "matched"
                self.finders[place] = self.turn
            player.pairs += 1
            return "match"
        self.states[second] = "up"
        if self.is_forgetting(first, second):
            player.forgot += 1
            self.slips[self.turn].extend([look] if self.has_seen_partner(first) else [look, other])
        else:
            player.unlucky += 1
        self.turn = (self.turn + 1) % len(self.players)
        return "miss"

    def has_seen_partner(self, place: int) -> bool:
        seen = [at for at in self.flips if at != place and self.states[at] != "matched"]
        return any([self.unfound.has(self.look_at(place), self.look_at(at)) for at in seen])

    def is_forgetting(self, first: int, second: int) -> bool:
        """Would a perfect memory have avoided this miss?"""
        if self.has_seen_partner(first):
            return True
        # Against an opponent, a known card after a new one is sound play: it gives nothing away.
        cautious = len(self.players) > 1 and self.flips.index(first) == len(self.flips) - 1
        return second in self.flips and not cautious

    def shown(self) -> list[tuple[int, int]]:
        """All that an onlooker has seen: the place and the look of each card turned."""
        return [(place, self.look_at(place)) for place in self.flips]

    def leaders(self) -> list[int]:
        """The seats with the most pairs."""
        most = max([player.pairs for player in self.players])
        return [seat for seat, player in enumerate(self.players) if player.pairs == most]

    def winner(self) -> int:
        """The seat with the most pairs, or -1 if several share the lead."""
        leaders = self.leaders()
        return leaders[0] if len(leaders) == 1 else -1


def shuffled(chance: Chance, count: int) -> list[int]:
    """A deal takes two of these: the order of the deck's pairs, then the cards' places."""
    numbers = list(range(count))
    chance.shuffle(numbers)
    return numbers
