"""The first release's deck of words or photos, kept for programs that use it. See deck.py."""

from games.decks.deck import Deck as FaceDeck
from games.decks.deck import format_1_deck, read_format_1
from games.decks.pictures import FIRST_PICTURES, OUR_PICTURES
from games.fields import count_in, list_in

PICTURES = OUR_PICTURES[:FIRST_PICTURES]


class Deck:
    """A word deck has two `words` a pair. A photo deck's pictures are stored under its `id`."""

    def __init__(self, id: str, title: str, words: list[str], photos: int) -> None:
        self.id = id
        self.title = title
        self.words = words
        self.photos = photos

    def with_faces(self) -> FaceDeck:
        return format_1_deck(self.id, self.title, self.words, self.photos)

    def size(self) -> int:
        return self.with_faces().size()

    def has_words(self, words: list[str]) -> bool:
        return len(words) > 0 and "\n".join(words) == "\n".join(self.words)

    def record(self) -> dict[str, object]:
        return {"id": self.id, "title": self.title, "words": self.words, "photos": self.photos}


def picture_deck() -> Deck:
    return Deck("", "", [], 0)


def restore_deck(record: object) -> Deck | None:
    deck = read_format_1(record)
    if deck is None:
        return None
    words = [str(word) for word in list_in(record, "words")]
    return Deck(deck.id, deck.title, words, count_in(record, "photos"))
