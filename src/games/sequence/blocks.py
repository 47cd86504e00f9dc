"""The Corsi blocks: two trials at each length from 2 to 9, until both of a length fail."""

from games.chance import Chance
from games.sequence.measured import MeasuredRun

BLOCKS_BACK = "blocks-back"
BLOCK_MODES = ["blocks", BLOCKS_BACK]
BLOCKS = "123456789"
SHORTEST = 2
TRIALS_A_LENGTH = 2


class BlockRun(MeasuredRun):
    """Its span is `longest`."""

    def __init__(self, seed: str, mode: str) -> None:
        super().__init__(seed, mode)
        self.symbols = BLOCKS
        self.is_backward = mode == BLOCKS_BACK
        self.size = SHORTEST

    def draw(self, chance: Chance) -> str:
        return draw_path(chance, self.size)

    def is_length_done(self) -> bool:
        return len(self.hits) % TRIALS_A_LENGTH == 0

    def is_ended(self) -> bool:
        is_failed = self.misses_in_a_row >= TRIALS_A_LENGTH
        return self.is_length_done() and (is_failed or self.size == len(BLOCKS))

    def resize(self) -> None:
        if self.is_length_done():
            self.size += 1

    def total(self) -> int:
        return self.longest * self.hits.count(True)


def draw_path(chance: Chance, size: int) -> str:
    """No block comes twice."""
    places = list(range(len(BLOCKS)))
    chance.shuffle(places)
    return "".join([BLOCKS[place] for place in places[:size]])
