"""A game's ui/extra.py, loaded when it is needed."""

from games.web.browser import Handler, construct, window
from games.web.later import STARTED, load_named

PARTS: list[str] = []  # The build lists every game's ui/extra.py here.
LOADING: list[object] = []
WAITING: list[Handler] = []


async def load_extra(game: str) -> object:
    """What the extra's `start` hands over. Callers go on in the order in which they came."""
    if len(LOADING) == 0:
        LOADING.append(construct(window.Promise, lambda resolve, reject: WAITING.append(resolve)))
    module = f"games.{game}.ui.extra"
    if module in PARTS:
        await load_named(module)
    if module not in STARTED:
        raise ValueError(f"{module} did not load")
    return await LOADING[0]  # type: ignore[misc]


def hand_over(value: object) -> None:
    WAITING.pop()(value)  # type: ignore[arg-type]
