"""Memory's computer levels against one another: `python -m tests.tournament`."""

import argparse
import sys
from pathlib import Path
from statistics import mean, stdev

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[1] / "src"))

from games.chance import Chance
from games.memory.opponent import choose_card
from games.memory.rules import FEWEST_PAIRS, MOST_PAIRS, Table, shuffled

MATCHES = [("medium", "easy"), ("hard", "medium"), ("perfect", "hard"), ("perfect", "bold")]


def move(player, game, chance):
    """A player is a level, or "bold": a perfect memory that never turns a card for safety."""
    level = "perfect" if player == "bold" else player
    place = choose_card(level, game.shown(), game.states, game.unfound.has, chance)
    if player == "bold" and game.held >= 0 and place in game.flips:
        if game.look_at(place) != game.look_at(game.held):
            return chance.choice([at for at in range(len(game.cards)) if at not in game.flips])
    return place


def play(player, rival, pairs, number):
    """The player's lead in pairs in one game. The player starts the even-numbered games."""
    chance = Chance(f"tournament/{number}")
    shuffled(chance, pairs)  # As in any deal, the pairs are drawn before the places.
    game = Table(shuffled(chance, 2 * pairs), [card // 2 for card in range(2 * pairs)], 2, 0)
    seat = number % 2
    while not game.is_over():
        game.flip(move(player if game.turn == seat else rival, game, chance))
    return game.players[seat].pairs - game.players[1 - seat].pairs


def row(player, rival, pairs, games):
    leads = [play(player, rival, pairs, number) for number in range(games)]
    won = mean(lead > 0 for lead in leads)
    drawn = mean(lead == 0 for lead in leads)
    margin = 1.96 * stdev(leads) / games**0.5
    return (
        f"| {pairs} | {player} | {rival} | {won:.0%} | {drawn:.0%} | {1 - won - drawn:.0%} "
        f"| {mean(leads):+.2f} ± {margin:.2f} |"
    )


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="for each row (default: 4000)")
    sizes = range(FEWEST_PAIRS, MOST_PAIRS + 1)
    parser.add_argument(
        "--pairs", type=int, nargs="+", choices=sizes, default=[10, 20], metavar="N"
    )
    options = parser.parse_args(arguments)
    if options.games < 2:
        parser.error("--games must be at least 2")
    print("| Pairs | Player | Against | Won | Drawn | Lost | Mean lead in pairs |")
    print("|---|---|---|---|---|---|---|")
    for pairs in options.pairs:
        for player, rival in MATCHES:
            print(row(player, rival, pairs, options.games), flush=True)


if __name__ == "__main__":
    main()
