"""A game's life: which settings, which seed, resume or deal, bring back, and finish once."""

from collections.abc import Callable

from games.game import Game
from games.midend.saves import Saves
from games.midend.slots import empty_slots
from games.midend.visit import Visit, seed_after
from games.play import PLAYED, UNSEEN, Play
from games.records import Kind, Store
from games.results.ledger import Ledger
from games.results.result import Result
from games.settings import Choices
from games.store.keys import SETTINGS, key_of
from games.store.people import Household
from games.store.person import Person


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
        self.address = visit.game_address(linked + game.parameters)  # "" unless it is a link's.
        self.saves = Saves(store, game)
        every = game.settings + game.preferences
        kind = Kind(game.settings_migrations)
        self.choices = Choices(store, key_of(game.name, SETTINGS), kind, every)
        for setting in game.preferences:
            if setting.in_query and visit.query(setting.key) != "":
                self.choices.asked[setting.key] = setting.read(visit.query(setting.key))
        self.ledger = Ledger(store, game.name, game.scoring.texts, game.scoring.counts)
        self.people = Household(store)
        self.play = self.first_play()
        self.finished: Play | None = None  # what had ended when the page opened
        self.fault: str | None = None  # Of a play that was set aside: what it raised, or "".

    def first_play(self) -> Play:
        """A link takes nothing from the saved choices: it must deal alike for everyone."""
        query = self.visit.query if self.address != "" else lambda key: ""
        settings = {it.key: self.choices.current()[it.key] for it in self.game.settings}
        for each in self.game.settings if self.address != "" else []:
            settings[each.key] = each.read(query(each.key)) if each.in_link else each.usual
        play = Play(self.random(), query("seed") or self.random(), settings)
        play.setup = {key: query(key) for key in self.game.parameters if query(key) != ""}
        return play

    def open(self) -> None:
        """Lay the play that Continue names, or else the chosen person's latest at this address."""
        empty_slots(self.store, self.game.name)
        named = self.saves.load(self.visit.query("continue"))
        if named is not None and self.saves.is_open(named) and self.resume(named):
            self.people.choose_among(named.people)
            self.take_back(named)
            self.save(named.moves)
        else:
            self.take_up(self.visit.is_return or self.visit.query("continue") != "")

    def take_up(self, is_return: bool) -> None:
        """Following a link with a seed deals that seed, and not one of the games after it."""
        saved = self.saves.own_latest(self.address, self.people.current().id)
        first = self.first_play()
        goes_on = is_return or self.address == ""  # A link deals alike, whatever came before.
        self.finished = saved if goes_on and saved is not None and saved.is_over else None
        if saved is not None:
            is_first = self.query(saved) == self.query(first) and not self.visit.is_contest
            is_meant = is_return or self.visit.query("seed") == "" or is_first
            is_shown = self.game.is_named(saved) or is_return and self.game.keeps_result
            is_wanted = is_shown if saved.is_over else self.saves.is_open(saved)
            if is_meant and is_wanted and self.resume(saved):
                return
            first.previous = saved.id if self.saves.is_unfinished(saved) else saved.previous
        self.lay(first)
        if saved is not None and len(saved.moves) > 0 and self.finished is None:
            self.save(first.moves)  # A reload must find this one.

    def resume(self, play: Play) -> bool:
        """One that can't be replayed is set aside, so that it doesn't stop every visit."""
        try:
            fault = None if self.lay(play) else ""
        except Exception as error:
            fault = f"{type(error).__name__}: {error}"
        if fault is not None:
            self.fault = fault
            self.saves.set_aside(play)
        return fault is None

    def lay(self, play: Play) -> bool:
        """The play is the current one already, so that the game may save as it lays."""
        self.play = play
        self.saves.watch(play, self.address, self.people.chosen)
        return self.game.lay(play)

    def follow(self) -> bool:
        """Go on from where another tab, a restore or a change of people has left the game."""
        if not self.saves.has_news():
            return False
        play = self.play
        saved = self.saves.own_latest(self.address, self.people.current().id)
        if saved is not None and saved.state() == play.state():
            play.people = saved.people
            self.saves.watch(play, self.address, self.people.chosen)
        else:
            self.take_up(True)
        return True

    def is_others(self) -> bool:
        """Is the board taken by a game under way, in which the chosen person has no seat?"""
        play = self.play
        is_taken = play.is_under_way() or self.saves.is_unfinished(play)
        return is_taken and self.people.current().id not in play.people

    def follow_person(self) -> None:
        """After someone is chosen: their own unfinished game, unless another is under way."""
        own = self.saves.own_latest(self.address, self.people.current().id)
        if own is not None and own.id != self.play.id and self.saves.is_unfinished(own):
            if not self.is_others():
                self.take_up(True)

    def seated(self, play: Play) -> list[Person | None]:
        """None for a guest. A game that nobody has begun will be the chosen person's."""
        return [self.people.get(id) for id in play.people or [self.people.current().id]]

    def owner(self) -> Person | None:
        people = [person for person in self.seated(self.play) if person is not None]
        return people[0] if len(people) > 0 else None

    def save(self, moves: list[int]) -> bool:
        play = self.play
        if self.saves.is_stale(moves):
            return True
        if moves != play.moves:
            self.take_back(play)
        play.moves = list(moves)
        play.address = self.address
        play.is_played = play.is_played or self.game.stage(play) == PLAYED
        play.time = max(self.clock(), play.time)
        if len(moves) > 0 and len(play.people) == 0:
            play.people = [self.people.current().id]
        self.finished = None
        return self.saves.save(play, self.people.current().id)

    def finish(self, texts: dict[str, str], seats: list[dict[str, int]]) -> bool:
        """With the counts of each seat. Are the results stored?"""
        self.play.is_over = True
        self.save(self.play.moves)
        return all([self.ledger.add(result) for result in self.results(texts, seats)])

    def results(self, texts: dict[str, str], seats: list[dict[str, int]]) -> list[Result]:
        """Guests get none. With one set of counts for the whole table, the owner gets it."""
        seated = [self.owner()] if len(seats) == 1 else self.seated(self.play)
        results: list[Result] = []
        for person, counts in zip(seated, seats):
            if person is not None:
                id = self.play.id + (f"-{len(results) + 1}" if len(results) > 0 else "")
                results.append(Result(id, self.clock(), person.id, texts, counts))
        return results

    def new_game(self, changes: dict[str, str]) -> None:
        self.deal(Play(self.random(), self.next_seed(), {**self.play.settings, **changes}), changes)

    def next_seed(self) -> str:
        return seed_after(self.play.seed) if self.visit.query("seed") != "" else self.random()

    def change(self, key: str, value: str) -> None:
        """Deal under the new setting at once, so the settings on show are always the board's."""
        old = self.play
        play = Play(self.random(), old.seed, {**old.settings, key: value})
        play.setup = {name: old.setup[name] for name in self.game.parameters if name in old.setup}
        # With `?seed=`, only New game and Start move on to the next seed, and Start comes next.
        is_fixed = self.visit.query("seed") != ""
        is_spent = (
            old.is_over and self.game.stage(play) == UNSEEN if is_fixed else len(old.moves) > 0
        )
        if not self.game.is_named(play) and (is_spent or self.game.is_named(old)):
            play.seed = self.next_seed()
            play.setup = {}
        self.choices.remember({key: value})
        self.deal(play, {key: value})

    def deal(self, play: Play, changes: dict[str, str]) -> None:
        """In place of the game on the board, which its own player thereby gives up."""
        old = self.play
        if self.saves.is_unfinished(old) and not self.is_others():
            self.give_up(old)
        if self.game.is_named(old) and not self.game.is_named(play):
            self.address = ""  # It names that one game, and its settings were that game's.
            play.settings = {**self.first_play().settings, **changes}
        is_kept = self.saves.is_unfinished(old) or old.is_under_way() and self.before() is None
        play.previous = old.id if is_kept else old.previous
        self.lay(play)
        self.settle()

    def give_up(self, play: Play) -> None:
        self.saves.give_up(play)
        outcome = self.game.given_up(play)
        for result in [] if outcome is None else self.results(outcome[0], [outcome[1]]):
            result.is_given_up = True
            self.ledger.add(result)

    def take_back(self, play: Play) -> None:
        """It was not given up after all."""
        play.is_given_up = False
        if self.ledger.is_given_up(play.id):
            self.ledger.remove(play.id)

    def before(self) -> Play | None:
        """What "Back to the previous game" brings."""
        before = self.saves.load(self.play.previous)
        is_own = before is not None and self.people.current().id in before.people
        return before if is_own and before is not None and self.saves.is_open(before) else None

    def bring_back(self) -> None:
        """The two change places, so that this loses nothing either."""
        before, old, address = self.before(), self.play, self.address
        if before is not None:
            before.previous = old.id if self.saves.is_unfinished(old) else ""
            self.address = before.address
            if self.resume(before):
                self.take_back(before)
            else:
                self.address = address
                self.lay(old)
            self.settle()

    def settle(self) -> None:
        # What a link has set is not the player's choice, unless they change it.
        if self.address == "":
            self.choices.remember(self.play.settings)
        self.save(self.play.moves)

    def shared(self) -> Play:
        """The game that a link should deal: the last one that the player has seen."""
        is_unseen = self.game.stage(self.play) == UNSEEN
        return self.finished if self.finished is not None and is_unseen else self.play

    def query(self, play: Play) -> dict[str, str]:
        linked = [setting.key for setting in self.game.settings if setting.in_link]
        return {"seed": play.seed, **{key: play.settings[key] for key in linked}}
