"""A page of the site in the browser, used as a player would use it."""

import json
import time
from contextlib import contextmanager
from urllib.parse import urlencode

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import alert_is_present

# Replaces the page's timers. `advance(ms)` runs those that fall due, in order.
CLOCK = """
let now = 0, last = 1e6;
const due = new Map(), realClear = clearTimeout.bind(window);
window.realTimeout = setTimeout.bind(window);
window.setTimeout = (action, ms) => (due.set(++last, [now + (ms || 0), action]), last);
window.clearTimeout = handle => due.delete(handle) || realClear(handle);
window.advance = ms => {
    const end = now + ms;
    for (;;) {
        const next = [...due].filter(d => d[1][0] <= end).sort((a, b) => a[1][0] - b[1][0])[0];
        if (!next) break;
        due.delete(next[0]);
        now = next[1][0];
        next[1][1]();
    }
    now = end;
};
"""
# Notes every error, and everything put into the live region.
WATCH = """
window.errors = [];
addEventListener("error", e => errors.push(e.message || "failed: " + e.target.src), true);
addEventListener("unhandledrejection", e => errors.push(String(e.reason)));
window.thrown = [];
for (const kind of ["error", "unhandledrejection"])
    addEventListener(kind, e => thrown.push(e.error ?? e.reason));
window.heard = [];
const region = document.getElementById("announcer");
if (region) new MutationObserver(changes => {
    for (const change of changes) for (const node of change.addedNodes)
        if (node.textContent) heard.push(node.textContent);
}).observe(region, {childList: true});
"""
# Takes the errors, and their traces. The notice holds the first, which may be from before WATCH.
TAKE_ERRORS = """
const notice = document.querySelector("#cannot-start") ?? {};
const all = new Set([notice.cause, ...(window.thrown || []).splice(0)]);
delete notice.cause;
const trace = error => error?.stack ? [[String(error), error.stack], ...trace(error.cause)] : [];
return [(window.errors || []).splice(0), [...all].map(trace).filter(each => each.length)];
"""
# The progress panel comes just after the game is playable.
READY = """if (!document.documentElement.hasAttribute("data-ready") || window.errors
    || document.querySelector("#best:empty ~ #progress-notice:empty")) return false;"""
FORGET = """
const done = arguments[0];
addEventListener("pagehide", () => { try { localStorage.clear(); } catch {} });
try {
    localStorage.clear();
    sessionStorage.clear();
    const request = indexedDB.deleteDatabase("parlour.memory");
    request.onsuccess = request.onerror = request.onblocked = () => done();
} catch { done(); }
"""


class Page:
    made = []  # By the test that is running, so that its report can show their traces.

    def __init__(self, driver, engine, site):
        Page.made.append(self)
        self.driver = driver
        self.engine = engine
        self.site = site
        self.visited = set()
        self.errors = []
        self.traces = []
        self.fake_clock = True

    def open(self, name, fragment="", **query):
        address = (self.site / f"{name}.html").as_uri()
        self.visited.add(address)
        self.go(address + ("?" + urlencode(query) if query else "") + fragment)

    def open_after(self, script, name, **query):
        """Open a copy of the page in which `script` runs before the game does."""
        html = (self.site / f"{name}.html").read_text("utf-8")
        html = html.replace("<script ", f"<script>{script}</script><script ")
        (self.site / f"prepared-{name}.html").write_text(html, "utf-8")
        self.open(f"prepared-{name}", **query)

    @contextmanager
    def starting_with(self, source):
        """Pages that load meanwhile run this script first. It needs the DevTools protocol."""
        devtools = self.driver.execute_cdp_cmd
        script = devtools("Page.addScriptToEvaluateOnNewDocument", {"source": source})
        try:
            yield
        finally:
            devtools("Page.removeScriptToEvaluateOnNewDocument", script)

    def go(self, address):
        self.collect_errors()
        if "#" in address or self.driver.current_url.split("#")[0] == address:
            self.driver.get("about:blank")  # Or it would count as a reload, or load nothing.
        self.driver.get(address)
        self.settle()

    def reload(self):
        self.collect_errors()
        self.driver.refresh()
        self.settle()

    def settle(self):
        clock = CLOCK if self.fake_clock else ""
        self.wait(lambda: self.js(f"{READY} {WATCH} {clock} return true"))

    def collect_errors(self):
        errors, traces = self.js(TAKE_ERRORS)
        self.errors += errors
        self.traces += traces
        if self.engine == "chromium":
            self.errors += [entry["message"] for entry in self.driver.get_log("browser")]

    def leave_host(self):
        """Or the next test's resizing would make the page ask a stopped server for pictures."""
        if self.driver.current_url.startswith("http"):
            self.js("localStorage.clear()")  # A later server may get the same port.
            self.driver.get("about:blank")

    def forget(self):
        """Empty the storage. Chromium keeps one for all files, and the others one for each."""
        self.leave_host()
        here = self.driver.current_url.split("?")[0].split("#")[0]
        addresses = sorted(self.visited, key=lambda address: address != here)
        for address in addresses[:1] if self.engine == "chromium" else addresses:
            if address != here:
                self.driver.get(address)
            self.driver.execute_async_script(FORGET)

    def resize(self, width, height):
        if self.viewport() == [width, height]:
            return
        if self.engine == "chromium":
            metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        elif self.engine == "firefox":
            self.driver.browsing_context.set_viewport(
                context=self.driver.current_window_handle,
                viewport={"width": width, "height": height},
            )
        else:
            outer = self.driver.get_window_size()
            across, down = self.viewport()
            self.driver.set_window_size(
                width + outer["width"] - across, height + outer["height"] - down
            )
        self.wait(lambda: self.viewport() == [width, height])
        self.frame()

    def viewport(self):
        return self.js("return [innerWidth, innerHeight]")

    # Waiting

    def wait(self, condition, seconds=10):
        deadline = time.monotonic() + seconds
        while not (value := condition()):
            assert time.monotonic() < deadline, "the page never got there"
            time.sleep(0.02)
        return value

    def frame(self):
        self.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]()))"
        )

    def still(self):
        self.frame()
        self.wait(lambda: self.js("return document.getAnimations().length == 0"))

    def advance(self, milliseconds):
        """Under two minutes at a time: WebKit's driver keeps its script timeout on this clock."""
        self.js("advance(arguments[0])", milliseconds)

    # Looking

    def js(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, target):
        """A target is a selector or an element."""
        if isinstance(target, str):
            return self.driver.find_element(By.CSS_SELECTOR, target)
        return target

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def each(self, selector, expression):
        """The value of a JavaScript expression in `e`, for every match."""
        script = f"return [...document.querySelectorAll(arguments[0])].map(e => {expression})"
        return self.js(script, selector)

    def of(self, target, expression):
        script = "let e = arguments[0]; if (typeof e == 'string') e = document.querySelector(e);"
        return self.js(f"{script} return {expression}", target)

    def text(self, target):
        return self.of(target, "e.textContent.trim()")

    def texts(self, selector):
        return self.each(selector, "e.textContent.trim()")

    def value(self, target):
        return self.of(target, "e.value")

    def shown(self, target):
        return self.of(target, "e.checkVisibility({visibilityProperty: true})")

    def css(self, target, names, pseudo=""):
        """The computed values of the named properties, joined by spaces."""
        read = f"getComputedStyle(e, '{pseudo}').getPropertyValue(name)"
        return self.of(target, f"{names.split()}.map(name => {read}).join(' ')")

    def box(self, target):
        return Rect(self.of(target, "e.getBoundingClientRect().toJSON()"))

    def boxes(self, selector):
        return [Rect(found) for found in self.each(selector, "e.getBoundingClientRect().toJSON()")]

    def focused(self, selector):
        return self.js("return document.activeElement.matches(arguments[0])", selector)

    def at(self, x, y):
        return self.js("return document.elementFromPoint(...arguments)", x, y)

    def overflow(self):
        """How far the page can be scrolled, across and down."""
        return self.of("html", "[e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]")

    def heard(self):
        """The announcements since the last call."""
        return self.js("return heard.splice(0)")

    def stored(self, key):
        return json.loads(self.js("return localStorage.getItem(arguments[0])", key) or "null")

    def store(self, key, value):
        text = value if isinstance(value, str) else json.dumps(value)
        self.js("localStorage.setItem(...arguments)", key, text)

    # Acting, with real input events

    def point(self, target):
        """A target's middle, once it is in view. A pair of numbers stands for itself."""
        if isinstance(target, tuple):
            return round(target[0]), round(target[1])
        x, y = self.of(
            target,
            "(e.scrollIntoView({block: 'nearest', inline: 'nearest'}),"
            "(r => [r.x + r.width / 2, r.y + r.height / 2])(e.getBoundingClientRect()))",
        )
        return round(x), round(y)

    def step(self, step, duration=0):
        if step in ("down", "up", "right-down", "right-up"):
            kind = "pointerDown" if step.endswith("down") else "pointerUp"
            return {"type": kind, "button": 2 if step.startswith("right") else 0}
        if isinstance(step, int):
            return {"type": "pause", "duration": step}
        x, y = self.point(step)
        return {"type": "pointerMove", "x": x, "y": y, "duration": duration}

    def pointers(self, kind, *paths):
        sources = [
            {
                "type": "pointer",
                "id": f"{kind}{number}",
                "parameters": {"pointerType": kind},
                "actions": [self.step(step) for step in path],
            }
            for number, path in enumerate(paths)
        ]
        self.driver.execute("actions", {"actions": sources})

    def mouse(self, *steps):
        """Each step is "down", "up", a pause in milliseconds, or a target to move to."""
        self.pointers("mouse", steps)

    def finger(self, *steps):
        self.pointers("touch", steps)

    def click(self, target):
        self.mouse(target, "down", "up")

    def double_click(self, target):
        self.mouse(target, "down", "up", "down", "up")

    def tap(self, target):
        self.finger(target, "down", "up")
        self.frame()

    def press(self, *keys, holding=None):
        actions = ActionChains(self.driver)
        if holding:
            actions.key_down(holding)
        actions.send_keys(*keys)
        if holding:
            actions.key_up(holding)
        actions.perform()

    def fill(self, target, text):
        """As a paste does it: keys can't type a tab or an emoji."""
        self.point(target)  # WebKit doesn't scroll to what a script gives the focus.
        self.of(target, "(e.focus(), e.select())")
        self.js("document.execCommand('delete')")
        self.js("document.execCommand('insertText', false, arguments[0])", text)
        self.frame()  # The focus may bring up another screen, which moves the next target.

    def choose(self, target, value):
        self.find(f'{target} option[value="{value}"]').click()

    def answer_question(self, target, accept):
        """Click something that asks first, and return its question."""
        self.find(target).click()
        alert = self.wait(lambda: alert_is_present()(self.driver))
        question = alert.text
        alert.accept() if accept else alert.dismiss()
        return question

    def download(self, target):
        """The name and the text of the file that a click makes the page offer."""
        self.js(
            """window.fileName = "";
            URL.createObjectURL = blob => (window.file = blob, "#");
            HTMLAnchorElement.prototype.click = function () { window.fileName = this.download }"""
        )
        self.click(target)
        name = self.wait(lambda: self.js("return fileName"))
        read = "new TextDecoder('utf-8', {ignoreBOM: true}).decode(bytes)"
        return name, self.driver.execute_async_script(
            f"file.arrayBuffer().then(bytes => arguments[0]({read}))"
        )

    def hide_tab(self, meanwhile=0):
        """Headless browsers keep every tab visible, so this says what a real one would."""
        tell = (
            "Object.defineProperty(document, 'hidden', {value: arguments[0], configurable: true});"
            "document.dispatchEvent(new Event('visibilitychange'))"
        )
        self.js(tell, True)
        self.advance(meanwhile)
        self.js(tell, False)


class Rect:
    def __init__(self, found):
        self.left, self.top = found["left"], found["top"]
        self.right, self.bottom = found["right"], found["bottom"]
        self.size = (round(found["width"], 2), round(found["height"], 2))
        self.middle = ((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    def __eq__(self, other):
        return vars(self) == vars(other)

    def __repr__(self):
        return f"Rect({self.left}, {self.top}, {self.size})"

    def overlaps(self, other):
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def within(self, other):
        across = other.left <= self.left and self.right <= other.right
        return across and other.top <= self.top and self.bottom <= other.bottom
