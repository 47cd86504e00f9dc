"""A game's ui/extra.py, loaded when it is needed. New code calls load_later."""

from games.web.later import load_later

HANDED: list[object] = []


async def load_extra(game: str) -> object:
    """What the extra's `start` hands over. Callers go on in the order in which they came."""
    await load_later(f"games.{game}.ui.extra")
    if len(HANDED) == 0:
        raise ValueError(f"games.{game}.ui.extra did not load")
    return HANDED[0]


def hand_over(value: object) -> None:
    HANDED.append(value)
