"""Parlour beside plain JavaScript and WinBox, in one run of Chromium: `python build.py bench`."""

import argparse
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[2]
sys.path[:0] = [str(ROOT / "src"), str(ROOT / "tests")]

from bench import leaks, rivals, timings  # noqa: E402
from bench.table import heading, row  # noqa: E402
from support.engines import browser  # noqa: E402
from support.page import Page  # noqa: E402
from support.project import packed_size, page_names  # noqa: E402

SITE = ROOT / "site"
PAGES = page_names()
# A label, the work, its argument, and whether WinBox takes part.
RACES = [
    *[(f"Load {name}.html", timings.load, name, False) for name in PAGES],
    *[(f"Slow phone, cold: {name}.html", timings.cold_visit, name, False) for name in PAGES],
    ("Shuffle 1,000 cards", timings.shuffle, 1000, False),
    ("Shuffle 10,000 cards", timings.shuffle, 10000, False),
    ("Open 200 windows", timings.open_windows, 200, True),
    ("Breed 100 windows by closing", timings.breed_windows, 100, False),
    ("Breed 1,000 windows by closing", timings.breed_windows, 1000, False),
    ("Drag among 200 windows, 100 moves", timings.drag, 100, True),
]


def race(pages, work, argument, rounds):
    """The median time of each page. They take turns to go first, and one round only warms up."""
    times = [[] for _ in pages]
    for turn in range(rounds + 1):
        for place in range(len(pages)):
            which = (turn + place) % len(pages)
            times[which].append(work(pages[which], argument))
    return [median(samples[1:]) for samples in times]


def report_races(pages, rounds, only):
    chosen = [entry for entry in RACES if only.lower() in entry[0].lower()]
    if chosen:
        heading("Work", "Parlour, ms", "Plain JavaScript, ms", "Ratio", "WinBox, ms", "Ratio")
    for label, work, argument, with_winbox in chosen:
        ours, *others = race(pages if with_winbox else pages[:2], work, argument, rounds)
        cells = [cell for time in others for cell in (f"{time:.0f}", f"{ours / time:.2f}")]
        row(label, f"{ours:.0f}", *cells, *([] if with_winbox else ["", ""]))


def report_computer(page):
    """Three games, each played three times. A move's time is the median of its three."""
    times = []
    for seed in "abc":
        times += map(
            median, zip(*(timings.computer_moves(page, seed) for _ in range(3)), strict=True)
        )
    heading("The computer at 20 pairs", "Median, ms", "Slowest, ms")
    row(f"{len(times)} moves", f"{median(times):.1f}", f"{max(times):.1f}")


def report_leaks(page):
    heading("At the start, then after each of three rounds", "Nodes", "Listeners", "Heap, KB")
    for label, play in leaks.PLAY.items():
        columns = zip(*leaks.levels(page, *play), strict=True)
        row(label, *(", ".join(f"{value:.0f}" for value in column) for column in columns))


def report_sizes():
    heading("Page", "HTML + CSS + JS, gzipped, KB")
    for name in PAGES:
        row(f"{name}.html", f"{packed_size(SITE, name) / 1000:.1f}")


def report_areas(page, rounds, only):
    """Any module here that has a `report(page, rounds)`."""
    for path in sorted(Path(__file__).parent.glob("[a-z]*.py")):
        area = import_module(f"bench.{path.stem}")
        if hasattr(area, "report") and only.lower() in path.stem:
            page.resize(1280, 900)
            area.report(page, rounds)


def main():
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("--rounds", type=int, default=18, help="timings of each (default: 18)")
    parser.add_argument(
        "--only", default="", metavar="TEXT", help="only the races or areas named so"
    )
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")
    with tempfile.TemporaryDirectory() as scratch, browser("chromium") as driver:
        plain = rivals.plain(SITE, Path(scratch, "plain"))
        winbox = rivals.winbox(SITE, Path(scratch, "winbox"))
        pages = [Page(driver, "chromium", site) for site in (SITE, plain, winbox)]
        pages[0].resize(1280, 900)
        watch = {"source": timings.LOAD_WATCH}
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", watch)
        driver.execute_cdp_cmd("Performance.enable", {"timeDomain": "threadTicks"})
        print(f"Chromium {driver.capabilities['browserVersion']}, medians of {options.rounds}")
        report_races(pages, options.rounds, options.only)
        if options.only.lower() in "computer":
            report_computer(pages[0])
        report_areas(pages[0], options.rounds, options.only)
        if options.only == "":
            report_leaks(pages[0])
            report_sizes()
        pages[0].collect_errors()
        errors = [error for page in pages for error in page.errors]
    return "\n".join(errors) or 0


if __name__ == "__main__":
    sys.exit(main())
