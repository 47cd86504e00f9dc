"""Code that a first game doesn't need, loaded when it is first asked for."""

from collections.abc import Awaitable, Callable
from typing import ParamSpec, TypeVar, cast

from games.web.browser import document
from games.web.dom import element
from games.web.language import say
from games.web.site import site

Given = ParamSpec("Given")
Made = TypeVar("Made")
STARTED: dict[str, Awaitable[object]] = {}


async def load_part(
    start: Callable[Given, Made], *values: Given.args, **none: Given.kwargs
) -> Made | None:
    """What a module's `start` returned, at the first call. If it can't be loaded this time, the
    page says so and this gives None.

    Write `load_part(panel.start)`, and import `panel` under TYPE_CHECKING. The build puts the
    module's name in the function's place, and makes a file of what only that module needs.
    """
    module = cast(str, start)
    if module not in STARTED:
        STARTED[module] = load_and_start(module, list(values))
    return cast("Made | None", await STARTED[module])


async def load_and_start(module: str, values: list[object]) -> object:
    for old in document.querySelectorAll("#part-missing"):
        old.remove()
    try:
        start = await site.loadPart(module)
    except:
        del STARTED[module]
        tell_missing()
        return None
    return start(*values)


def tell_missing() -> None:
    notice = element("p", say("part-missing"))
    notice.id = "part-missing"
    notice.className = "note"
    notice.setAttribute("role", "alert")
    document.body.appendChild(notice)
