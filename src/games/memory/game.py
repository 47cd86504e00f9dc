"""Memory as the mid-end sees it: its settings, its measures and its older records."""

from collections.abc import Callable

from games.decks.deck import read_format_1
from games.fields import field, text_in
from games.game import Game
from games.measure import Measure, Scoring
from games.memory.dealing import replayed
from games.memory.dealt import draw_cards
from games.memory.opponent import LEVELS
from games.memory.round import SEATINGS
from games.memory.rules import FEWEST_PAIRS, MOST_PAIRS, MOST_SEATS
from games.memory.scoring import COUNTS, TEXTS
from games.play import PLAYED, SEEN, Play
from games.results.result import Result
from games.settings import SWITCH, Setting

BOARD_SIZES = [str(count) for count in range(FEWEST_PAIRS, MOST_PAIRS + 1)]
PICTURED_SIZES = [3, 6, 10, 15, 21, 30]  # A child climbs by these. Each fills a rectangle.
# For each seat: who has it, its guest's animal, a name being typed, and its name in format 2.
SEAT_KEYS = ["person", "face", "typed", "name"]


def memory(lay: Callable[[Play], bool], is_alike: Callable[[Result], bool]) -> Game:
    settings = [
        Setting("players", SEATINGS, "1"),
        Setting("pairs", BOARD_SIZES, "10"),
        Setting("level", LEVELS, "medium"),
        Setting("deck", [], "", False),
    ]
    scoring = Scoring(TEXTS, COUNTS, measure_for, lambda result, chosen: is_alike(result))
    keys = [f"{kind}-{seat + 1}" for kind in SEAT_KEYS for seat in range(MOST_SEATS)]
    preferences = [Setting(key, [], "", False) for key in keys]
    return Game(
        "memory",
        settings,
        scoring,
        lay,
        preferences + [Setting(key, SWITCH, "off", False) for key in ["numbers", "speech"]],
        parameters=["ready", "first", "cards", "deck"],
        stage=stage,
        keeps_result=True,
        play_migrations=[play_from_1],
        settings_migrations=[settings_from_1],
    )


def stage(play: Play) -> str:
    round = replayed(play)
    return PLAYED if round is not None and round.is_played() else SEEN


def measure_for(chosen: dict[str, str]) -> Measure:
    """Alone, the attempts. In company, one's own pairs."""
    if chosen["players"] != "1":
        return Measure("pairs", lambda result: result.counts["found"], False)
    return Measure("attempts", lambda result: result.counts["attempts"], True)


def settings_from_1(record: object) -> dict[str, object]:
    flat = {key: field(field(record, "settings"), key) for key in ["players", "pairs", "level"]}
    flat["deck"] = field(record, "deck")
    return flat


def play_from_1(record: object) -> dict[str, object]:
    """Format 1 holds the whole deck, and leaves the rest to the seed."""
    deck = read_format_1(field(record, "deck"))
    stored = field(record, "settings")
    chosen = {key: text_in(stored, key) for key in ["players", "pairs", "level"]}
    if deck is None or chosen["pairs"] not in BOARD_SIZES:
        return {}
    chosen["deck"] = deck.id
    dealt = draw_cards(text_in(record, "seed"), deck, int(chosen["pairs"]), "")
    return {
        "seed": field(record, "seed"),
        "settings": chosen,
        "moves": field(record, "flips"),
        "setup": {"hand": dealt.record(), "starter": 0},
        "link": field(record, "link"),
    }
