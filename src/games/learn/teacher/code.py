"""The code that a pupil hands in. It has only capitals and digits, which no chat app restyles."""

from dataclasses import dataclass

from games.learn.keys import DIGITS, EDITION, digest, written
from games.text import tidy

START = "PARLOUR1"
LONGEST_NAME = 30
MARKS = 6  # so two fit in a digit
MORE = 18  # A name's letter takes digits in this base, and all but its last are raised by it.
SOURCES = 36 * 36
WIDTHS = [9, 2, EDITION, 3, 2]  # of the time, days, edition, count of words and source
CHECK = 4
# What mail programs and chats put into a long word: a break, a quote's mark, a hyphen.
BREAKS = " \t\r\n>|=-\xa0\xad\u200b\u200c\u200d\u2060"


@dataclass
class HandIn:
    name: str
    time: int
    days: int
    edition: str
    marks: list[int]  # in the order of the words' keys. A cut code has none.
    source: int = 0  # The same in all the codes of one course, so that namesakes are noticed.


def write_code(report: HandIn) -> str:
    name = report.name[:LONGEST_NAME]
    text = written(len(name), 1) + "".join([letter_code(ord(sign)) for sign in name])
    numbers = [
        report.time,
        min(report.days, 36 * 36 - 1),
        int(report.edition, 36),
        len(report.marks),
        report.source,
    ]
    text += "".join([written(number, width) for number, width in zip(numbers, WIDTHS)])
    marks = report.marks + [0]
    text += "".join(
        [DIGITS[marks[at] * MARKS + marks[at + 1]] for at in range(0, len(marks) - 1, 2)]
    )
    return START + text + digest(text, CHECK)


def letter_code(number: int) -> str:
    text = DIGITS[number % MORE]
    while number >= MORE:
        number //= MORE
        text = DIGITS[MORE + number % MORE] + text
    return text


def find_reports(conversation: str) -> list[HandIn]:
    """Every code in any text, in its order."""
    # "Parlour 10 minutes a day" starts no code.
    text = conversation.replace("Parlour ", "").replace("parlour ", "").upper()
    for sign in BREAKS:
        text = text.replace(sign, "")
    return [read_code(piece) for piece in text.split(START)[1:]]


def read_code(piece: str) -> HandIn:
    """From the text after a START, which may go on after the code's end."""
    piece = piece[: len(piece) - len(piece.lstrip(DIGITS))]
    name, at = read_name(piece)
    numbers = []
    for width in WIDTHS:
        numbers.append(int(piece[at : at + width] or "0", 36))
        at += width
    time, days, edition, size, source = numbers
    end = at + (size + 1) // 2
    if piece[end : end + CHECK] != digest(piece[:end], CHECK):
        return HandIn(name, 0, 0, "", [])
    digits = [DIGITS.index(sign) for sign in piece[at:end]]
    marks = [mark for digit in digits for mark in [digit // MARKS, digit % MARKS]]
    return HandIn(name, time, days, written(edition, EDITION), marks[:size], source)


def read_name(piece: str) -> tuple[str, int]:
    """As much of it as there is, and where it ends."""
    count = int(piece[:1] or "0", 36)
    signs: list[str] = []
    at = 1
    number = 0
    while len(signs) < count and at < len(piece) and number < 0x110000 // MORE:
        digit = DIGITS.index(piece[at])
        number = number * MORE + digit % MORE
        at += 1
        if digit < MORE:
            signs.append("?" if number < 32 or 0xD800 <= number <= 0xDFFF else chr(number))
            number = 0
    return tidy("".join(signs)), at
