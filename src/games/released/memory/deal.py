"""One game: a hand of cards, on a table, with people around it."""

from games.decks.deck import PICTURE, WORD
from games.memory.dealt import DealtCards
from games.memory.round import seat_count
from games.memory.rules import Table, Unfound
from games.released.memory.seats import Seats
from games.results import Result

DECK_ID = "deck-id"


class Deal(Seats):
    def __init__(self, seed: str, seating: str, level: str, hand: DealtCards, starter: int) -> None:
        table = Table(hand.cards, hand.looks(), seat_count(seating), starter)
        super().__init__(seed, seating, level, table)
        self.hand = hand
        self.starter = starter

    def task(self) -> str:
        """What makes a pair: "twins" are equal pictures, "names" a picture and a word."""
        pairs = self.hand.deck.pairs
        if all([left.kind != WORD and left.look() == right.look() for left, right in pairs]):
            return "twins"
        if all([(left.kind == WORD) != (right.kind == WORD) for left, right in pairs]):
            return "names"
        return "partners"

    def pictures(self) -> list[str]:
        return [face.text for face in self.hand.deck.faces() if face.kind == PICTURE]

    def missed(self) -> list[int]:
        """The pairs, by their position in the whole deck, that a person forgot."""
        slips = []
        for seat, looks in enumerate(self.game.slips):
            if not self.is_computer(seat):
                slips.extend(looks)
        cards = [card for card, look in enumerate(self.game.looks) if look in slips]
        return [self.hand.picks[card // 2] for card in cards]

    def is_spent(self, first: int, second: int) -> bool:
        """Are the cards at these places a pair, but one that was found as often as it was dealt?"""
        game = self.game
        dealt = Unfound(game.cards, game.looks)
        return dealt.has(game.look_at(first), game.look_at(second)) and game.states[second] == "up"

    def result_texts(self) -> dict[str, str]:
        texts = self.texts(self.hand.deck.title)
        texts[DECK_ID] = self.hand.deck.id
        return texts

    def is_like(self, result: Result, first_title: str) -> bool:
        """Format 1's results know a deck only by the title that it had then."""
        texts = self.result_texts()
        if result.counts["pairs"] != self.hand.deck.size():
            return False
        if any([result.texts[key] != texts[key] for key in ["players", "level"]]):
            return False
        if DECK_ID in result.texts:
            return result.texts[DECK_ID] == texts[DECK_ID]
        return result.texts["deck"] == first_title and (first_title == "") == (texts[DECK_ID] == "")
