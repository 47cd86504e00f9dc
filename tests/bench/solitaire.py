"""Solitaire's dealer and solver, in the real page, on deals from our own seeds."""

from collections import Counter
from statistics import median

from bench.table import heading, row

PATIENCE_MS = 4000
HARD = {"seed": "172", "draw": 3, "deals": "random"}  # The solver runs into its cap on this one.
# Press a button, and wait for a condition or for the patience to run out. A timer that ticks
# meanwhile sees the longest time for which the page did not answer.
PRESS = """
const [button, condition, patience, done] = arguments, isMet = new Function("return " + condition);
const start = performance.now();
let last = start, block = 0;
document.querySelector(button).click();
(function tick() {
    const now = performance.now();
    block = Math.max(block, now - last);
    last = now;
    if (isMet() || now - start > patience) done([now - start, block]); else setTimeout(tick, 0);
})();
"""
DEALT = "document.querySelector('.pile .card')"
JUDGED = "document.querySelector('#advice').dataset.verdict"


def press(page, button, condition, patience=PATIENCE_MS):
    return page.driver.execute_async_script(PRESS, button, condition, patience)


def play(page, draw, deals, count):
    """For each new game: the time to deal and to judge it, the verdict, and the longest block."""
    page.open("solitaire", seed="bench", draw=draw, deals=deals)
    page.still()  # The page's own first frame is timed with its loading.
    games = []
    for _ in range(count):
        dealing, first_block = press(page, "#new-game", DEALT, 20000)
        judging, second_block = press(page, "#hint", JUDGED)
        verdict = page.js(f"return {JUDGED}") or "unknown"
        games.append((dealing, judging, verdict, max(first_block, second_block)))
    return zip(*games, strict=True)


def memory(page):
    usage = page.driver.execute_cdp_cmd("Runtime.getHeapUsage", {})
    return (usage["usedSize"] + usage["backingStorageSize"]) / 1e6


def report_cap(page):
    page.open("solitaire", **HARD)
    page.still()
    for _ in range(3):  # The earlier pages' searches may still lie about.
        page.driver.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
    before = memory(page)
    time, block = press(page, "#hint", JUDGED, 25000)
    heading("A search up to the solver's cap", "Time, ms", "Longest block, ms", "Memory, MB")
    row(page.js(f"return {JUDGED}"), f"{time:.0f}", f"{block:.0f}", f"{memory(page) - before:.0f}")


def report(page, rounds):
    """200 deals of each kind at the usual 18 rounds."""
    count = max(10, rounds * 200 // 18)
    fake_clock, page.fake_clock = page.fake_clock, False
    report_cap(page)  # First, or the freeing of another long search would hide its memory.
    heading(
        f"Solitaire, {count} deals",
        "Deal, ms: median, worst",
        "Hint, ms: median, worst",
        "Win, lost, undecided in 4 s",
        "Longest block of a game, ms: median, worst",
    )
    for deals in ["winnable", "random"]:
        for draw in [1, 3]:
            dealing, judging, verdicts, blocks = play(page, draw, deals, count)
            found = Counter(verdicts)
            outcomes = f"{found['win']}, {found['lost']}, {found['unknown']}"
            row(f"Draw {draw}, {deals}", spread(dealing), spread(judging), outcomes, spread(blocks))
    page.fake_clock = fake_clock


def spread(values):
    return f"{median(values):.0f}, {max(values):.0f}"
