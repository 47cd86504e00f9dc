"""Sequence: watch symbols light up, then give them back."""

from games.chance import Chance
from games.text import SPACES

SYMBOLS = "123456789*0#"
SEPARATORS = SPACES + ",-\u2010\u2011\u2012\u2013\u2014\u2212"
FIRST_LENGTH = 3
MODES = ["classic", "backward", "span"]
SPAN_TRIALS = 14
SPEEDS = ["slow", "standard", "fast"]
LIT_MS = [1500, 1000, 600]
GAP_MS = 200
LONGEST_ANSWER = 500


class Run:
    """Its phase goes from "ready" by "playing" and "answering" back to "ready", or to "over"."""

    def __init__(self, seed: str, mode: str, speed: str) -> None:
        self.seed = seed
        self.mode = mode
        self.speed = speed
        self.symbols = SYMBOLS  # of an answer
        self.is_backward = mode == "backward"
        self.adapts = mode == "span"  # A miss doesn't end it.
        self.phase = "ready"
        self.size = FIRST_LENGTH
        self.score = 0
        self.longest = 0
        self.lengths: list[int] = []  # of each trial so far
        self.hits: list[bool] = []
        self.is_hit = False  # the latest answer
        self.misses_in_a_row = 0
        self.deals = 0  # in this trial: more than one after an interruption
        self.sequence = ""
        self.given = ""
        self.taps = ""  # of an answer that is tapped, and so ends by itself

    def deal(self) -> bool:
        """Draw a new sequence, in place of one that was interrupted if need be."""
        if self.phase == "over" or self.phase == "answering":
            return False
        self.sequence = self.draw(Chance(self.stream()))
        self.taps = ""
        self.deals += 1
        self.phase = "playing"
        return True

    def stream(self) -> str:
        """One for each deal, so an interruption leaves a shared game's later rounds alike."""
        return f"{self.seed}/{self.rounds()}/{self.deals}"

    def rounds(self) -> int:
        """How many have been answered."""
        return len(self.hits)

    def draw(self, chance: Chance) -> str:
        return "".join([SYMBOLS[chance.below(len(SYMBOLS))] for _ in range(self.size)])

    def playback(self) -> list[tuple[str, int]]:
        """Each step's lit symbol, or "" for a dark gap, and its milliseconds."""
        steps = []
        previous = ""
        for symbol in self.sequence:
            if symbol == previous:
                steps.append(("", GAP_MS))
            steps.append((symbol, LIT_MS[SPEEDS.index(self.speed)]))
            previous = symbol
        return steps

    def end_playback(self) -> None:
        if self.phase == "playing":
            self.phase = "answering"

    def interrupt(self) -> None:
        if self.phase != "over":
            self.phase = "ready"

    def expected(self) -> str:
        return self.sequence[::-1] if self.is_backward else self.sequence

    def answer(self, text: str) -> str:
        """Either "right" or "wrong", or, at no cost, "early", "empty" or "foreign"."""
        if self.phase != "answering":
            return "early"
        if foreign_character(text, self.symbols) != "":
            return "foreign"
        symbols = "".join([character for character in text if character in SYMBOLS])
        if symbols == "":
            return "empty"
        self.given = symbols
        hit = symbols == self.expected()
        self.judge(hit)
        return "right" if hit else "wrong"

    def tap(self, symbol: str) -> str:
        """As `answer`, or "more" until the last tap."""
        if self.phase != "answering":
            return "early"
        self.taps += symbol
        return self.answer(self.taps) if self.is_tapped_out() else "more"

    def is_tapped_out(self) -> bool:
        return len(self.taps) == len(self.sequence)

    def judge(self, hit: bool) -> None:
        """Of an answer just given. One that is replayed goes straight to `count`."""
        self.count(hit)

    def count(self, hit: bool) -> None:
        self.lengths.append(self.size)
        self.hits.append(hit)
        self.is_hit = hit
        self.deals = 0
        self.misses_in_a_row = 0 if hit else self.misses_in_a_row + 1
        if hit:
            self.score += self.size
            self.longest = max(self.longest, self.size)
        self.phase = "over" if self.is_ended() else "ready"
        if self.phase == "ready":
            self.resize()

    def is_ended(self) -> bool:
        return len(self.hits) == SPAN_TRIALS if self.adapts else not self.is_hit

    def resize(self) -> None:
        if self.is_hit:
            self.size += 1
        elif self.misses_in_a_row == 2:
            self.size = max(1, self.size - 1)
            self.misses_in_a_row = 0

    def mean_span(self) -> float:
        """Half a symbol under the shortest length tried, plus the hit rate at each length tried."""
        shortest = min(self.lengths)
        total = shortest - 0.5
        for length in range(shortest, max(self.lengths) + 1):
            tries = [int(hit) for tried, hit in zip(self.lengths, self.hits) if tried == length]
            total += sum(tries) / len(tries)
        return total


def foreign_character(text: str, symbols: str = SYMBOLS) -> str:
    for character in text:
        if character not in symbols and character not in SEPARATORS:
            return character
    return ""


def first_slip(expected: str, given: str) -> int:
    """The first place where the two differ, or where the shorter one has ended."""
    place = 0
    while place < len(expected) and place < len(given) and expected[place] == given[place]:
        place += 1
    return place
