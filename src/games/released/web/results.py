"""The ledger as flat records, for a page that doesn't use the mid-end."""

from games.released.history import is_whole
from games.results import Ledger, Result, from_flat, read_result
from games.web.address import random_text
from games.web.browser import window
from games.web.storage import local_store


class Results:
    def __init__(self, game: str, texts: list[str], counts: list[str]) -> None:
        self.ledger = Ledger(local_store(), game, [], [])
        self.game = game
        self.key = self.ledger.list_key
        self.texts = texts
        self.counts = counts
        self.unsaved: list[object] = []

    def rows(self) -> list[object]:
        return [flat(result) for result in self.ledger.results()]

    def whole(self) -> list[object]:
        return [row for row in self.rows() if is_whole(row, self.texts, self.counts)]

    def add(self, result: dict[str, object]) -> bool:
        result["time"] = window.Date.now()
        typed = read_result(from_flat(result))
        if typed is None:
            return False
        # The ledger orders the results of one millisecond by id.
        number = 1000000 + len(self.ledger.store.keys_under(self.ledger.prefix))
        typed.id = f"{number}-{random_text()}"
        kept = self.ledger.add(typed)
        self.unsaved = [flat(waiting) for waiting in self.ledger.unsaved]
        return kept

    def erase(self) -> None:
        self.unsaved = []
        for result in self.ledger.results():
            self.ledger.remove(result.id)
        self.ledger.erase("")


def flat(result: Result) -> dict[str, object]:
    row: dict[str, object] = {key: result.texts[key] for key in result.texts}
    row.update({key: result.counts[key] for key in result.counts})
    row["time"] = result.time
    return row
