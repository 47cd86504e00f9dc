"""What is known of a lost game. It is kept with the play, until a move is taken back."""

from games.fields import count_in, field


class Loss:
    def __init__(self) -> None:
        self.kept = -1  # How many moves can stay. -1 if no win has been found.
        self.is_proved = False  # The move after those is the one that lost.
        self.better = -1  # What the fair player would have clearly preferred to that move.
        self.is_settled = False  # Nothing more is to be found out.

    def record(self) -> dict[str, object]:
        counts = {"kept": self.kept, "better": self.better}
        return {**counts, "proved": self.is_proved, "settled": self.is_settled}


def read_loss(record: object, moves: int) -> Loss | None:
    loss = Loss()
    loss.kept = count_in(record, "kept")
    loss.better = count_in(record, "better")
    loss.is_proved = field(record, "proved") is True
    loss.is_settled = field(record, "settled") is True
    return loss if record is not None and loss.kept < moves else None
