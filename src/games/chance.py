"""Seeded randomness that gives the same stream in CPython and in every browser.

Shared links and saved games hold only a seed, so this stream must never change.
"""

# A Lehmer generator. Its products stay below 2**53, where JavaScript's numbers are exact.
MODULUS = 2147483647
MULTIPLIER = 48271


class Chance:
    def __init__(self, seed: str) -> None:
        state = 1
        for character in seed:
            state = scramble((state + ord(character)) % MODULUS)
        self.state = state % (MODULUS - 1) + 1

    def below(self, bound: int) -> int:
        """A number from 0 to bound - 1. Draws past the last whole lap are rejected as bias."""
        limit = MODULUS - 1 - (MODULUS - 1) % bound
        while True:
            self.state = self.state * MULTIPLIER % MODULUS
            if self.state <= limit:
                return (self.state - 1) % bound

    def choice(self, options: list[int]) -> int:
        return options[self.below(len(options))]

    def shuffle(self, cards: list[int]) -> None:
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]


def scramble(state: int) -> int:
    """Without this non-linear step, seeds like "1", "2", "3" give patterned first draws."""
    for _ in range(3):
        state = ((state ^ (state // 32768)) * MULTIPLIER + 1) % MODULUS
    return state
