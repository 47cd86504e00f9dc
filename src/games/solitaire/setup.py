"""What a play of Solitaire keeps beside its seed, its settings and its moves."""

from games.chance import Chance
from games.fields import count_in, field, text_in
from games.play import Play
from games.solitaire.daily import read_day
from games.solitaire.dealer import shuffled
from games.solitaire.lessons import Lessons
from games.solitaire.loss import Loss, read_loss
from games.solitaire.notation import read_deal
from games.text import without_ending


class Setup:
    def __init__(self, play: Play) -> None:
        self.given = text_in(play.setup, "deal")  # What `?deal=` said.
        self.asked_day = text_in(play.setup, "daily")  # What `?daily=` said.
        self.day = read_day(without_ending(self.asked_day)) if self.given == "" else ""
        self.found = text_in(play.setup, "found")  # The dealer's, so resuming needs no search.
        self.hints = max(0, count_in(play.setup, "hints"))
        self.milliseconds = max(0, count_in(play.setup, "ms"))
        self.loss: Loss | None = read_loss(field(play.setup, "lost"), len(play.moves))
        self.lessons = Lessons(field(play.setup, "lessons"))

    def cards(self, play: Play) -> list[int]:
        """There are none if the dealer has yet to find them, or they are refused."""
        if self.given == "" and play.settings["deals"] == "random":
            return shuffled(Chance(play.seed))
        return read_deal(self.given or self.found)[0]

    def seconds(self) -> int:
        return self.milliseconds // 1000

    def record(self) -> dict[str, object]:
        texts = {"deal": self.given, "daily": self.asked_day, "found": self.found}
        record: dict[str, object] = {key: texts[key] for key in texts if texts[key] != ""}
        record.update({"hints": self.hints, "ms": self.milliseconds})
        if len(self.lessons.seen | self.lessons.dead_ends) > 0:
            record["lessons"] = self.lessons.record()
        loss = self.loss
        return record if loss is None else {**record, "lost": loss.record()}
