"""The first release's game and its format-1 records, kept for programs that use them."""

from games.chance import Chance
from games.fields import as_count, count_in, field, has_list, list_in, text_in
from games.memory.game import BOARD_SIZES
from games.memory.opponent import LEVELS
from games.memory.round import SEATINGS, seat_count
from games.memory.scoring import COUNTS, TEXTS
from games.released.memory.decks import Deck, restore_deck
from games.released.memory.rules import Game
from games.released.memory.seats import Seats
from games.typed import one_of

PLAYERS = SEATINGS
PAIRS = BOARD_SIZES
RESULT_TEXTS = TEXTS
RESULT_COUNTS = COUNTS


class Settings:
    def __init__(self, record: object) -> None:
        """From a link, a form or a save. Whatever makes no sense falls back to its default."""
        self.players = one_of(text_in(record, "players"), PLAYERS, "1")
        self.pairs = int(one_of(text_in(record, "pairs"), PAIRS, "10"))
        self.level = one_of(text_in(record, "level"), LEVELS, "medium")

    def record(self) -> dict[str, str]:
        return {"players": self.players, "pairs": str(self.pairs), "level": self.level}


class Match(Seats):
    def __init__(self, seed: str, settings: Settings, deck: Deck) -> None:
        self.settings = settings
        self.deck = deck
        self.pairs = min(settings.pairs, deck.size())
        self.game: Game = Game(Chance(seed), self.pairs, deck.size(), seat_count(settings.players))
        super().__init__(seed, settings.players, settings.level, self.game)

    def record(self) -> dict[str, object]:
        return {
            "seed": self.seed,
            "settings": self.settings.record(),
            "deck": self.deck.record(),
            "flips": self.game.flips,
        }

    def kind(self) -> dict[str, object]:
        """What two results must share to be comparable."""
        texts = self.texts(self.deck.title)
        kind: dict[str, object] = {key: texts[key] for key in texts}
        kind["pairs"] = self.pairs
        return kind

    def result(self) -> dict[str, object]:
        result = self.kind()
        result.update(self.counts())
        return result


def restore_match(record: object) -> Match | None:
    """Deal again and replay the flips. None if the record is damaged or the game over."""
    deck = restore_deck(field(record, "deck"))
    stored = field(record, "settings")
    settings = Settings(stored)
    # No falling back to defaults here: the flips would be replayed on some other deal.
    intact = all([text_in(stored, key) == value for key, value in settings.record().items()])
    if deck is None or text_in(record, "seed") == "" or not intact or not has_list(record, "flips"):
        return None
    match = Match(text_in(record, "seed"), settings, deck)
    for place in list_in(record, "flips"):
        if match.game.flip(as_count(place)) == "ignored":
            return None
    return None if match.game.is_over() else match


def measure(result: object) -> int:
    """What the chart follows: pairs won from the computer, otherwise everyone's attempts."""
    if text_in(result, "players") == "computer":
        return count_in(result, "found")
    return count_in(result, "attempts") + count_in(result, "attempts2")
