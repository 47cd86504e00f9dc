"""One game as it is saved: its seed, its settings and its moves."""

from games.fields import as_count, field, has_list, keys_in, list_in, text_in, texts_in, texts_under
from games.settings import Setting

# How far a play has got.
UNSEEN = "unseen"  # It waits for Start, and shows nothing yet.
SEEN = "seen"  # No player has made a move of their own.
PLAYED = "played"


class Play:
    def __init__(self, id: str, seed: str, settings: dict[str, str]) -> None:
        self.id = id  # Its result is stored under this, and so only once.
        self.seed = seed
        self.settings = settings
        self.moves: list[int] = []
        # Whatever else the game needs to deal it again, such as a deck. The game fills it.
        self.setup: dict[str, object] = {}
        self.is_over = False
        self.link = ""
        self.people: list[str] = []  # Whose it is: an id for each seat. Empty until it is begun.
        self.is_played = True  # Its stage when it was saved, for pages that don't know the game.

    def is_under_way(self) -> bool:
        return len(self.moves) > 0 and not self.is_over

    def record(self) -> dict[str, object]:
        return {
            "id": self.id,
            "seed": self.seed,
            "settings": self.settings,
            "moves": self.moves,
            "setup": self.setup,
            "over": self.is_over,
            "link": self.link,
            "people": self.people,
            "played": self.is_played,
        }


def read_play(record: object, settings: list[Setting]) -> Play | None:
    """No falling back to usual values here: the moves would be replayed on some other deal."""
    stored = texts_in(field(record, "settings"))
    values = {setting.key: stored.get(setting.key, setting.usual) for setting in settings}
    seed = text_in(record, "seed")
    # A migrated record has no id, and every tab must give it the same one.
    play = Play(text_in(record, "id") or f"seed-{seed[:40]}", seed, values)
    play.moves = [as_count(move) for move in list_in(record, "moves")]
    setup = field(record, "setup")
    play.setup = {key: field(setup, key) for key in keys_in(setup)}
    play.is_over = field(record, "over") is True
    play.link = text_in(record, "link")
    play.people = texts_under(record, "people")
    play.is_played = field(record, "played") is not False
    if seed == "" or not has_list(record, "moves") or -1 in play.moves:
        return None
    return play if all([setting.allows(values[setting.key]) for setting in settings]) else None
