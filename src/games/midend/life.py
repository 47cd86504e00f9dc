"""A game's life: which settings, which seed, resume or deal, bring back, and finish once."""

from collections.abc import Callable

from games.game import Game
from games.midend.slots import Slots
from games.midend.visit import Place, Visit, seed_after
from games.play import PLAYED, UNSEEN, Play
from games.records import Kind, Store
from games.results.ledger import Ledger
from games.results.result import Result
from games.settings import Choices
from games.store.keys import SETTINGS, key_of
from games.store.people import Household, Person


class MidEnd:
    def __init__(
        self,
        game: Game,
        store: Store,
        visit: Visit,
        random: Callable[[], str],
        clock: Callable[[], int],
    ) -> None:
        self.game = game
        self.store = store
        self.visit = visit
        self.random = random
        self.clock = clock
        linked = [setting.key for setting in game.settings if setting.in_link]
        self.place = Place(game.name, linked + game.parameters, visit)
        self.slots = Slots(store, self.place, Kind(game.play_migrations), game.settings)
        every = game.settings + game.preferences
        self.choices = Choices(
            store, key_of(game.name, SETTINGS), Kind(game.settings_migrations), every
        )
        for setting in game.preferences:
            if setting.in_query and visit.query(setting.key) != "":
                self.choices.asked[setting.key] = setting.read(visit.query(setting.key))
        self.ledger = Ledger(store, game.name, game.scoring.texts, game.scoring.counts)
        self.people = Household(store)
        self.play = self.first_play()
        self.before: Play | None = None  # what a new game pushed aside
        self.is_before_saved = True
        self.finished: Play | None = None  # what had ended when the page opened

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
            self.follow_link()
        self.take_up(self.visit.is_return)

    def follow_link(self) -> None:
        """It starts anew, but for a game such as a daily deal, which goes on from either slot."""
        slots = self.slots
        left, waiting = slots.load(slots.key), slots.before()
        if left is not None and self.place.holds(left.link) and self.game.resumes(left):
            return
        if waiting is not None and self.game.resumes(waiting) and self.is_open(waiting):
            left = left if left is not None and self.may_wait(left, True) else None
            if slots.save({slots.key: waiting, slots.before_key: left}):
                self.take_back(waiting)
                if left is not None:
                    self.give_up(left)
        elif left is not None:
            self.make_way(left)

    def make_way(self, left: Play) -> None:
        """Push aside the link that was played last."""
        slots = self.slots
        if not self.may_wait(left, slots.load(slots.before_key) is None):
            slots.save({slots.key: None})
        elif slots.save({slots.before_key: left, slots.key: None}):
            self.give_up(left)

    def take_up(self, shows_result: bool) -> None:
        """Lay what is stored."""
        self.read_before()
        saved = self.slots.current()
        self.finished = saved if saved is not None and saved.is_over else None
        is_result = self.finished is not None and shows_result and self.game.keeps_result
        if saved is not None and (self.is_open(saved) or is_result):
            if self.lay(saved):
                return
            self.store.set_aside(self.slots.key)
        self.lay(self.first_play())

    def take_up_saves(self) -> None:
        """After a restore, which may bring settings, games, or the result of this one."""
        self.people.follow()
        self.follow()
        if self.is_before_saved:
            self.read_before()
        if not self.play.is_over and not (self.play.is_under_way() and self.is_open(self.play)):
            self.take_up(False)

    def follow(self) -> bool:
        """Go on from where another tab has got to. Has anything changed?"""
        if not self.slots.has_news():
            return False
        old = self.play
        saved = self.slots.current()
        if saved is None:
            return False
        if (saved.id, saved.moves, saved.is_over) == (old.id, old.moves, old.is_over):
            old.setup = saved.setup
            old.people = saved.people
            return True
        self.take_up(True)
        if self.slots.is_behind and saved.id != old.id:
            self.put_aside(old, True)  # Only this tab has it.
        return True

    def read_before(self) -> None:
        before = self.slots.before()
        self.before = before if before is not None and self.is_open(before) else None
        self.is_before_saved = True

    def is_open(self, play: Play) -> bool:
        """Another tab may have finished it."""
        return not play.is_over and not self.ledger.has_ended(play.id)

    def lay(self, play: Play) -> bool:
        """The play is the current one already, so that the game may save as it lays."""
        previous = self.play
        self.play = play
        if not self.game.lay(play):
            self.play = previous
        return self.play is play

    def seated(self, play: Play) -> list[Person | None]:
        """None for a guest. A game that nobody has begun will be the chosen person's."""
        self.people.follow()
        return [self.people.get(id) for id in play.people or [self.people.chosen]]

    def owner(self) -> Person | None:
        people = [person for person in self.seated(self.play) if person is not None]
        return people[0] if len(people) > 0 else None

    def save(self, moves: list[int]) -> bool:
        play = self.play
        if self.slots.is_stale(play.id, moves):
            return True
        play.moves = list(moves)
        play.link = self.place.link
        play.is_played = self.game.stage(play) == PLAYED
        if len(moves) > 0 and len(play.people) == 0:
            self.people.follow()
            play.people = [self.people.chosen]
        self.finished = None
        changes = {} if self.is_before_saved else {self.slots.before_key: self.before}
        other = self.slots.newcomer()
        if other is not None and self.may_wait(other, False):
            changes[self.slots.before_key] = other
        changes[self.slots.key] = play
        is_saved = self.slots.save(changes)
        self.is_before_saved = self.is_before_saved or is_saved
        return is_saved

    def finish(self, texts: dict[str, str], seats: list[dict[str, int]]) -> bool:
        """With the counts of each seat. Are the results stored?"""
        self.play.is_over = True
        self.save(self.play.moves)
        return all([self.ledger.add(result) for result in self.results(self.play, texts, seats)])

    def results(
        self, play: Play, texts: dict[str, str], seats: list[dict[str, int]]
    ) -> list[Result]:
        """Guests get none. With one set of counts for the whole table, the owner gets it."""
        seated = self.seated(play)
        if len(seats) == 1:
            seated = [person for person in seated if person is not None]
        results: list[Result] = []
        for person, counts in zip(seated, seats):
            if person is not None:
                id = play.id if len(results) == 0 else f"{play.id}-{len(results) + 1}"
                results.append(Result(id, self.clock(), person.id, texts, counts))
        return results

    def give_up(self, play: Play) -> None:
        if self.game.given_up is not None and self.game.stage(play) == PLAYED:
            texts, counts = self.game.given_up(play)
            for result in self.results(play, texts, [counts]):
                result.is_given_up = True
                self.ledger.add(result)

    def take_back(self, play: Play) -> None:
        """It was not given up after all."""
        if self.ledger.is_given_up(play.id):
            self.ledger.remove(play.id)

    def new_game(self, changes: dict[str, str]) -> None:
        self.deal(Play(self.random(), self.next_seed(), {**self.play.settings, **changes}))

    def next_seed(self) -> str:
        return seed_after(self.play.seed) if self.visit.query("seed") != "" else self.random()

    def change(self, key: str, value: str) -> None:
        """Deal under the new setting at once, so the settings on show are always the board's."""
        old = self.play
        play = Play(self.random(), old.seed, {**old.settings, key: value})
        # With `?seed=`, only New game and Start move on to the next seed, and Start comes next.
        is_fixed = self.visit.query("seed") != ""
        is_spent = (
            old.is_over and self.game.stage(play) == UNSEEN if is_fixed else len(old.moves) > 0
        )
        if is_spent and not self.game.resumes(old):
            play.seed = self.next_seed()
        else:
            named = [name for name in self.game.parameters if name in old.setup]
            play.setup = {name: old.setup[name] for name in named}
        self.choices.remember({key: value})
        self.deal(play)

    def deal(self, play: Play) -> None:
        self.put_aside(self.play, self.before is None)
        self.lay(play)
        self.settle()

    def bring_back(self) -> None:
        """Swap with the game that was pushed aside, so that this loses nothing either."""
        before = self.before
        old = self.play
        self.before = None
        self.is_before_saved = False
        if before is not None and self.lay(before):
            self.take_back(before)
            self.put_aside(old, False)
        self.settle()

    def may_wait(self, play: Play, has_room: bool) -> bool:
        """A game that nobody has played never displaces another."""
        is_worth_it = self.game.stage(play) == PLAYED or has_room and play.is_under_way()
        return self.is_open(play) and is_worth_it

    def put_aside(self, old: Play, has_room: bool) -> None:
        if self.may_wait(old, has_room):
            if self.before is not None and self.before.people[:1] != old.people[:1]:
                self.slots.save(self.slots.parking(self.before))
            self.before = old
            self.is_before_saved = False
            self.give_up(old)

    def offer_own(self) -> None:
        """The chosen person's game waits again, if someone else's has pushed it out."""
        slots, before = self.slots, self.before
        key = slots.parked_key(self.people.chosen)
        parked = slots.own(slots.load(key))
        is_own = before is not None and before.people[:1] == [self.people.chosen]
        if parked is not None and self.is_open(parked) and not is_own:
            changes = {} if before is None else slots.parking(before)
            if slots.save({**changes, key: None, slots.before_key: parked}):
                self.read_before()

    def settle(self) -> None:
        # What a link has set is not the player's choice, unless they change it.
        if not self.place.is_link:
            self.choices.remember(self.play.settings)
        self.save(self.play.moves)

    def shared(self) -> Play:
        """The game that a link should deal: the last one that the player has seen."""
        is_unseen = self.game.stage(self.play) == UNSEEN
        return self.finished if self.finished is not None and is_unseen else self.play

    def query(self, play: Play) -> dict[str, str]:
        query = {"seed": play.seed}
        for setting in self.game.settings:
            if setting.in_link:
                query[setting.key] = play.settings[setting.key]
        return query
