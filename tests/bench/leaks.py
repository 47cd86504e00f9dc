"""Whether long play leaves anything behind."""

from bench.timings import metrics

# Each is one step of play, and what brings the page back to where it began.
PLAY = {
    "1,000 shuffles": ("cards", 'click("#shuffle")', ""),
    "1,000 new Memory games": ("memory", 'click(".card"); click("#new-game")', ""),
    "1,000 closings and a restart": (
        "windows",
        'click(".active .close")',
        'click("[data-command=restart]")',
    ),
}


def level(page):
    page.still()
    for _ in range(3):
        page.driver.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
    found = metrics(page)
    return found["Nodes"], found["JSEventListeners"], found["JSHeapUsedSize"] / 1000


def levels(page, name, step, ending):
    """Nodes, listeners and heap in KB: at the start, and after each of three rounds of play.

    The start is after one step, since Memory's first flip fetches all its pictures for good.
    """
    page.open(name)
    found = []
    for steps in (1, 1000, 1000, 1000):
        page.js(
            f"""const click = query => document.querySelector(query).click();
            for (let i = 0; i < {steps}; i++) {{ {step} }} {ending}"""
        )
        found.append(level(page))
    return found
