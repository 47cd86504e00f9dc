"""A game's stored results."""

from games.fields import list_in
from games.history import KEPT, is_whole, latest
from games.web.browser import window
from games.web.storage import load, save


class Results:
    def __init__(self, game: str, texts: list[str], counts: list[str]) -> None:
        self.game = game
        self.key = f"{game}.results"
        self.texts = texts
        self.counts = counts
        self.unsaved: list[object] = []  # Still charted and exported, and tried again next time.

    def rows(self) -> list[object]:
        """Read anew each time, because another tab may have added some."""
        rows = list_in(load(self.key), "results")
        rows.extend(self.unsaved)
        return latest(rows, KEPT)

    def whole(self) -> list[object]:
        return [row for row in self.rows() if is_whole(row, self.texts, self.counts)]

    def add(self, result: dict[str, object]) -> bool:
        result["time"] = window.Date.now()
        self.unsaved.append(result)
        kept = save(self.key, {"results": self.rows()})
        if kept:
            self.unsaved = []
        return kept

    def erase(self) -> None:
        self.unsaved = []
        save(self.key, None)
