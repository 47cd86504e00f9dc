"""Each piece of work that is timed. Each opens its page afresh and returns milliseconds."""

from contextlib import contextmanager

from support.hosting import Host
from support.play import deal, flip, open_memory

# A message posted from an animation frame arrives once that frame has been painted.
PAINTED = """const painted = () => new Promise(resolve => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now());
    channel.port2.postMessage(0);
}));"""
# Runs before each page does.
LOAD_WATCH = f"""{{ {PAINTED}
    window.playable = new Promise(resolve => new MutationObserver(() => resolve(painted()))
        .observe(document, {{subtree: true, attributeFilter: ["data-ready"]}}));
}}"""
DOUBLE_CLICKS = """for (let i = 0; i < count; i++) find("#desktop").dispatchEvent(new MouseEvent(
    "dblclick", {bubbles: true, clientX: 180 + i * 379 % 900, clientY: 140 + i * 233 % 660}));"""


def timed(page, work, count):
    """From the start of `work` to the painted frame. It starts just after a frame, so that no
    part of the time is a wait for the next one, unless the work is shorter than a frame."""
    page.still()
    return page.driver.execute_async_script(
        f"""const [count, done] = arguments, find = query => document.querySelector(query);
        {PAINTED}
        painted().then(start => {{ {work}; painted().then(end => done(end - start)) }})""",
        count,
    )


def metrics(page):
    found = page.driver.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
    return {metric["name"]: metric["value"] for metric in found}


def expect(page, selector, count):
    found = page.js("return document.querySelectorAll(arguments[0]).length", selector)
    assert found == count, f"{found} of {selector}, not {count}"


def load(page, name):
    page.driver.get("about:blank")
    page.open(name)
    return page.driver.execute_async_script("playable.then(arguments[0])")


@contextmanager
def slow_phone(page):
    """A quarter of this processor, on a line of 1.6 Mbit/s with a round trip of 150 ms."""

    def throttle(rate, latency, down, up):
        line = {"latency": latency, "downloadThroughput": down, "uploadThroughput": up}
        page.driver.execute_cdp_cmd("Network.emulateNetworkConditions", {"offline": False, **line})
        page.driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": rate})

    page.driver.execute_cdp_cmd("Network.enable", {})
    page.resize(390, 844)
    throttle(4, 150, 1_600_000 / 8, 750_000 / 8)
    try:
        yield
    finally:
        throttle(1, 0, -1, -1)
        page.driver.execute_cdp_cmd("Network.disable", {})
        page.resize(1280, 900)


def cold_visit(page, name):
    """A new port is a new origin, for which the browser has no cache, worker or saves."""
    page.driver.get("about:blank")
    with Host({"/": page.site}, caching="max-age=600") as host, slow_phone(page):
        # The worker starts once the page is playable, and would still be busy in the next timing.
        host.missing = ["worker.js"]
        page.driver.get(f"{host.address}{name}.html")
        time = page.driver.execute_async_script("playable.then(arguments[0])")
        page.driver.get("about:blank")
    page.collect_errors()
    page.errors = [e for e in page.errors if "favicon.ico" not in e and "the script" not in e]
    return time


def shuffle(page, count):
    page.open("cards")
    time = timed(page, 'find("#count").value = count; find("#shuffle").click()', count)
    expect(page, "#table .card", count)
    return time


def open_windows(page, count):
    page.open("windows")
    before = len(page.all(".window"))
    time = timed(page, DOUBLE_CLICKS, count)
    expect(page, ".window, .winbox", before + count)
    return time


def breed_windows(page, count):
    """Close the newest until there are so many. Each closing must find places for two."""
    page.open("windows")
    work = """for (let i = 2; i < count; i++)
        find("#desktop").lastElementChild.querySelector(".close").click()"""
    time = timed(page, work, count)
    expect(page, ".window", count)
    return time


def drag(page, moves):
    """The main thread's time for real mouse moves, one a frame, among 200 windows."""
    open_windows(page, 200)
    page.still()
    title = ".active .title, .winbox.focus .wb-title"
    x, y = page.box(title).middle

    def mouse(kind, step):
        place = {"x": x + (step if x < 640 else -step), "y": y + (step if y < 450 else -step)}
        event = {"type": kind, "button": "left", "buttons": 1, "clickCount": 1, **place}
        page.driver.execute_cdp_cmd("Input.dispatchMouseEvent", event)

    before = metrics(page)["TaskDuration"]
    mouse("mousePressed", 0)
    for move in range(1, moves + 1):
        mouse("mouseMoved", 2 * move)
    mouse("mouseReleased", 2 * moves)
    page.frame()
    time = 1000 * (metrics(page)["TaskDuration"] - before)
    page.still()
    assert round(abs(page.box(title).middle[0] - x)) == 2 * moves
    return time


def computer_moves(page, seed):
    """Each of the perfect level's moves in a game of 20 pairs: choosing, saving and drawing."""
    settings = {"players": "computer", "pairs": 20, "level": "perfect"}
    open_memory(page, seed, **settings)
    match = deal(seed, **settings)
    times = []
    while not match.table.is_over():
        if match.computer_to_move():
            move = """const start = performance.now(); advance(arguments[0]);
                document.body.offsetHeight; return performance.now() - start"""
            times.append(page.js(move, 1600 if match.table.held < 0 else 1100))
            match.table.flip(match.computer_choice())
        else:
            place = match.table.states.index("down")
            flip(page, place)
            match.table.flip(place)
    expect(page, '.card[data-state="matched"]', 40)
    return times
