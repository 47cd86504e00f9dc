"""Self-play in Chromium, which is far quicker at it than CPython."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue

from selenium.webdriver import Chrome

from parlour.chromium import chromium
from parlour.compile import compile_program
from parlour.compile.source import needed_by, read_modules
from parlour.site.bundle import classic

HERE = Path(__file__).parent
ENTRY = "fitting.selfplay"
BATCH = 50  # Games.


@dataclass
class Game:
    is_won: bool
    positions: list[str]


class Players:
    def __init__(self, browsers: list[Chrome]) -> None:
        self.count = len(browsers)
        self.idle: SimpleQueue[Chrome] = SimpleQueue()
        for browser in browsers:
            self.idle.put(browser)

    def play(self, seeds: list[str], draw: int, width: int, weights: list[int]) -> list[Game]:
        """In the seeds' order, however many browsers share them."""

        def batch(first: int) -> list[Game]:
            browser = self.idle.get()
            try:
                played = browser.execute_script(
                    "return games(...arguments)", seeds[first : first + BATCH], draw, width, weights
                )
            finally:
                self.idle.put(browser)
            return [Game(*game) for game in played]

        with ThreadPoolExecutor(self.count) as pool:
            return [game for some in pool.map(batch, range(0, len(seeds), BATCH)) for game in some]


@contextmanager
def players() -> Iterator[Players]:
    """One for each core."""
    files = read_modules(HERE.parent / "games", HERE)
    code = classic(compile_program(needed_by([ENTRY], files)), ENTRY)
    with ExitStack() as stack:
        browsers = [stack.enter_context(chromium()) for _ in range(os.cpu_count() or 1)]
        for browser in browsers:
            browser.execute_script(code)
        yield Players(browsers)
