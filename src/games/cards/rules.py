"""Cards: a hand of any size. A card is a number: 13 * suit + rank."""

from games.chance import Chance
from games.text import is_digits, tidy

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SUITS = ["\u2660", "\u2663", "\u2665", "\u2666"]
FACES = 52
FIRST_COUNT = 10
MOST_CARDS = 10000
LONGEST_FIELD = 100
ZOOM = 1.5


def deal(chance: Chance, count: int) -> list[int]:
    return [chance.below(FACES) for _ in range(count)]


def opening_hand(chance: Chance) -> list[int]:
    """Deal until all four suits are there, which favours no such hand over another."""
    while True:
        hand = deal(chance, FIRST_COUNT)
        suits = [card // len(RANKS) for card in hand]
        if all([suit in suits for suit in range(len(SUITS))]):
            return hand


def read_field(text: str) -> tuple[int, str]:
    """As `read_count`, but a text past the field's limit is refused unread."""
    if len(text) > LONGEST_FIELD:
        return 0, "too-long"
    return read_count(text)


def read_count(text: str) -> tuple[int, str]:
    """How many cards the text asks for and "", or 0 and the code of what is wrong with it."""
    text = tidy(text).replace("\u2212", "-").replace("\u2013", "-")
    if text == "":
        return 0, "empty"
    parts = tidy(text[1:] if text[0] in "+-" else text).replace(",", ".").split(".")
    marks = "".join([character for character in text if character in ".,"])
    if marks in (",.", ".,"):
        parts = [f"{parts[0]} {parts[1]}", parts[2]]  # Thousands, then decimals: 1,000.00
    elif len(parts) > 2 and is_grouped(parts):
        parts = ["".join(parts)]
    groups = parts[0].split(" ")
    whole = "".join(groups) if is_grouped(groups) else parts[0]
    fraction = "".join(parts[1:])
    if len(parts) > 2 or not is_digits(whole + fraction):
        return 0, "not-a-number"
    if text[0] == "-" or (whole + fraction).replace("0", "") == "":
        return 0, "not-positive"
    if len(parts) == 2 and is_grouped(parts):
        return 0, "ambiguous"
    if fraction.replace("0", "") != "":
        return 0, "fraction"
    # A float, because the browser's int() wraps at 2**31.
    if float(whole) > MOST_CARDS:
        return 0, "too-many"
    return int(float(whole)), ""


def is_grouped(groups: list[str]) -> bool:
    """Could these be the thousands of one number, like 1 and 000?"""
    if not all([is_digits(group) for group in groups]) or groups[0].startswith("0"):
        return False
    return len(groups[0]) <= 3 and all([len(group) == 3 for group in groups[1:]])


def zoom_origin(start: float, size: float, low: float, high: float) -> float:
    """The point of a card to grow from, along one axis, so that it stays within low to high."""
    growth = ZOOM - 1
    origin = max(size / 2, size - (high - start - size) / growth)
    return max(0, min(origin, size, (start - low) / growth))


def origin_in_view(origin: float, start: float, size: float, view: float) -> float:
    """The nearest origin that leaves all of the grown card between 0 and `view`.

    For a card that is partly out of view it lies outside the card, which then slides in.
    """
    growth = ZOOM - 1
    return min(max(origin, (start + size * ZOOM - view) / growth), start / growth)
