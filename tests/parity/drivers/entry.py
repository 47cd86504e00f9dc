"""Hands the drivers to the test's JavaScript."""

from drivers.cards import CardsDriver
from drivers.divergent import DivergentDriver
from drivers.memory import MemoryDriver
from drivers.sequence import SequenceDriver
from drivers.shared import SharedDriver
from drivers.windows import WindowsDriver
from games.web.browser import window
from games.web.storage import parse


def start():
    window.drivers = {
        "cards": CardsDriver(),
        "divergent": DivergentDriver(),
        "memory": MemoryDriver(),
        "sequence": SequenceDriver(),
        "shared": SharedDriver(),
        "windows": WindowsDriver(),
    }
    # The product's own reader, so that a damaged record arrives as it would from storage.
    window.parse = parse
