"""The cards of one round: which of a deck's pairs they are, and where each lies."""

from games.chance import Chance
from games.decks.deck import PHOTO, WORD, Deck, Face, read_deck
from games.fields import as_count, field, list_in
from games.memory.rotation import Rotation
from games.memory.rules import FEWEST_PAIRS, MOST_PAIRS, shuffled
from games.text import is_digits

LONGEST_CARD = 60
LONGEST_LISTING = 2 * MOST_PAIRS * 5


class DealtCards:
    """It stands on its own, so a game outlasts changes to its deck, and is saved without it.

    `deck` has only the pairs that were dealt, and `picks` their positions in the whole deck.
    `cards` has the card at each place.
    """

    def __init__(self, deck: Deck, picks: list[int], cards: list[int]) -> None:
        self.deck = deck
        self.picks = picks
        self.cards = cards

    def face_at(self, place: int) -> Face:
        card = self.cards[place]
        return self.deck.pairs[card // 2][card % 2]

    def looks(self) -> list[int]:
        looks = [face.look() for face in self.deck.faces()]
        return [looks.index(look) for look in looks]

    def is_from(self, deck: Deck) -> bool:
        """Does the deck still have these pairs where it had them?"""
        if max(self.picks) >= deck.size():
            return False
        now = excerpt(deck, self.picks).faces()
        return all([face.look() == now[card].look() for card, face in enumerate(self.deck.faces())])

    def photo_keys_in(self, deck: Deck) -> dict[str, str]:
        """What the deck now calls each photo: an edit or a restore gives them new keys.

        Empty unless the deck still has pairs like these where it had them.
        """
        now = excerpt(deck, self.picks).faces() if max(self.picks) < deck.size() else []
        faces = list(zip(self.deck.faces(), now))
        for old, new in faces:
            if old.kind != new.kind or old.kind != PHOTO and old.text != new.text:
                return {}
        return {old.text: new.text for old, new in faces if old.kind == PHOTO}

    def numbers(self) -> list[int]:
        """The card at each place, as the whole deck numbers it."""
        return [2 * self.picks[card // 2] + card % 2 for card in self.cards]

    def listing(self) -> str:
        """For a link to a board that its seed alone would not deal."""
        return "-".join([str(number) for number in self.numbers()])

    def record(self) -> dict[str, object]:
        return {"deck": self.deck.record(), "picks": self.picks, "cards": self.cards}


def excerpt(deck: Deck, picks: list[int]) -> Deck:
    return Deck(deck.id, deck.title, [deck.pairs[pair] for pair in picks])


def fitting(deck: Deck | None) -> Deck | None:
    """Without the pairs that are too long for a card. None if too few are left."""
    if deck is None:
        return None
    picks = [place for place, pair in enumerate(deck.pairs) if fits(pair)]
    if len(picks) == deck.size():
        return deck
    return excerpt(deck, picks) if len(picks) >= FEWEST_PAIRS else None


def fits(pair: tuple[Face, Face]) -> bool:
    return all([face.kind != WORD or len(face.text) <= LONGEST_CARD for face in pair])


def draw_cards(seed: str, deck: Deck, pairs: int, marks: str) -> DealtCards:
    """So many pairs, or all of a smaller deck. `marks` is a Rotation's record, or ""."""
    chance = Chance(seed)
    picks = Rotation(deck.size(), marks).pick(shuffled(chance, deck.size()), pairs)
    return DealtCards(excerpt(deck, picks), picks, shuffled(chance, 2 * len(picks)))


def listed_cards(deck: Deck, listing: str) -> DealtCards | None:
    """The board that `DealtCards.listing` describes, or None if this deck can't give it."""
    parts = listing.split("-") if len(listing) <= LONGEST_LISTING else []
    if not all([is_digits(part) and len(part) <= 4 for part in parts]):
        return None
    numbers = [int(part) for part in parts]
    picks = [number // 2 for number in numbers if number % 2 == 0]
    if not all([number // 2 in picks and number // 2 < deck.size() for number in numbers]):
        return None
    cards = [2 * picks.index(number // 2) + number % 2 for number in numbers]
    return DealtCards(excerpt(deck, picks), picks, cards) if is_layout(cards, len(picks)) else None


def read_cards(record: object) -> DealtCards | None:
    deck = read_deck(field(record, "deck"))
    picks = [as_count(pick) for pick in list_in(record, "picks")]
    cards = [as_count(card) for card in list_in(record, "cards")]
    if deck is None or len(picks) != deck.size() or -1 in picks:
        return None
    return DealtCards(deck, picks, cards) if is_layout(cards, deck.size()) else None


def is_layout(cards: list[int], pairs: int) -> bool:
    if not FEWEST_PAIRS <= pairs <= MOST_PAIRS or len(cards) != 2 * pairs:
        return False
    return all([card in cards for card in range(2 * pairs)])
