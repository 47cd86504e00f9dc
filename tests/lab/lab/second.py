from typing import TYPE_CHECKING

from games.lab.both import note
from games.web.later import load_part

if TYPE_CHECKING:
    from games.lab import third


async def start() -> str:
    more = await load_part(third.start)
    return f"{note('second')}, {more}"
