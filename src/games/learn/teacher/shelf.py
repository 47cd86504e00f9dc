"""The decks of this device, as codes name them."""

from collections.abc import Callable

from games.decks.card.letters import Normalize
from games.decks.deck import Deck
from games.learn.keys import tag_of
from games.learn.teacher.code import Report
from games.learn.versions import Versions
from games.records import Store


class Shelf:
    """The decks of this device. `ids` has the id here for each that they are known by."""

    def __init__(
        self,
        store: Store,
        ids: dict[str, str],
        find: Callable[[str], Deck | None],
        normalize: Normalize,
    ) -> None:
        self.store = store
        self.ids = ids
        self.find = find
        self.normalize = normalize
        self.tags: dict[str, str] = {}
        self.read: dict[str, Versions | None] = {}

    def versions(self, id: str) -> Versions | None:
        if id not in self.read:
            deck = self.find(id)
            self.read[id] = None if deck is None else Versions(self.store, deck, self.normalize)
        return self.read[id]

    def deck_of(self, report: Report) -> Versions | None:
        """A deck with no version came with no id, or the code is of format 1. Then only exactly
        the same words tell, and the first of `ids` is preferred."""
        self.tags = self.tags or {tag_of(id): self.ids[id] for id in list(self.ids)[::-1]}
        if report.deck in self.tags:
            return self.versions(self.tags[report.deck])
        for id in self.ids.values() if report.version == 0 else []:
            versions = self.versions(id)
            if versions is not None and len(versions.keys(report.edition)) > 0:
                return versions
        return None
