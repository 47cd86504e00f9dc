"""The decks' share of a backup: a list of what deck files hold."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.decks.ui.own_decks import OwnDecks

from games.decks.file import read_bundle, why_unread
from games.decks.ui.storing import bundle_of, place_for, put


def start() -> type[DeckBackup]:
    return DeckBackup


class DeckBackup:
    def __init__(self, own: OwnDecks) -> None:
        self.own = own

    async def pack(self) -> object:
        """Also decks that the storage has refused. Not those that are past playing."""
        records = []
        self.own.follow_other_tabs()
        for label in self.own.labels():
            deck = self.own.find(label.id) if label.id != self.own.given else None
            bundle = await bundle_of(self.own, deck)
            if deck is not None and bundle is None:
                return None
            if bundle is not None and bundle.is_whole():
                records.append(bundle.record())
        return records

    def check(self, packed: object) -> str:
        if not isinstance(packed, list):
            return "bad"
        causes = [why_unread(record) for record in packed if read_bundle(record) is None]
        return "newer" if "deck-newer" in causes else "bad" if len(causes) > 0 else ""

    async def merge(self, packed: object) -> int:
        """A deck that has been edited since comes back beside its new self."""
        added = []
        is_full = False
        for record in packed if isinstance(packed, list) else []:
            bundle = read_bundle(record)
            if bundle is not None and await place_for(self.own, bundle):
                if await put(self.own, bundle):
                    added.append(bundle.deck.id)
                else:
                    is_full = True
        self.own.tell(added)
        return -1 if is_full else len(added)
