"""Each of CASES raises. CPython says where, and the browser must agree."""

from collections.abc import Callable


class Hand:
    def __init__(self, cards: list[int]) -> None:
        self.cards = cards

    def top(self) -> int:
        count = len(self.cards)
        if count == 0:
            raise IndexError("the hand is empty")
        return self.cards[count - 1]

    def without_top(self) -> "Hand":
        return Hand([card for card in self.cards if card != self.top()][: self.top()])


class Cheat(Exception):
    """JavaScript's errors have members of these names too."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} cheated")
        self.name = name

    @property
    def message(self) -> int:
        return 0


def method() -> object:
    return Hand([]).top()


def chain() -> object:
    return (
        Hand([1])
        .without_top()
        .without_top()
        .top()
    )  # fmt: skip


def comprehension() -> object:
    return [
        12 // (number - 2)  # Not on the statement's first line.
        for number in [1, 2, 3]
        if number > 0
    ]


async def pause() -> None:
    pass


async def coroutine() -> object:
    await pause()
    raise ValueError("🐸 after a wait")


def runtime() -> object:
    cards = [1, 2]
    return len("🐸ž"), cards[2]


def callback() -> object:
    ranks = {1: "ace"}
    return sorted(
        [1, 2],
        key=lambda card: ranks[card],
    )


def own_class() -> object:
    raise Cheat("Ana")


def bare_class() -> object:
    raise NotImplementedError


def assertion() -> object:
    assert len(CASES) == 0, "there are cases"
    return None


def passed_on() -> object:
    try:
        return int("x")
    except KeyError:
        return None


def caused() -> object:
    try:
        return method()
    except IndexError as error:
        raise RuntimeError("no move") from error


def total(cards: list[int]) -> int:
    found = 0
    for card in cards:
        found += card
    return found


CASES: dict[str, Callable[[], object]] = {
    "method": method,
    "chain": chain,
    "comprehension": comprehension,
    "coroutine": coroutine,
    "runtime": runtime,
    "callback": callback,
    "own_class": own_class,
    "bare_class": bare_class,
    "assertion": assertion,
    "passed_on": passed_on,
    "caused": caused,
}
