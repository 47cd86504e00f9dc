"""Shortcuts on any keyboard layout."""

from games.web.browser import Event

LATIN = "abcdefghijklmnopqrstuvwxyz"


def letter_of(event: Event) -> str:
    """The key's small Latin letter, or else that of its place, as on a Cyrillic layout, or ""."""
    letter = event.key.lower()
    if len(letter) == 1 and letter in LATIN:
        return letter
    return event.code[3:].lower() if event.code.startswith("Key") else ""


def digit_of(event: Event) -> str:
    """The digit at the key's place in the top row, where a Czech layout has +ěš, or ""."""
    return event.code[5:] if event.code.startswith("Digit") else ""
