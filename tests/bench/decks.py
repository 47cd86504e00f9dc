"""Many decks must cost about what one does, and a list's reading must grow linearly."""

from statistics import median

from bench.table import heading, row
from bench.timings import PAINTED, expect, load, timed

FILL = """localStorage.clear();
    const decks = [...Array(arguments[0]).keys()].map(d => ({
        id: `${d + 1}`, title: `Deck ${d}`, photos: 0,
        words: [...Array(1000).keys()].map(n => `word ${d} ${n}`)}));
    const store = (key, data) => localStorage.setItem(key, JSON.stringify({...data, format: 1}));
    store("parlour.memory.decks", {decks});
    store("parlour.memory.settings", {settings: {}, deck: "1"})"""
LIST = """[...Array(count).keys()].map(n => `word ${n} – beseda ${n * 7}`).join("\\n")"""
SAVE = f"""const [count, done] = arguments, find = query => document.querySelector(query);
    {PAINTED}
    find("#deck-text").value = {LIST};
    find("#deck-name").value = `New ${{Math.random()}}`;
    painted().then(start => {{
        const end = () => painted().then(end => done(end - start));
        find("#igralnaPlosca").addEventListener("focusin", end, {{once: true}});
        find("#use-deck").click() }})"""


def saving(page, pairs):
    page.click("#deck-text")
    page.wait(lambda: page.text("#deck-swap"))
    page.still()
    return page.driver.execute_async_script(SAVE, pairs)


def with_decks(page, count):
    page.open("memory")
    page.js(FILL, count)
    page.open("memory")  # This one moves the decks out of the first release's list.
    times = [load(page, "memory"), timed(page, 'find("#new-game").click()', 0)]
    expect(page, "#decks li", count)
    times.append(saving(page, 500))
    expect(page, "#decks li", count + 1)
    return times


def long_list(page, pairs):
    page.js("localStorage.clear()")
    page.open("memory")
    return saving(page, pairs)


def report(page, rounds):
    runs = [[with_decks(page, count) for count in (1, 100)] for _ in range(rounds)]
    heading("Decks of 500 pairs", "1 deck", "100 decks", "Ratio", "Limit")
    for index, work in enumerate(["Load", "New game", "Save and deal"]):
        one, many = (median(run[side][index] for run in runs) for side in (0, 1))
        row(work, f"{one:.0f} ms", f"{many:.0f} ms", f"{many / one:.2f}", 2)
    lists = [[long_list(page, pairs) for pairs in (500, 5000)] for _ in range(rounds)]
    short, long = (median(run[side] for run in lists) for side in (0, 1))
    heading("A list", "500 pairs", "5,000 pairs", "Ratio", "Limit")
    row("Read, save and deal", f"{short:.0f} ms", f"{long:.0f} ms", f"{long / short:.2f}", 10)
    page.js("localStorage.clear()")
