"""Where an unfinished game is kept."""

from games.fields import text_in
from games.web.address import fragment_parameter, parameter
from games.web.browser import window
from games.web.storage import load, save


class Slot:
    """A link that names a game gets a slot of its own, so it never costs the player theirs."""

    def __init__(self, game: str, settings: list[str]) -> None:
        named = [parameter("seed"), fragment_parameter("deck")]
        named.extend([parameter(key) for key in settings])
        self.is_link = "".join(named) != ""
        self.link = window.location.search + window.location.hash if self.is_link else ""
        self.key = f"{game}.link" if self.is_link else f"{game}.game"

    def load(self) -> object:
        """Following a link starts its game. Only a reload, or coming back, resumes it."""
        record = load(self.key)
        if text_in(record, "link") != self.link:
            return None
        visits = window.performance.getEntriesByType("navigation")
        if self.is_link and not any([visit.js_type != "navigate" for visit in visits]):
            self.save(None)
            return None
        return record

    def save(self, record: dict[str, object] | None) -> None:
        if record is not None:
            record["link"] = self.link
        save(self.key, record)
