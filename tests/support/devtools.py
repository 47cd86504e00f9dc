"""A Chromium of its own, over the DevTools protocol. Selenium's hears of no pause."""

import json
import select
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

from parlour.chromium import CHROMIUM_FLAGS
from parlour.tools import find_chromium, is_root

# It reads the protocol from descriptor 3, and answers on 4.
ON_PIPES = ["sh", "-c", 'exec "$@" 3<&0 4>&1 >&2', "sh"]


@contextmanager
def devtools(profile):
    binary = shutil.which("chromium-headless-shell") or find_chromium()
    flags = [*CHROMIUM_FLAGS, f"--user-data-dir={profile}", *["--no-sandbox"] * is_root()]
    command = [*ON_PIPES, binary, *flags]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, bufsize=0, **pipes) as browser:
        yield Tab(browser)


class Tab:
    def __init__(self, browser):
        self.browser, self.numbers, self.session = browser, count(1), {}
        self.unread, self.heard = b"", []
        target = self.ask("Target.createTarget", url="about:blank")
        self.session = self.ask("Target.attachToTarget", flatten=True, **target)

    def ask(self, method, **params):
        number = next(self.numbers)
        message = {"id": number, "method": method, "params": params, **self.session}
        self.browser.stdin.write(json.dumps(message).encode() + b"\0")
        answer = self.take(lambda each: each.get("id") == number)
        assert "result" in answer, answer
        return answer["result"]

    def event(self, method, wanted=lambda params: True):
        return self.take(lambda it: it.get("method") == method and wanted(it["params"]))["params"]

    def take(self, wanted):
        while not (found := next(filter(wanted, self.heard), None)):
            assert select.select([self.browser.stdout], [], [], 20)[0], "the browser never said so"
            more = self.browser.stdout.read(1 << 20)
            assert more, "the browser has ended"
            *whole, self.unread = (self.unread + more).split(b"\0")
            self.heard += map(json.loads, whole)
        self.heard.remove(found)
        return found
