"""Memory: turn two cards, and keep them if they are a pair.

A place is a position on the board. A card is a number: cards 2p and 2p + 1 are the halves of the
deck's pair p.
"""

from games.chance import Chance

FEWEST_PAIRS = 2
MOST_PAIRS = 20


class Player:
    def __init__(self) -> None:
        self.pairs = 0
        self.attempts = 0
        self.forgot = 0
        self.unlucky = 0


class Game:
    def __init__(self, chance: Chance, pairs: int, deck_size: int, seats: int) -> None:
        drawn = list(range(deck_size))
        chance.shuffle(drawn)
        self.cards = [2 * pair + half for pair in drawn[:pairs] for half in range(2)]
        chance.shuffle(self.cards)
        self.states = ["down" for _ in self.cards]
        self.players = [Player() for _ in range(seats)]
        self.turn = 0
        self.held = -1  # the place of this attempt's first card
        self.flips: list[int] = []  # every place turned, in order

    def pair_at(self, place: int) -> int:
        return self.cards[place] // 2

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
        if self.pair_at(first) == self.pair_at(second):
            self.states[first] = "matched"
            self.states[second] = "matched"
            player.pairs += 1
            return "match"
        self.states[second] = "up"
        if self.is_forgetting(first, second):
            player.forgot += 1
        else:
            player.unlucky += 1
        self.turn = (self.turn + 1) % len(self.players)
        return "miss"

    def is_forgetting(self, first: int, second: int) -> bool:
        """Would a perfect memory have avoided this miss?"""
        if self.cards.index(self.cards[first] ^ 1) in self.flips:
            return True
        # Against an opponent, a known card after a new one is sound play: it gives nothing away.
        cautious = len(self.players) > 1 and self.flips.index(first) == len(self.flips) - 1
        return second in self.flips and not cautious

    def shown(self) -> list[tuple[int, int]]:
        """All that an onlooker has seen: the place and the pair of each card turned."""
        return [(place, self.pair_at(place)) for place in self.flips]

    def winner(self) -> int:
        """The seat with the most pairs, or -1 for a draw."""
        scores = [player.pairs for player in self.players]
        if len(scores) > 1 and scores[0] == scores[1]:
            return -1
        return scores.index(max(scores))
