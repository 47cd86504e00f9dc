"""The decks as the backup panel sees them. The work is in a part that loads when it is needed."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from games.web.later import load_later

if TYPE_CHECKING:
    from games.decks.ui.export.backup import DeckBackup
    from games.decks.ui.own_decks import OwnDecks


class DeckBelongings:
    def __init__(self, load_own: Callable[[], Awaitable[OwnDecks | None]]) -> None:
        self.load_own = load_own

    async def load(self) -> DeckBackup | None:
        own = await self.load_own()
        kind = await load_later("games.decks.ui.export.backup")
        return None if own is None or kind is None else kind(own)

    async def pack(self) -> object:
        backup = await self.load()
        return None if backup is None else await backup.pack()

    async def check(self, packed: object) -> str:
        backup = await self.load()
        return "bad" if backup is None else backup.check(packed)

    async def merge(self, packed: object) -> int:
        backup = await self.load()
        return -1 if backup is None else await backup.merge(packed)
