"""Code that a first game doesn't need, loaded when it is first asked for."""

from collections.abc import Awaitable
from typing import Any

from games.web.browser import construct, window
from games.web.site import site

STARTED: dict[str, Awaitable[object]] = {}


async def load_later(module: str) -> Any:
    """What the module's `start` returns, or None if it can't be loaded this time.

    Write the name out in the call: that is how the builder finds it. The module starts once, and
    callers go on in the order in which they came.
    """
    if module not in STARTED:
        STARTED[module] = load_and_start(module)
    return await STARTED[module]


async def first_paint() -> None:
    """The second frame starts once the first is painted."""

    def listen(resolve: Any, reject: object) -> None:
        window.requestAnimationFrame(lambda time: window.requestAnimationFrame(resolve))

    await construct(window.Promise, listen)


def is_started(module: str) -> bool:
    return module in STARTED


async def load_and_start(module: str) -> object:
    try:
        start = await site.loadPart(module)
    except:
        del STARTED[module]
        return None
    return start()
