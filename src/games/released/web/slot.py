"""An unfinished game's record, for a page that doesn't use the mid-end."""

from games.fields import text_in
from games.visit import Place
from games.web.address import this_visit
from games.web.storage import load, save


class Slot:
    def __init__(self, game: str, settings: list[str]) -> None:
        parameters = list(settings)
        parameters.append("deck")
        self.place = Place(game, parameters, this_visit())
        self.is_link = self.place.is_link
        self.link = self.place.link
        self.key = self.place.key

    def load(self) -> object:
        if not self.place.resumes:
            self.save(None)
        record = load(self.key)
        return record if self.place.holds(text_in(record, "link")) else None

    def save(self, record: dict[str, object] | None) -> None:
        if record is not None:
            record["link"] = self.link
        save(self.key, record)
