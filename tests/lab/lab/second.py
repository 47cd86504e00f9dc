from games.lab.both import note
from games.web.later import load_later


async def start() -> str:
    third = await load_later("games.lab.third")
    return f"{note('second')}, {third}"
