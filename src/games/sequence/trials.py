"""The trials of a measured run, kept as one text in its saved game and in its result."""

from games.text import is_digits


class Trial:
    def __init__(self, digits: str, answer: str, milliseconds: int, is_anew: bool) -> None:
        self.digits = digits  # as they were given, or the numbers of the blocks
        self.answer = answer
        self.milliseconds = milliseconds  # from the end of the list to the answer
        self.is_anew = is_anew  # It took the place of a trial that was interrupted.

    def is_right(self, is_backward: bool) -> bool:
        return self.answer == (self.digits[::-1] if is_backward else self.digits)


def with_trial(text: str, trial: Trial) -> str:
    return f"{text} {trial.digits}/{trial.answer}/{trial.milliseconds}/{int(trial.is_anew)}".strip()


def read_trials(text: str) -> list[Trial]:
    """Without any that are damaged."""
    rows = [piece.split("/") for piece in text.split(" ")]
    return [
        Trial(row[0], row[1], int(row[2]), row[3] == "1")
        for row in rows
        if len(row) == 4 and all([is_digits(cell) for cell in row]) and len(row[2]) < 16
    ]


def as_cell(digits: str) -> str:
    """In brackets, or a spreadsheet would take 3 1 9 for a date and 319 for a number."""
    return "[" + " ".join(list(digits)) + "]"
