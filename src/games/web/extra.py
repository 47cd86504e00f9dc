"""A game's ui/extra.py, loaded when it is needed. New code calls load_later."""

from games.web.browser import Handler, construct, window
from games.web.later import is_started, load_later

LOADING: list[object] = []
WAITING: list[Handler] = []


async def load_extra(game: str) -> object:
    """What the extra's `start` hands over. Callers go on in the order in which they came."""
    if len(LOADING) == 0:
        LOADING.append(construct(window.Promise, lambda resolve, reject: WAITING.append(resolve)))
    module = f"games.{game}.ui.extra"
    await load_later(module)
    if not is_started(module):
        raise ValueError(f"{module} did not load")
    return await LOADING[0]  # type: ignore[misc]


def hand_over(value: object) -> None:
    WAITING.pop()(value)  # type: ignore[arg-type]
