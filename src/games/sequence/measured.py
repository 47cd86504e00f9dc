"""What digit span and the blocks share: one symbol a second, and practice before the trials."""

from games.sequence.rules import Run

PRACTICE = 2
MOST_REPEATS = 4  # Then the run begins all the same, or a span of 0 could never be found.
SHOWN_MS = 750
BLANK_MS = 250


class MeasuredRun(Run):
    def __init__(self, seed: str, mode: str) -> None:
        super().__init__(seed, mode, "standard")
        self.practised = 0
        self.repeats = 0  # of practice

    def is_practice(self) -> bool:
        return self.practised < PRACTICE

    def rounds(self) -> int:
        return self.practised + len(self.hits)

    def playback(self) -> list[tuple[str, int]]:
        return [step for symbol in self.sequence for step in [(symbol, SHOWN_MS), ("", BLANK_MS)]]

    def judge(self, hit: bool) -> None:
        """A repeat is another deal in the same round, so a seed's trials stay the same."""
        if self.is_practice() and not hit and self.repeats < MOST_REPEATS:
            self.repeats += 1
            self.is_hit = False
            self.phase = "ready"
        else:
            self.count(hit)

    def count(self, hit: bool) -> None:
        if self.is_practice():
            self.practised += 1
            self.is_hit = hit
            self.deals = 0
            self.phase = "ready"
        else:
            super().count(hit)
