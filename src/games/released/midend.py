"""A game's life: which settings, which seed, resume or deal, bring back, and finish once."""

from collections.abc import Callable

from games.game import Game
from games.play import Play, read_play
from games.records import Kind, Store
from games.released.people import People
from games.results import Ledger, Result
from games.settings import Choices
from games.visit import Place, Visit, seed_after


class Midend:
    def __init__(self, game: Game, store: Store, visit: Visit, random: Callable[[], str]) -> None:
        self.game = game
        self.store = store
        self.visit = visit
        self.random = random
        self.kind = Kind(game.play_migrations)
        linked = [setting.key for setting in game.settings if setting.in_link]
        self.place = Place(game.name, linked + game.parameters, visit)
        self.before_key = f"{self.place.key}.before"
        every = game.settings + game.preferences
        self.choices = Choices(
            store, f"{game.name}.settings", Kind(game.settings_migrations), every
        )
        self.ledger = Ledger(store, game.name, game.scoring.texts, game.scoring.counts)
        self.people = People(store)
        self.play = self.first_play()
        self.before: Play | None = None  # what a new game pushed aside
        self.finished: Play | None = None  # what ended just before a reload

    def first_play(self) -> Play:
        """A link takes nothing from the saved choices: it must deal alike for everyone."""
        query = self.visit.query
        chosen = self.choices.current()
        settings = {}
        for setting in self.game.settings:
            linked = setting.read(query(setting.key)) if setting.in_link else setting.usual
            settings[setting.key] = linked if self.place.is_link else chosen[setting.key]
        play = Play(self.random(), query("seed") or self.random(), settings)
        play.setup = {key: query(key) for key in self.game.parameters if query(key) != ""}
        return play

    def open(self) -> None:
        """Resume the saved game, or lay the first."""
        if not self.place.resumes:
            left = self.saved(self.place.key)
            if left is not None and left.is_under_way():
                self.write(self.before_key, left)
            self.store.remove(self.place.key, self.kind)
        self.take_up_saves()

    def take_up_saves(self) -> None:
        """On opening, and after a restore. A game under way stays on the board."""
        before = self.saved(self.before_key)
        self.before = before if before is not None and self.is_open(before) else None
        if self.play.is_under_way():
            return
        saved = self.saved(self.place.key)
        if saved is not None and self.is_open(saved):
            if self.lay(saved):
                return
            self.store.set_aside(self.place.key)
        elif self.visit.is_return and self.game.waits_for_start:
            self.finished = saved
        self.lay(self.first_play())

    def read(self, record: object) -> Play | None:
        return read_play(record, self.game.settings)

    def saved(self, key: str) -> Play | None:
        play = self.store.load(key, self.kind, self.read)
        return play if play is not None and self.place.holds(play.link) else None

    def is_open(self, play: Play) -> bool:
        """Another tab may have finished it."""
        return not play.is_over and not self.ledger.has(play.id)

    def lay(self, play: Play) -> bool:
        """The play is the current one already, so that the game may save as it lays."""
        previous = self.play
        self.play = play
        if not self.game.lay(play):
            self.play = previous
        return self.play is play

    def save(self, moves: list[int]) -> None:
        self.play.moves = list(moves)
        self.finished = None
        self.write(self.place.key, self.play)

    def write(self, key: str, play: Play) -> None:
        play.link = self.place.link
        self.store.save(key, self.kind, play.record())

    def finish(self, time: int, texts: dict[str, str], counts: dict[str, int]) -> bool:
        """Is the result stored?"""
        self.play.is_over = True
        self.write(self.place.key, self.play)
        self.people.follow_rename()
        return self.ledger.add(Result(self.play.id, time, self.people.chosen, texts, counts))

    def rename(self, name: str) -> None:
        for result in self.ledger.unsaved:
            if result.person == self.people.chosen:
                result.person = name
        self.people.rename(name)

    def new_game(self, changes: dict[str, str]) -> None:
        self.deal(Play(self.random(), self.next_seed(), {**self.play.settings, **changes}))

    def next_seed(self) -> str:
        return seed_after(self.play.seed) if self.visit.query("seed") != "" else self.random()

    def change(self, key: str, value: str) -> None:
        """Deal under the new setting at once, so the settings on show are always the board's."""
        old = self.play
        # With `?seed=`, only New game and Start move on to the next seed.
        is_fixed = self.visit.query("seed") != ""
        moves_on = old.is_over and self.game.waits_for_start if is_fixed else len(old.moves) > 0
        play = Play(self.random(), self.next_seed() if moves_on else old.seed, dict(old.settings))
        play.settings[key] = value
        if not moves_on:
            named = [name for name in self.game.parameters if name in old.setup]
            play.setup = {name: old.setup[name] for name in named}
        self.choices.remember({key: value})
        self.deal(play)

    def deal(self, play: Play) -> None:
        old = self.play
        self.lay(play)
        self.put_aside(old)

    def bring_back(self) -> None:
        """Swap with the game that was pushed aside, so that this loses nothing either."""
        before = self.before
        old = self.play
        self.before = None
        self.store.remove(self.before_key, self.kind)
        if before is not None and self.lay(before):
            self.put_aside(old, True)

    def put_aside(self, old: Play, is_undoing: bool = False) -> None:
        """A game that was only started never displaces one that was played."""
        only_started = self.game.waits_for_start and len(old.moves) == 1
        if old.is_under_way() and not (only_started and (is_undoing or self.before is not None)):
            self.before = old
            self.write(self.before_key, old)
        # What a link has set is not the player's choice, unless they change it.
        if not self.place.is_link:
            self.choices.remember(self.play.settings)
        self.save(self.play.moves)

    def shared(self) -> Play:
        """The game that a link should deal."""
        return self.play if self.finished is None else self.finished

    def query(self, play: Play) -> dict[str, str]:
        query = {"seed": play.seed}
        for setting in self.game.settings:
            if setting.in_link:
                query[setting.key] = play.settings[setting.key]
        return query
