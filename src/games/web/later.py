"""Code that a first game doesn't need, loaded when it is first asked for."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

from games.web.address import is_from_disk
from games.web.browser import construct, window
from games.web.site import site

Made = TypeVar("Made")
STARTED: dict[str, Awaitable[object]] = {}


async def load_part(start: Callable[[], Made]) -> Made | None:
    """What a module's `start` returns, or None if the module can't be loaded this time.

    Write `load_part(panel.start)`, and import `panel` under TYPE_CHECKING. The build puts the
    module's name in the function's place, and makes a file of what only that module needs.
    """
    return cast("Made | None", await load_named(cast(str, start)))


async def load_named(module: str) -> object:
    """The module starts once, and callers go on in the order in which they came."""
    if module not in STARTED:
        STARTED[module] = load_and_start(module)
    return await STARTED[module]


async def first_paint() -> None:
    """The second frame starts once the first is painted."""

    def listen(resolve: Any, reject: object) -> None:
        window.requestAnimationFrame(lambda time: window.requestAnimationFrame(resolve))

    await construct(window.Promise, listen)


async def after_first_game() -> None:
    """Even asking a host for more files would delay the first paint on a phone."""
    if not is_from_disk():
        await first_paint()


async def load_and_start(module: str) -> object:
    try:
        start = await site.loadPart(module)
    except:
        del STARTED[module]
        return None
    return start()
