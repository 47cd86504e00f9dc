"""Laying out 1,000 windows, beside opening them."""

from statistics import median

from bench.table import heading, row
from bench.timings import open_windows, timed


def report(page, rounds):
    times = {"open": [], "tile": [], "cascade": []}
    for _ in range(min(rounds, 5)):
        times["open"].append(open_windows(page, 998))
        for layout in ("tile", "cascade"):
            times[layout].append(timed(page, f'find("[data-command={layout}]").click()', 0))
    heading("1,000 windows", "Parlour, ms", "Ratio to opening them")
    for work, samples in times.items():
        row(
            work.title(), f"{median(samples):.0f}", f"{median(samples) / median(times['open']):.2f}"
        )
