"""A game of Memory with its settings, its deck and its computer player, and its stored records."""

from games.chance import Chance
from games.fields import as_count, count_in, field, has_list, list_in, text_in
from games.memory.decks import Deck, restore_deck
from games.memory.opponent import LEVELS, choose
from games.memory.rules import FEWEST_PAIRS, MOST_PAIRS, Game, Player
from games.typed import one_of

PLAYERS = ["1", "2", "computer"]
PAIRS = [str(count) for count in range(FEWEST_PAIRS, MOST_PAIRS + 1)]
RESULT_TEXTS = ["players", "level", "deck"]
RESULT_COUNTS = ["pairs", "found", "attempts", "forgot", "unlucky", "found2", "attempts2"]


class Settings:
    def __init__(self, record: object) -> None:
        """From a link, a form or a save. Whatever makes no sense falls back to its default."""
        self.players = one_of(text_in(record, "players"), PLAYERS, "1")
        self.pairs = int(one_of(text_in(record, "pairs"), PAIRS, "10"))
        self.level = one_of(text_in(record, "level"), LEVELS, "medium")

    def record(self) -> dict[str, str]:
        return {"players": self.players, "pairs": str(self.pairs), "level": self.level}


class Match:
    def __init__(self, seed: str, settings: Settings, deck: Deck) -> None:
        self.seed = seed
        self.settings = settings
        self.deck = deck
        self.pairs = min(settings.pairs, deck.size())
        self.game = Game(Chance(seed), self.pairs, deck.size(), 1 if settings.players == "1" else 2)

    def is_computer(self, seat: int) -> bool:
        return self.settings.players == "computer" and seat == 1

    def computer_to_move(self) -> bool:
        return self.is_computer(self.game.turn) and not self.game.is_over()

    def computer_choice(self) -> int:
        # Everything comes from the flips so far, so a resumed game has the same opponent.
        chance = Chance(f"{self.seed}/computer/{len(self.game.flips)}")
        return choose(self.settings.level, self.game.shown(), self.game.states, chance)

    def record(self) -> dict[str, object]:
        return {
            "seed": self.seed,
            "settings": self.settings.record(),
            "deck": self.deck.record(),
            "flips": self.game.flips,
        }

    def kind(self) -> dict[str, object]:
        """What two results must share to be comparable."""
        return {
            "players": self.settings.players,
            "level": self.settings.level if self.is_computer(1) else "",
            "deck": self.deck.title,
            "pairs": self.pairs,
        }

    def result(self) -> dict[str, object]:
        first = self.game.players[0]
        second = self.game.players[1] if len(self.game.players) > 1 else Player()
        result = self.kind()
        result["found"] = first.pairs
        result["attempts"] = first.attempts
        result["forgot"] = first.forgot
        result["unlucky"] = first.unlucky
        result["found2"] = second.pairs
        result["attempts2"] = second.attempts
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
