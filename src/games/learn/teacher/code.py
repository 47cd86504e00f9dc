"""The code that a pupil hands in. It has only capitals and digits, which no chat app restyles."""

from dataclasses import dataclass, field

from games.learn import marks
from games.learn.keys import DIGITS, EDITION, ID, digest, written
from games.text import tidy

START = "PARLOUR"  # The format's digit follows.
LONGEST_NAME = 60
MORE = 18  # A name's letter takes digits in this base, and all but its last are raised by it.
TIME = 9
SCORE = 7  # digits: three for the test, two for the words that were right, and two for all
CHECK = 4
NOBODY = "0" * ID  # in place of a class, or of the deck in a code of format 1
# What mail programs and chats put into a long word: a break, a quote's mark, a hyphen.
BREAKS = " \t\r\n>|=-\xa0\xad\u200b\u200c\u200d\u2060"
# Format 1 has six marks, at two a digit.
FIRST_MARKS = [
    marks.NEW,
    marks.ON_ITS_WAY,
    marks.MISSED + marks.ONCE_MISSED,
    marks.MISSED_OFTEN + marks.ONCE_MISSED,
    marks.KNOWN_EARLIER + marks.ONCE_MISSED,
    marks.KNOWN_EARLIER,
]


@dataclass
class Report:
    name: str
    sender: str  # The same in all that one person sends from one browser.
    time: int
    days: int
    edition: str
    marks: str  # A digit for each word, in the order of their keys. A cut code has none.
    scores: list[str] = field(default_factory=list)  # of first attempts at tests
    deck: str = NOBODY  # its tag
    version: int = 0
    class_id: str = NOBODY
    since: int = 0  # The time of its sender's first code, in a teacher's table.


def is_score(text: str) -> bool:
    return len(text) == SCORE and text.strip(DIGITS) == ""


def test_of(score: str) -> str:
    return score[:3]


def read_score(score: str) -> tuple[int, int]:
    """So many right, of so many."""
    return int(score[3:5], 36), int(score[5:], 36)


def write_code(report: Report) -> str:
    name = report.name[:LONGEST_NAME]
    parts = [
        written(len(name), 2) + "".join([letter_code(ord(sign)) for sign in name]),
        written(report.time, TIME) + written(min(report.days, 36 * 36 - 1), 2),
        report.edition + written(len(report.marks), 3),
        report.sender + report.class_id + report.deck + written(report.version, TIME),
        written(len(report.scores), 1) + "".join(report.scores) + report.marks,
    ]
    return f"{START}2{''.join(parts)}{digest(''.join(parts), CHECK)}"


def letter_code(number: int) -> str:
    text = DIGITS[number % MORE]
    while number >= MORE:
        number //= MORE
        text = DIGITS[MORE + number % MORE] + text
    return text


def find_reports(conversation: str) -> list[Report]:
    """Every code in any text, in its order."""
    # "Parlour 10 minutes a day" starts no code.
    text = conversation.replace("Parlour ", "").replace("parlour ", "").upper()
    for sign in BREAKS:
        text = text.replace(sign, "")
    pieces = [piece for piece in text.split(START)[1:] if piece[:1] in ("1", "2")]
    return [read_code(Reader(piece[1:]), piece[0] == "1") for piece in pieces]


class Reader:
    """Of the text after a code's start, which may be cut short or go on after its end."""

    def __init__(self, piece: str) -> None:
        self.text = piece[: len(piece) - len(piece.lstrip(DIGITS))]
        self.at = 0

    def take(self, width: int) -> str:
        self.at += width
        return self.text[self.at - width : self.at]

    def number(self, width: int) -> int:
        return int(self.take(width) or "0", 36)

    def name(self, count: int) -> str:
        """As much of it as there is."""
        signs: list[str] = []
        number = 0
        while len(signs) < count and self.at < len(self.text) and number < 0x110000 // MORE:
            digit = self.number(1)
            number = number * MORE + digit % MORE
            if digit < MORE:
                signs.append("?" if number < 32 or 0xD800 <= number <= 0xDFFF else chr(number))
                number = 0
        return tidy("".join(signs))

    def is_whole(self) -> bool:
        check = digest(self.text[: self.at], CHECK)
        return self.take(CHECK) == check


def read_code(reader: Reader, is_first: bool) -> Report:
    name = reader.name(min(reader.number(1 if is_first else 2), LONGEST_NAME))
    report = Report(name, "", reader.number(TIME), reader.number(2), reader.take(EDITION), "")
    size = reader.number(3)
    if is_first:
        report.sender = first_sender(name, reader.number(2))
        digits = [DIGITS.index(sign) for sign in reader.take((size + 1) // 2)]
        found = [FIRST_MARKS[mark] for digit in digits for mark in [digit // 6, digit % 6]]
        report.marks = "".join([DIGITS[mark] for mark in found[:size]])
    else:
        report.sender, report.class_id, report.deck = [reader.take(ID) for _ in range(3)]
        report.version = reader.number(TIME)
        report.scores = [reader.take(SCORE) for _ in range(reader.number(1))]
        report.marks = reader.take(size)
    return report if reader.is_whole() else Report(name, "", 0, 0, "", "")


def first_sender(name: str, source: int) -> str:
    """Format 1 has only two digits to tell namesakes apart."""
    return digest(f"{name.lower()} {source % (36 * 36)}", ID)
