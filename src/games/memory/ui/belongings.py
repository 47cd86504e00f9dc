"""The decks as the backup panel sees them. The work is in a part that loads when it is needed."""

from games.memory.ui.own_decks import OwnDecks
from games.web.later import load_later


class DeckBelongings:
    def __init__(self, own: OwnDecks) -> None:
        self.own = own

    async def pack(self) -> object:
        backup = await load_later("games.memory.ui.travel.backup")
        return None if backup is None else await backup(self.own).pack()

    async def check(self, packed: object) -> str:
        backup = await load_later("games.memory.ui.travel.backup")
        return "bad" if backup is None else str(backup(self.own).check(packed))

    async def merge(self, packed: object) -> int:
        backup = await load_later("games.memory.ui.travel.backup")
        added: int = await backup(self.own).merge(packed)
        return added
