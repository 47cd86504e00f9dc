"""A game's saved plays. Each has a record of its own, so that none takes the place of another.

A small record for each person and address names their latest play there. So opening a page reads
one play, however many there are.
"""

from games.chance import Chance
from games.fields import field, text_in
from games.play import Play, read_outline
from games.records import FIRST, Store
from games.store.keys import LATEST, PLAY, RESULT, key_of, keys_named, owned, read_key
from games.store.people import GUEST


class Plays:
    """It needs only the game's name. What storage has refused is read too."""

    def __init__(self, store: Store, game: str) -> None:
        self.store = store
        self.game = game
        self.outlines: dict[str, tuple[str, Play | None]] = {}  # Each with the text that it is of.

    def key(self, id: str) -> str:
        return key_of(self.game, PLAY, id)

    def ids(self) -> list[str]:
        keys = keys_named(self.store.with_refused(), self.game, PLAY)
        return [read_key(key).name() for key in keys]

    def outline(self, id: str) -> Play | None:
        """Not to be changed: each text is read once."""
        text = self.store.with_refused().text(self.key(id))
        if text == "":
            return None
        if id not in self.outlines or self.outlines[id][0] != text:
            record = self.store.parse(text)
            outline = read_outline(id, record) if isinstance(record, dict) else None
            self.outlines[id] = (text, outline)
        return self.outlines[id][1]

    def is_open(self, play: Play) -> bool:
        """Another tab or another device may have finished it."""
        result = self.store.with_refused().raw(key_of(self.game, RESULT, play.id))
        return not play.is_over and (result is None or field(result, "given-up") is True)

    def is_unfinished(self, play: Play) -> bool:
        return play.is_played and self.is_open(play)

    def unfinished(self) -> list[Play]:
        """The oldest first."""
        found = [self.outline(id) for id in self.ids()]
        return sorted([it for it in found if it and self.is_unfinished(it)], key=lambda it: it.time)

    def latest_key(self, address: str, person: str) -> str:
        """Two digests, since one would be the same for two of some thousand addresses too often."""
        digests = [str(Chance(salt + address).below(10**9)) for salt in ["a", "b"]]
        return owned(key_of(self.game, LATEST, "-".join(digests)), person)

    def latest(self, address: str, person: str) -> str:
        """Its id, or ""."""
        return text_in(self.store.with_refused().raw(self.latest_key(address, person)), "play")

    def make_latest(self, play: Play, people: list[str]) -> bool:
        """Where it is played, for each of these people."""
        keys = [self.latest_key(play.address, id) for id in people if id != GUEST]
        record: dict[str, object] = {"play": play.id, "changed": play.time}
        stale = [key for key in keys if text_in(self.store.raw(key), "play") != play.id]
        return all([self.store.save(key, FIRST, record) for key in stale])

    def offer(self, play: Play) -> None:
        """One from elsewhere becomes the latest, unless a later one is unfinished there."""
        for person in [] if play.is_given_up else play.people:
            other = self.outline(self.latest(play.address, person))
            if other is None or not self.is_unfinished(other) or other.time < play.time:
                self.make_latest(play, [person])

    def discard(self, id: str) -> None:
        self.store.erase(self.key(id))
        self.outlines.pop(id, None)
