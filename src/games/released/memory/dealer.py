"""From one game to the next: which pairs come, and who starts."""

from collections.abc import Callable

from games.decks.deck import Deck, our_pictures
from games.fields import count_in, field, text_in
from games.memory.dealt import DealtCards, draw_cards, listed_cards, read_cards
from games.memory.rotation import Rotation
from games.memory.round import seat_count
from games.play import Play
from games.records import FIRST, Store
from games.released.memory.deal import Deal

ROTATION = "memory.rotation."


class Dealer:
    """`find` gives a deck by its id. `opening` is the id of the deck that the address names, or "".

    Without a `store`, rotations last as long as the page, so that a seed deals alike everywhere.
    """

    def __init__(
        self, find: Callable[[str], Deck | None], opening: str, store: Store | None
    ) -> None:
        self.find = find
        self.opening = opening
        self.store = store
        self.marks: dict[str, str] = {}
        self.fixed = ""  # The id of a deck whose every game comes from its seed alone.
        self.last: Deal | None = None

    def deal(self, play: Play) -> Deal | None:
        """A new play gets its cards here. None if a saved one is damaged."""
        if "hand" not in play.setup:
            self.set_up(play)
        hand = read_cards(field(play.setup, "hand"))
        starter = count_in(play.setup, "starter")
        players = play.settings["players"]
        if hand is None or not 0 <= starter < seat_count(players):
            return None
        deal = Deal(play.seed, players, play.settings["level"], hand, starter)
        if any([deal.game.flip(place) == "ignored" for place in play.moves]):
            return None
        self.last = deal
        return deal

    def set_up(self, play: Play) -> None:
        last = self.last
        if last is None and self.opening != "":
            play.settings["deck"] = self.opening
        # A finished game has been noted. The same seed again is a change of settings, not a turn.
        if last is not None and last.seed != play.seed and not last.game.is_over():
            self.note(last)
        pairs = int(play.settings["pairs"])
        deck = self.deck(play.settings["deck"], pairs)
        play.settings["deck"] = deck.id
        hand = listed_cards(deck, text_in(play.setup, "cards")) if last is None else None
        if hand is None:
            hand = draw_cards(play.seed, deck, pairs, self.marks_of(deck.id))
        play.setup = {"hand": hand.record(), "starter": self.starter(play)}

    def deck(self, id: str, pairs: int) -> Deck:
        """In place of one that is gone, the address's deck or our pictures."""
        found = None if id == "" else self.find(id)
        if found is None and id != "" and self.opening != "":
            found = self.find(self.opening)
        return our_pictures(pairs) if found is None else found

    def starter(self, play: Play) -> int:
        seats = seat_count(play.settings["players"])
        if self.last is None:
            named = [seat for seat in range(seats) if str(seat + 1) == text_in(play.setup, "first")]
            return named[0] if len(named) > 0 else 0
        if self.last.seating != play.settings["players"]:
            return 0
        return (self.last.starter + (1 if self.last.game.is_over() else 0)) % seats

    def marks_of(self, id: str) -> str:
        stored = None
        if self.store is not None and id != "":
            stored = self.store.load(ROTATION + id, FIRST, lambda record: text_in(record, "marks"))
        return self.marks.get(id, "" if stored is None else stored)

    def note(self, deal: Deal) -> None:
        """Move on through the deck. Our pictures teach nothing, and are simply drawn."""
        id = deal.hand.deck.id
        deck = None if id in ("", self.fixed) else self.find(id)
        if deck is None or deck.size() == deal.hand.deck.size() or not deal.hand.is_from(deck):
            return
        rotation = Rotation(deck.size(), self.marks_of(id))
        rotation.note(deal.hand.picks, deal.missed())
        self.marks[id] = rotation.record()
        if self.store is not None and self.store.save(
            ROTATION + id, FIRST, {"marks": self.marks[id]}
        ):
            del self.marks[id]  # Another tab may go on from here.

    def forget(self, id: str) -> None:
        if self.store is not None:
            self.store.purge(ROTATION + id, FIRST)

    def shared(self, deal: Deal, pairs: int) -> tuple[Deck, dict[str, str]]:
        """The deck that a link to this game carries, and what it must say beyond the seed."""
        hand = deal.hand
        deck = self.deck(hand.deck.id, pairs)
        if deck.id != hand.deck.id or not hand.is_from(deck):
            deck = hand.deck
            hand = DealtCards(deck, list(range(deck.size())), hand.cards)
        query = {}
        if deal.starter != 0:
            query["first"] = str(deal.starter + 1)
        if hand.listing() != draw_cards(deal.seed, deck, pairs, "").listing():
            query["cards"] = hand.listing()
        return deck, query
