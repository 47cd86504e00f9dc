"""Working through a deck that is longer than the board, with missed pairs coming back."""

WAITING = "w"
LATE = "l"  # waiting too, but on the board only just now, when the last lap ended
MISSED = "m"
DEALT = "d"


class Rotation:
    """One mark for each of the deck's pairs. Marks that don't fit the deck start a new lap."""

    def __init__(self, size: int, record: str) -> None:
        marks = list(record)
        if len(marks) != size or any([mark not in "wlmd" for mark in marks]):
            marks = [WAITING for _ in range(size)]
        self.marks = marks

    def record(self) -> str:
        return "".join(self.marks)

    def pick(self, order: list[int], count: int) -> list[int]:
        """The next board's pairs, out of the shuffled deck. At first, its top ones."""
        if count >= len(order):
            return order
        missed = [pair for pair in order if self.marks[pair] == MISSED]
        # No more than a third of the board, so that a hard deck still moves on.
        back = max(1, count // 3)
        queue = missed[:back]
        for mark in [WAITING, LATE]:
            queue.extend([pair for pair in order if self.marks[pair] == mark])
        queue.extend([pair for turn, pair in enumerate(missed) if turn >= back])
        queue.extend([pair for pair in order if self.marks[pair] == DEALT])
        return queue[:count]

    def miss(self, missed: list[int]) -> None:
        for pair in missed:
            self.marks[pair] = MISSED

    def note(self, picked: list[int], missed: list[int]) -> None:
        for pair in picked:
            self.marks[pair] = MISSED if pair in missed else DEALT
        if WAITING in self.marks or LATE in self.marks:
            return
        for pair, mark in enumerate(self.marks):
            if mark == DEALT:
                self.marks[pair] = LATE if pair in picked else WAITING
