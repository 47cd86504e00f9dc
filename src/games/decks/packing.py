"""Text packed into letters and digits, for a link that any chat passes on whole.

An arithmetic coder, which spends few digits on what the text so far has made likely. The browsers
that we support don't all have CompressionStream, and deflate gains little on a few hundred bytes.
Links that are out there depend on every number here, so none may change.
"""

from math import floor

from games.decks.lists.markup import character_of

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
BASE = 62
WINDOW = 7  # The digits that are worked on at a time. 62**7 is exact in JavaScript.
TOP = 3521614606208
BOTTOM = TOP // BASE
SCALE = 4096
SLOTS = 131071
MOST_BYTES = 250000  # A few digits can stand for any amount of text, so unpacking stops here.
# Read before every text, so that even a short one starts with a fair idea of letters.
PRIMER = (
    "\tword::the house\n\tword:en:to listen\nder Lehrer\ndie Schule\nwater\nfriend\nmorning\n"
    "kočka\npřítel\nučitelka\nžena\nmalý\ndobrá\nměsto\nšola\nprijatelj\njabolko\nokno\nvelik\n"
    "station\nbrother\nmesto\nrodina\npostel\nzelena\nvlak\n12\n30\n45\n67\n89\n"
)


class Model:
    """How likely the next bit is a 1, from what has followed no, one and two bytes before."""

    def __init__(self) -> None:
        self.seen = [0] * SLOTS
        self.ones = [0] * SLOTS
        self.recent = 0  # The last two bytes.
        self.begun = 1  # A 1, then this byte's bits so far.
        self.slots = [1, 257, 65793]
        for bit in bits_of(bytes_of(PRIMER)):
            self.learn(bit)

    def share_of_ones(self, span: int) -> int:
        """Each longer context corrects the guess, and more so the more often it has been seen."""
        chance = 0.5
        doubt = 1
        for slot in self.slots:
            chance = (self.ones[slot] + doubt * chance) / (self.seen[slot] + doubt)
            doubt = 4
        return span // SCALE * (1 + floor(chance * (SCALE - 2)))

    def learn(self, bit: int) -> int:
        """The byte that this bit completes, or -1."""
        for slot in self.slots:
            self.seen[slot] += 1
            self.ones[slot] += bit
        self.begun = 2 * self.begun + bit
        byte = self.begun - 256 if self.begun >= 256 else -1
        if byte >= 0:
            self.recent = self.recent % 256 * 256 + byte
            self.begun = 1
        self.slots[0] = self.begun
        self.slots[1] = (1 + self.recent % 256) * 256 + self.begun
        self.slots[2] = 65792 + (self.recent * 256 + self.begun) % (SLOTS - 65792)
        return byte


def pack(text: str) -> str:
    """Or "" if it is too long to be unpacked."""
    data = bytes_of(text)
    if len(data) > MOST_BYTES:
        return ""
    data.append(0)
    model = Model()
    digits = [0] * WINDOW
    span = TOP
    for bit in bits_of(data):
        ones = model.share_of_ones(span)
        if bit == 0:
            add(digits, ones)
        span = ones if bit == 1 else span - ones
        model.learn(bit)
        while span <= BOTTOM:
            digits.append(0)
            span *= BASE
    # Any number in the span will do, so round up to one whose last digits needn't be written.
    add(digits, BOTTOM)
    return "".join([DIGITS[digit] for digit in digits[: 1 - WINDOW]])


def unpack(packed: str) -> str:
    """Or "" if it doesn't end in time. Damage goes unnoticed here: it gives some other text."""
    model = Model()
    digits = [DIGITS.find(digit) for digit in packed] + [0] * (2 * WINDOW)
    data: list[int] = []
    place = 0
    offset = 0
    span = 1
    while len(data) <= MOST_BYTES and place < len(digits) - WINDOW:
        while span <= BOTTOM:
            offset = offset * BASE + digits[place]
            span *= BASE
            place += 1
        ones = model.share_of_ones(span)
        bit = 1 if offset < ones else 0
        offset -= 0 if bit == 1 else ones
        span = ones if bit == 1 else span - ones
        byte = model.learn(bit)
        if byte == 0:
            return text_of(data)
        if byte > 0:
            data.append(byte)
    return ""


def is_packed(text: str) -> bool:
    return text != "" and all([character in DIGITS for character in text])


def add(digits: list[int], amount: int) -> None:
    place = len(digits) - 1
    while amount > 0:
        amount += digits[place]
        digits[place] = amount % BASE
        amount = amount // BASE
        place -= 1


def bits_of(data: list[int]) -> list[int]:
    return [byte // value % 2 for byte in data for value in (128, 64, 32, 16, 8, 4, 2, 1)]


def bytes_of(text: str) -> list[int]:
    """ASCII as it is. Other characters six bits a byte, from 192 up, and the last from 128."""
    data = []
    for character in text:
        code = ord(character)
        for unit in (262144, 4096, 64):
            if code >= max(unit, 128):
                data.append(192 + code // unit % 64)
        data.append(code if 0 < code < 128 else 128 + code % 64)
    return data


def text_of(data: list[int]) -> str:
    characters = []
    code = 0
    for byte in data:
        code = byte if byte < 128 else code % 262144 * 64 + byte % 64
        if byte < 192:
            characters.append(character_of(code))
            code = 0
    return "".join(characters)
