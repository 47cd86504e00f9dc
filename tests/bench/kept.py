"""Opening a page with 1,000 unfinished games and 10,000 results, beside ten of each."""

from statistics import median

from bench import timings
from bench.table import heading, row
from support.play import clear_board, flip, open_memory

# Cards keeps no games, so what it gains is the browser's own reading of the storage.
PAGES = ["memory", "solitaire", "sequence", "index", "cards"]
# Copies of the one real play and the one real result, each play at an address of its own.
MULTIPLY = """const [seeds, plays, results] = arguments;
localStorage.clear();
for (let n = 0; n < plays; n++) {
    const play = {...seeds.play, address: `?seed=${n}`, time: seeds.play.time - n};
    localStorage[`parlour.memory.play.p${n}`] = JSON.stringify(play);
    localStorage[`parlour.memory.latest.${n}@`] = JSON.stringify({format: 1, play: `p${n}`});
}
for (let n = 0; n < results; n++) {
    const result = {...seeds.result, id: `r${n}`, time: seeds.result.time - n * 60000};
    localStorage[`parlour.memory.result.r${n}`] = JSON.stringify(result);
}"""


def real_records(page):
    page.open("index")
    page.js("localStorage.clear()")
    clear_board(page, open_memory(page, pairs=4))
    open_memory(page)
    flip(page, 0, 1)
    records = {key: page.stored(key) for key in page.js("return Object.keys(localStorage)")}
    [play] = [it for key, it in records.items() if ".play." in key and not it["over"]]
    [result] = [it for key, it in records.items() if ".result." in key]
    return {"play": play, "result": result}


def report(page, rounds):
    seeds = real_records(page)
    times = {(name, size): [] for name in PAGES for size in (10, 1000)}
    for _ in range(3):
        for plays, results in [(10, 10), (1000, 10000)]:
            page.open("cards")
            page.js(MULTIPLY, seeds, plays, results)
            for name in PAGES:
                loads = [timings.load(page, name) for _ in range(rounds // 3 + 2)]
                times[name, plays] += loads[1:]
    page.open("cards")
    page.js("localStorage.clear()")
    heading("Open, with Memory's records", "Ten of each, ms", "1,000 and 10,000, ms", "Ratio")
    for name in PAGES:
        few, many = median(times[name, 10]), median(times[name, 1000])
        row(f"{name}.html", f"{few:.0f}", f"{many:.0f}", f"{many / few:.2f}")
