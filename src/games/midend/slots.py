"""Where a page's games are stored: the one on the board, and the one that waits behind it."""

from games.fields import field
from games.midend.visit import Place
from games.play import Play, read_play
from games.records import Kind, Store
from games.settings import Setting
from games.store.keys import key_of, owned


class Slots:
    def __init__(self, store: Store, place: Place, kind: Kind, settings: list[Setting]) -> None:
        self.store = store
        self.place = place
        self.kind = kind
        self.settings = settings
        self.key = key_of(place.game, place.kind)
        self.before_key = key_of(place.game, place.kind, "before")
        self.known = ""  # The stored game as this tab last read or wrote it.
        self.is_behind = False  # Storage has refused the latest save.

    def load(self, key: str) -> Play | None:
        """Whatever link it was played at."""
        return self.store.load(key, self.kind, lambda record: read_play(record, self.settings))

    def own(self, play: Play | None) -> Play | None:
        return play if play is not None and self.place.holds(play.link) else None

    def current(self) -> Play | None:
        self.known = self.store.text(self.key)
        return self.own(self.load(self.key))

    def before(self) -> Play | None:
        return self.own(self.load(self.before_key))

    def parked_key(self, person: str) -> str:
        return owned(key_of(self.place.game, self.place.kind, "parked"), person)

    def parking(self, play: Play) -> dict[str, Play | None]:
        """The change that keeps a game for whoever began it, when it must leave its slot."""
        return {self.parked_key(person): play for person in play.people[:1]}

    def has_news(self) -> bool:
        """Has another tab, or a restore, written the game since?"""
        return self.store.text(self.key) != self.known

    def newcomer(self) -> Play | None:
        """Another link's game, which another tab has saved in this one's place since."""
        play = self.load(self.key) if self.has_news() else None
        return play if self.own(play) is None else None

    def is_stale(self, id: str, moves: list[int]) -> bool:
        """Would saving these only put back what another tab has since gone on from?"""
        known = self.store.parse(self.known) if self.has_news() else None
        return field(known, "id") == id and field(known, "moves") == moves

    def save(self, changes: dict[str, Play | None]) -> bool:
        """Together, so that a game never leaves one slot without reaching the other."""

        def write(key: str, play: Play | None) -> bool:
            if play is None:
                return self.store.remove(key, self.kind)
            return self.store.save(key, self.kind, play.record())

        self.is_behind = not self.store.whole(
            lambda: all([write(key, changes[key]) for key in changes]), True
        )
        self.known = self.store.text(self.key)
        return not self.is_behind
