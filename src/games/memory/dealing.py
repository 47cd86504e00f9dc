"""The dealer, from one round to the next: which pairs come, and who starts."""

from collections.abc import Callable

from games.decks.deck import Deck, our_pictures
from games.fields import text_in
from games.memory.dealt import DealtCards, draw_cards, fitting, listed_cards
from games.memory.rotation import Rotation
from games.memory.round import Round, seat_count
from games.memory.setup import Setup, is_dealt, read_setup, read_wishes
from games.play import Play
from games.records import FIRST, Store
from games.store.keys import key_of


def rotation_key(deck: str) -> str:
    return key_of("memory", "rotation", deck)


def replayed(play: Play) -> Round | None:
    """Of a play that has its cards. None if it is damaged."""
    setup = read_setup(play)
    if setup is None:
        return None
    chosen = play.settings
    round = Round(play.seed, chosen["players"], chosen["level"], setup.dealt, setup.starter)
    round.is_wide = setup.is_wide
    return None if any([round.table.flip(place) == "ignored" for place in play.moves]) else round


class Dealer:
    """`find` gives a deck by its id. `opening` is the id of the deck that the address names, or "".

    Without a `store`, rotations last as long as the page, so that a seed deals alike everywhere.
    """

    def __init__(
        self, find: Callable[[str], Deck | None], opening: str, store: Store | None
    ) -> None:
        self.whole = find
        self.opening = opening
        self.store = store
        self.marks: dict[str, str] = {}
        self.fixed = ""  # The id of a deck whose every game comes from its seed alone.
        self.last: Round | None = None
        self.before: Round | None = None  # What had been finished when the page opened.

    def find(self, id: str) -> Deck | None:
        return fitting(self.whole(id))

    def deal(self, play: Play, is_wide: bool = True) -> Round | None:
        """A new play gets its cards here. None if a saved one is damaged."""
        if not is_dealt(play):
            self.set_up(play, is_wide)
        round = replayed(play)
        self.last = round or self.last
        return round

    def set_up(self, play: Play, is_wide: bool) -> None:
        last = self.last
        if last is None and self.opening != "":
            play.settings["deck"] = self.opening
        # A finished game has been noted. The same seed again is a change of settings, not a turn.
        if last is not None and last.seed != play.seed and not last.table.is_over():
            self.note(last)
        pairs = int(play.settings["pairs"])
        deck = self.deck(play.settings["deck"], pairs)
        play.settings["deck"] = deck.id
        dealt = listed_cards(deck, read_wishes(play).cards) if last is None else None
        if dealt is None:
            dealt = draw_cards(play.seed, deck, pairs, self.marks_of(deck.id))
        play.setup = Setup(dealt, self.starter(play), is_wide).record()

    def deck(self, id: str, pairs: int) -> Deck:
        """In place of one that is gone, the address's deck or our pictures."""
        found = None if id == "" else self.find(id)
        if found is None and id != "" and self.opening != "":
            found = self.find(self.opening)
        return our_pictures(pairs) if found is None else found

    def starter(self, play: Play) -> int:
        seats = seat_count(play.settings["players"])
        last = self.last or self.before
        if last is None:
            named = [seat for seat in range(seats) if str(seat + 1) == read_wishes(play).first]
            return named[0] if len(named) > 0 else 0
        if last.seating != play.settings["players"]:
            return 0
        return (last.starter + (1 if last.table.is_over() else 0)) % seats

    def marks_of(self, id: str) -> str:
        stored = None
        if self.store is not None and id != "":
            stored = self.store.load(
                rotation_key(id), FIRST, lambda record: text_in(record, "marks")
            )
        return self.marks.get(id, "" if stored is None else stored)

    def after_flip(self, round: Round) -> None:
        """A stored rotation moves on at the first card, since a visit may end at any moment."""
        if self.store is not None and len(round.table.flips) == 1:
            self.mark(round, round.dealt.picks)
        if round.table.is_over():
            self.note(round)

    def note(self, round: Round) -> None:
        """The round is finished, or left for another."""
        has_moved_on = self.store is not None and len(round.table.flips) > 0
        self.mark(round, [] if has_moved_on else round.dealt.picks)

    def mark(self, round: Round, picks: list[int]) -> None:
        """Our pictures teach nothing, and are simply drawn."""
        id = round.dealt.deck.id
        deck = None if id in ("", self.fixed) else self.find(id)
        if deck is None or deck.size() == round.dealt.deck.size() or not round.dealt.is_from(deck):
            return
        rotation = Rotation(deck.size(), self.marks_of(id))
        rotation.note(picks, [])
        rotation.miss(round.missed())
        self.marks[id] = rotation.record()
        if self.store is not None and self.store.save(
            rotation_key(id), FIRST, {"marks": self.marks[id]}
        ):
            del self.marks[id]  # Another tab may go on from here.

    def forget(self, id: str) -> None:
        if self.store is not None:
            self.store.purge(rotation_key(id), FIRST)

    def shared(self, round: Round, pairs: int) -> tuple[Deck, dict[str, str]]:
        """The deck that a link to this game carries, and what it must say beyond the seed."""
        dealt = round.dealt
        deck = self.deck(dealt.deck.id, pairs)
        whole = (self.whole(deck.id) if deck.id != "" else None) or deck  # Learn has room for all.
        if deck.id != dealt.deck.id or not dealt.is_from(deck):
            deck = whole = dealt.deck
            dealt = DealtCards(deck, list(range(deck.size())), dealt.cards)
        query = {}
        if round.starter != 0:
            query["first"] = str(round.starter + 1)
        if dealt.listing() != draw_cards(round.seed, deck, pairs, "").listing():
            query["cards"] = dealt.listing()
        return whole, query
