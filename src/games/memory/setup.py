"""What a play of Memory keeps beside its seed, its settings and its moves."""

from dataclasses import dataclass

from games.fields import count_in, field, text_in
from games.memory.dealt import DealtCards, read_cards
from games.memory.round import seat_count
from games.play import Play


@dataclass
class Setup:
    dealt: DealtCards
    starter: int  # a seat
    is_wide: bool | None  # Was the screen, when these cards were dealt? Format 2 doesn't say.

    def record(self) -> dict[str, object]:
        return {"hand": self.dealt.record(), "starter": self.starter, "wide": self.is_wide}


@dataclass
class Wishes:
    """What a link says of a play that has no cards yet."""

    cards: str
    first: str


def is_dealt(play: Play) -> bool:
    return "hand" in play.setup


def read_setup(play: Play) -> Setup | None:
    """None if it is damaged."""
    dealt = read_cards(field(play.setup, "hand"))
    starter = count_in(play.setup, "starter")
    wide = field(play.setup, "wide")
    if dealt is None or not 0 <= starter < seat_count(play.settings["players"]):
        return None
    return Setup(dealt, starter, wide if isinstance(wide, bool) else None)


def read_wishes(play: Play) -> Wishes:
    return Wishes(text_in(play.setup, "cards"), text_in(play.setup, "first"))
