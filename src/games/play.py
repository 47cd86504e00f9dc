"""One game as it is saved: its seed, its settings and its moves."""

from games.fields import (
    as_count,
    count_in,
    field,
    fields_of,
    has_list,
    list_in,
    text_in,
    texts_in,
    texts_under,
)
from games.settings import Setting

# How far a play has got.
UNSEEN = "unseen"  # It waits for Start, and shows nothing yet.
SEEN = "seen"  # No player has made a move of their own.
PLAYED = "played"


class Play:
    def __init__(self, id: str, seed: str, settings: dict[str, str]) -> None:
        self.id = id  # Its record and its result are stored under this, and so only once.
        self.seed = seed
        self.settings = settings
        self.moves: list[int] = []
        # Whatever else the game needs to deal it again, such as a deck. The game fills it.
        self.setup: dict[str, object] = {}
        self.people: list[str] = []  # Whose it is: an id for each seat. Empty until it is begun.
        self.address = ""  # What follows the page's name where it is played.
        self.previous = ""  # The id of the play that it took the place of.
        self.is_played = False  # It has got to PLAYED, even if all was undone since.
        self.is_over = False
        self.is_given_up = False  # Its player has left it for a new one, and may yet go back.
        self.steps = 0  # How often it has moved on or been given up. No clock can make that wrong.
        self.time = 0  # Of its last save.

    def is_under_way(self) -> bool:
        return len(self.moves) > 0 and not self.is_over

    def state(self) -> object:
        """All that a board shows of it."""
        return [self.id, self.moves, self.setup, self.is_over]

    def record(self) -> dict[str, object]:
        return {
            "seed": self.seed,
            "settings": self.settings,
            "moves": self.moves,
            "setup": self.setup,
            "people": self.people,
            "address": self.address,
            "previous": self.previous,
            "played": self.is_played,
            "over": self.is_over,
            "given-up": self.is_given_up,
            "steps": self.steps,
            "time": self.time,
        }


def read_outline(id: str, record: object) -> Play:
    """What is alike in every game and format, for pages that don't know the game."""
    play = Play(id, text_in(record, "seed"), texts_in(field(record, "settings")))
    play.setup = fields_of(field(record, "setup"))
    play.people = texts_under(record, "people")
    play.address = text_in(record, "address")
    play.previous = text_in(record, "previous")
    play.is_played = field(record, "played") is True
    play.is_over = field(record, "over") is True
    play.is_given_up = field(record, "given-up") is True
    play.steps = max(0, count_in(record, "steps"))
    play.time = max(0, count_in(record, "time"))
    return play


def with_game(play: Play, record: object, settings: list[Setting]) -> Play | None:
    """The outline, filled from its record in the game's latest format. None if that is damaged.

    No falling back to usual values here: the moves would be replayed on some other deal.
    """
    read = read_outline(play.id, record)
    play.seed, play.setup = read.seed, read.setup
    play.settings = {each.key: read.settings.get(each.key, each.usual) for each in settings}
    play.moves = [as_count(move) for move in list_in(record, "moves")]
    if play.seed == "" or not has_list(record, "moves") or -1 in play.moves:
        return None
    return play if all([each.allows(play.settings[each.key]) for each in settings]) else None
