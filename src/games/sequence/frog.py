"""The child's game: lead the frog the way it hopped. Each path wins a friend, and nothing loses."""

from games.chance import Chance
from games.sequence.blocks import BLOCKS, SHORTEST, draw_path
from games.sequence.rules import Run

FROG = "frog"
FRIENDS = 6
HOP_MS = 1000
REST_MS = 600  # On its stone, before the first hop and after the last.


class FrogRun(Run):
    """A slip shows the same path again, and a second slip brings a shorter one."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed, FROG, "standard")
        self.symbols = BLOCKS
        self.size = SHORTEST

    def stream(self) -> str:
        return f"{self.seed}/{self.rounds() - self.misses_in_a_row}"

    def draw(self, chance: Chance) -> str:
        return draw_path(chance, self.size)

    def playback(self) -> list[tuple[str, int]]:
        return [("", REST_MS), *[(pad, HOP_MS) for pad in self.sequence], ("", REST_MS)]

    def is_tapped_out(self) -> bool:
        """A slip ends the answer at once: the child needn't go on down a wrong path."""
        return self.taps == self.sequence or not self.sequence.startswith(self.taps)

    def friends(self) -> int:
        return self.hits.count(True)

    def is_ended(self) -> bool:
        return self.friends() == FRIENDS

    def resize(self) -> None:
        """Right after a slip, a hit leaves the length as it is."""
        if not self.is_hit or all(self.hits[-2:]):
            super().resize()
