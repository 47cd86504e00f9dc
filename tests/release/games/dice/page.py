from games.chance import Chance
from games.dice.rules import roll
from games.dice.words import WORDS
from games.web.address import first_seed
from games.web.dom import find, on_click
from games.web.language import reveal, speak
from games.words import COMMON


def start() -> None:
    speak(WORDS, COMMON)
    chance = Chance(first_seed())

    def draw() -> None:
        find("#die").textContent = str(roll(chance))

    on_click("#throw", draw)
    reveal()
