"""The home page."""

from games.home.words import WORDS
from games.web.dom import find
from games.web.language import language, reveal, speak
from games.words import COMMON


def start() -> None:
    speak(WORDS, COMMON)
    find(f'a[hreflang="{language()}"]').setAttribute("aria-current", "true")
    reveal()
