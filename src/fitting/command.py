"""The command's options."""

import argparse
from pathlib import Path

from fitting.players import players
from fitting.rounds import FULL_RUN, fit, source_of

WEIGHTS = Path(__file__).parents[1] / "games" / "solitaire" / "fair" / "weights.py"


def fit_weights(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="build.py fit", description="Fit the weights of Solitaire's fair player."
    )
    parser.add_argument("--seed", default="fit", help="the shipped weights come from the default")
    parser.add_argument("--share", type=float, default=1, help="of a full run's games, such as 0.1")
    parser.add_argument("--to", type=Path, default=WEIGHTS, help="the file to write")
    options = parser.parse_args(arguments)
    weights = {}
    with players() as playing:
        for draw, full in FULL_RUN.items():
            rounds = [(max(1, round(count * options.share)), width) for count, width in full]
            weights[draw] = fit(playing, options.seed, draw, rounds)
    options.to.write_text(source_of(weights), "utf-8", newline="\n")
    print(f"Wrote {options.to}")
    return 0
