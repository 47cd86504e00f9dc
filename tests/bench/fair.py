"""Solitaire's fair player and its levels. No weight or limit was tuned on these seeds."""

import tempfile
from math import sqrt
from pathlib import Path
from statistics import median

from bench.solitaire import DEALT, JUDGED, press
from bench.table import heading, row
from games.solitaire.fair.planning import WIDTH
from games.solitaire.rules import Klondike
from parlour.compile import compile_program
from parlour.compile.source import needed_by, read_modules
from parlour.site.bundle import classic
from support.klondike import casual_win
from support.project import ROOT

ENTRY = "players.entry"
LEVELS = ["easy", "medium", "hard"]
PLAY = """const [seeds, draw, deals, width] = arguments;
return seeds.map(seed => {
    const start = performance.now(), deal = players.dealt(seed, draw, deals);
    const dealt = performance.now(), isWon = width > 0 && players.wins(deal, draw, width);
    return [dealt - start, performance.now() - dealt, isWon, deal];
})"""


def load_players(page):
    files = read_modules(ROOT / "src" / "games", Path(__file__).with_name("players"))
    with tempfile.TemporaryDirectory() as folder:
        code = classic(compile_program(needed_by([ENTRY], files)), ENTRY)
        Path(folder, "players.js").write_text(code, "utf-8")
        Path(folder, "a.html").write_text(
            '<meta charset="utf-8"><script src="players.js"></script>'
        )
        page.driver.get(Path(folder, "a.html").as_uri())


def play(page, count, draw, deals, width):
    """The times of dealing and of playing, whether it won, and the deal, for each game."""
    seeds = [f"report-{number}" for number in range(count)]
    batches = [seeds[first : first + 20] for first in range(0, count, 20)]
    games = [game for batch in batches for game in page.js(PLAY, batch, draw, deals, width)]
    return zip(*games, strict=True)


def share(wins):
    """With Wilson's 95% interval."""
    count, part, z = len(wins), sum(wins) / len(wins), 1.96
    middle = (part + z * z / (2 * count)) / (1 + z * z / count)
    reach = z * sqrt(part * (1 - part) / count + z * z / (4 * count**2)) / (1 + z * z / count)
    return f"{part:.1%} ({middle - reach:.1%} to {middle + reach:.1%})"


def hint_time(page, hints, count):
    page.open("solitaire", seed="bench", draw=3, deals="random", hints=hints)
    times = []
    for _ in range(count):
        press(page, "#new-game", DEALT)
        times.append(press(page, "#hint", JUDGED))
    return median(time for time, _ in times), max(block for _, block in times)


def report(page, rounds):
    """At the usual 18 rounds: 2,000 deals at draw three, 1,000 at draw one, 200 of each level."""
    count = max(500, rounds * 1000 // 18)
    load_players(page)
    heading("The fair player, with no undo", "Games", "Won, with a 95% interval", "Mean game, ms")
    for draw, games in [(3, 2 * count), (1, count)]:
        _, playing, wins, _ = play(page, games, draw, "random", WIDTH)
        row(f"Draw {draw}, random", str(games), share(wins), f"{sum(playing) / games:.0f}")
    players = ["Won by a hasty player", "By the fair player at width 1"]
    heading("Level", *players, "Median deal, ms", "Against winnable")
    for draw in [1, 3]:
        usual = median(next(play(page, count // 5, draw, "winnable", 0)))
        for level in LEVELS:
            dealing, _, wins, deals = play(page, count // 5, draw, level, 1)
            time = median(dealing)
            hasty = share([casual_win(Klondike(deal, draw)) for deal in deals])
            row(f"Draw {draw}, {level}", hasty, share(wins), f"{time:.1f}", f"{time / usual:.1f}")
    fake_clock, page.fake_clock = page.fake_clock, False
    heading("The first hint of a deal", "Median, ms", "Ratio", "Longest block, ms")
    times = {hints: hint_time(page, hints, count // 20) for hints in ["all", "fair"]}
    for hints, (time, block) in times.items():
        row(hints, f"{time:.0f}", f"{time / times['all'][0]:.1f}", f"{block:.0f}")
    page.fake_clock = fake_clock
