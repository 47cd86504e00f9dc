"""What seeds and links deal, through released names only, so that any release can run it."""

from games.cards.rules import deal, opening_hand
from games.chance import Chance
from games.memory.decks import Deck, picture_deck
from games.memory.match import Match, Settings
from games.sequence.rules import Run
from games.windows.rules import Shell

SEEDS = ["a", "1", "monday", "314159265358", "žaba 🐎"]
DECKS = {"pictures": picture_deck(), "words": Deck("link", "W", [str(n) for n in range(90)], 0)}


def sequences(seed):
    run = Run(seed, "classic", "standard")
    found = []
    for _ in range(4):
        run.deal()
        run.end_playback()
        run.answer(run.sequence)
        found.append(run.sequence)
    return " ".join(found)


def board(seed, deck, pairs, level):
    """The cards, and the computer's first choices against itself."""
    settings = Settings({"players": "computer", "pairs": str(pairs), "level": level})
    match = Match(seed, settings, DECKS[deck])
    while len(match.game.flips) < 24 and not match.game.is_over():
        match.game.flip(match.computer_choice())
    return f"{match.game.cards} {match.game.flips}"


def deals():
    found = {}
    for seed in SEEDS:
        chance = Chance(seed)
        found[f"cards {seed}"] = f"{opening_hand(chance)} {deal(chance, 10)}"
        found[f"sequence {seed}"] = sequences(seed)
        windows = Shell(Chance(seed), 1280, 856).windows
        found[f"windows {seed}"] = str([(window.box.x, window.box.y) for window in windows])
        for deck in DECKS:
            for pairs, level in [(3, "easy"), (10, "hard"), (20, "perfect")]:
                found[f"memory {seed} {deck} {pairs}"] = board(seed, deck, pairs, level)
    return found
