"""What a saved run holds besides its moves."""

from games.fields import count_in, field, text_in
from games.sequence.moves import read_skips

SHOWN = "shown"
SPOKEN = "spoken"


class Setup:
    """Read from a play's `setup`, to which `record` goes back."""

    def __init__(self, stored: dict[str, object]) -> None:
        self.skip = text_in(stored, "skip")  # as the link has it
        self.skips = read_skips(self.skip)
        # The rest is a measured run's. It is given one way throughout.
        self.given = SPOKEN if text_in(stored, "given") == SPOKEN else SHOWN
        self.trials = text_in(stored, "trials")
        self.repeats = max(0, count_in(stored, "repeats"))  # of practice
        self.had_feedback = field(stored, "feedback") is True

    def record(self) -> dict[str, object]:
        """Without the fields that say nothing."""
        fields: dict[str, object] = {
            "skip": self.skip,
            "given": SPOKEN if self.given == SPOKEN else "",
            "trials": self.trials,
            "repeats": self.repeats,
            "feedback": self.had_feedback,
        }
        return {key: fields[key] for key in fields if fields[key]}
