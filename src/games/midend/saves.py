"""The plays of the game on this page, and whether another tab has changed the one on the board."""

from games.fields import field
from games.game import Game
from games.midend.plays import Plays
from games.play import Play, read_outline, with_game
from games.records import Kind, Store
from games.store.keys import PLAY, read_key


class Saves(Plays):
    def __init__(self, store: Store, game: Game) -> None:
        super().__init__(store, game.name)
        self.settings = game.settings
        self.kind = Kind(game.play_migrations)
        # The stored texts of the play on the board and of the note of the latest, by their keys, as
        # this tab last read or wrote them.
        self.known: dict[str, str] = {}
        self.watched = ""  # The key of that play.

    def load(self, id: str) -> Play | None:
        key = self.key(id)
        store = self.store.with_refused() if key in self.store.refused else self.store
        outline = read_outline(id, store.raw(key))
        return store.load(key, self.kind, lambda it: with_game(outline, it, self.settings))

    def own_latest(self, address: str, person: str) -> Play | None:
        """Someone else may have begun it since it was dealt."""
        play = self.load(self.latest(address, person))
        return play if play is not None and person in (play.people or [person]) else None

    def set_aside(self, play: Play) -> None:
        if self.store.set_aside(self.key(play.id)):
            self.store.drop(self.key(play.id))

    def watch(self, play: Play, address: str, person: str) -> None:
        self.watched = self.key(play.id)
        keys = [self.watched, self.latest_key(address, person)]
        self.known = {key: self.store.text(key) for key in keys}

    def has_news(self) -> bool:
        """What another tab has written then stands in place of what storage refused here."""
        changed = [key for key in self.known if self.store.text(key) != self.known[key]]
        for key in changed:
            self.store.refused.pop(key, "")
        return len(changed) > 0

    def is_stale(self, moves: list[int]) -> bool:
        """Would saving these only put back what another tab has since gone on from?"""
        known = self.known.get(self.watched, "")
        is_changed = self.store.text(self.watched) != known
        return is_changed and field(self.store.parse(known), "moves") == moves

    def save(self, play: Play, chosen: str) -> bool:
        """It becomes its people's latest. The one before goes only if nobody would miss it."""
        people = play.people or [chosen]
        key = self.key(play.id)
        stored = self.store.with_refused().raw(key)
        play.steps += int(field(stored, "moves") != play.moves)
        play.steps += int(read_outline(play.id, stored).is_given_up != play.is_given_up)
        replaced = [self.outline(self.latest(play.address, person)) for person in people]
        is_saved = self.store.save(key, self.kind, play.record())
        is_saved = self.make_latest(play, people) and is_saved
        for old in replaced:
            if old is not None and old.id != play.id and not self.is_unfinished(old):
                if old.id != play.previous or not self.is_open(old):
                    self.discard(old.id)
        if is_saved:
            self.retry()
        self.watch(play, play.address, chosen)
        return is_saved

    def give_up(self, play: Play) -> None:
        """The one given up before it goes, unless an address still leads to that."""
        play.is_given_up = True
        play.steps += 1
        self.store.save(self.key(play.id), self.kind, play.record())
        older = self.outline(play.previous)
        if older is not None and older.is_given_up:
            if older.id not in [self.latest(older.address, person) for person in older.people]:
                self.discard(older.id)

    def retry(self) -> None:
        """There may be room again for the plays that storage refused."""
        for key, text in list(self.store.refused.items()):
            if read_key(key).kind == PLAY and self.store.put_raw(key, self.store.parse(text)):
                del self.store.refused[key]
