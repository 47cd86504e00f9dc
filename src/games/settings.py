"""What a player can choose, and the record in which a game remembers it."""

from games.fields import field, has_text, text_in
from games.records import Kind, Store
from games.text import one_of

SWITCH = ["off", "on"]
LONGEST_VALUE = 200


class Setting:
    """With no `options`, any text will do. One that is not `in_link` never enters an address.

    A preference that is `in_query` can be set there for one visit, without being remembered.
    """

    def __init__(
        self, key: str, options: list[str], usual: str, in_link: bool = True, in_query: bool = False
    ) -> None:
        self.key = key
        self.options = options
        self.usual = usual
        self.in_link = in_link
        self.in_query = in_query

    def read(self, text: str) -> str:
        """As typed into an address. Whatever makes no sense is the usual value."""
        if text == "" or len(text) > LONGEST_VALUE:
            return self.usual
        return one_of(text, self.options, self.usual) if len(self.options) > 0 else text

    def allows(self, text: str) -> bool:
        return len(self.options) == 0 or text in self.options


class Choices:
    """The values that the player chose last. Read anew each time: another tab may choose too."""

    def __init__(self, store: Store, key: str, kind: Kind, settings: list[Setting]) -> None:
        self.store = store
        self.key = key
        self.kind = kind
        self.settings = settings
        self.unsaved: dict[str, str] = {}
        self.asked: dict[str, str] = {}  # What the address sets, until the player chooses.

    def read(self, record: object) -> dict[str, str]:
        """The sound fields."""
        return {
            setting.key: text_in(record, setting.key)
            for setting in self.settings
            if has_text(record, setting.key) and setting.allows(text_in(record, setting.key))
        }

    def made(self) -> dict[str, str]:
        """Without the settings that were never chosen."""

        def read(record: object) -> dict[str, str]:
            sound = self.read(record)
            keys = [setting.key for setting in self.settings if setting.key not in sound]
            if any([field(record, key) is not None for key in keys]):
                self.store.set_aside(self.key)
            return sound

        stored = self.store.load(self.key, self.kind, read)
        values: dict[str, str] = {} if stored is None else stored
        values.update(self.unsaved)
        return values

    def current(self) -> dict[str, str]:
        values = {setting.key: setting.usual for setting in self.settings}
        values.update(self.made())
        values.update(self.asked)
        return values

    def remember(self, changes: dict[str, str]) -> None:
        self.unsaved.update(changes)
        self.asked = {key: self.asked[key] for key in self.asked if key not in changes}
        values = self.made()
        if self.store.save(self.key, self.kind, {key: values[key] for key in values}):
            self.unsaved = {}
