"""Code that a first game doesn't need, loaded when it is first asked for."""

from typing import Any

from games.web.later import STARTED, load_and_start


async def load_later(module: str) -> Any:
    """What the module's `start` returns, or None if it can't be loaded this time.

    Write the name out in the call: that is how the builder finds it. The module starts once, and
    callers go on in the order in which they came.
    """
    if module not in STARTED:
        STARTED[module] = load_and_start(module)
    return await STARTED[module]


def is_started(module: str) -> bool:
    return module in STARTED
