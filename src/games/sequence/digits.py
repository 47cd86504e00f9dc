"""Digit span: lists of digits on Span's staircase, after two trials for practice."""

from games.chance import Chance
from games.sequence.measured import MeasuredRun

FORWARD = "digits"
BACKWARD = "digits-back"
DIGIT_MODES = [FORWARD, BACKWARD]


class DigitRun(MeasuredRun):
    def __init__(self, seed: str, mode: str) -> None:
        super().__init__(seed, mode)
        self.symbols = "0123456789"  # No list has a 0, but a person may say one.
        self.is_backward = mode == BACKWARD
        self.adapts = True
        self.size = 2 if self.is_backward else 3

    def draw(self, chance: Chance) -> str:
        """Every digit comes once before any comes again."""
        while True:
            digits: list[int] = []
            while len(digits) < self.size:
                nine = list(range(1, 10))
                chance.shuffle(nine)
                digits.extend(nine)
            if not has_pattern(digits[: self.size]):
                return "".join([str(digit) for digit in digits[: self.size]])

    def longest_before_two_misses(self) -> int:
        """Where a test that stops at two misses in a row at one length would have stopped."""
        longest = 0
        for trial, hit in enumerate(self.hits):
            if hit:
                longest = self.lengths[trial]
            elif trial > 0 and not self.hits[trial - 1]:
                break
        return longest


def has_pattern(digits: list[int]) -> bool:
    """Equal neighbours, or three in equal steps, are remembered as one thing."""
    steps = [after - before for before, after in zip(digits, digits[1:])]
    return 0 in steps or any([one == other for one, other in zip(steps, steps[1:])])
