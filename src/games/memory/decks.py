"""What is on the cards: our pictures, or someone's words or photos."""

from games.fields import count_in, has_list, list_in, text_in
from games.memory.rules import FEWEST_PAIRS, MOST_PAIRS

# In this order for good: seeds and saved games refer to a picture by its position.
PICTURES = (
    "apple balloon bee boat butterfly car cat duck elephant fish "
    "flower house key moon mushroom rocket snail sun tree umbrella"
).split(" ")


class Deck:
    """A word deck has two `words` a pair. A photo deck's pictures are stored under its `id`."""

    def __init__(self, id: str, title: str, words: list[str], photos: int) -> None:
        self.id = id
        self.title = title
        self.words = words
        self.photos = photos

    def size(self) -> int:
        return len(self.words) // 2 or self.photos or len(PICTURES)

    def has_words(self, words: list[str]) -> bool:
        return len(words) > 0 and "\n".join(words) == "\n".join(self.words)

    def record(self) -> dict[str, object]:
        return {"id": self.id, "title": self.title, "words": self.words, "photos": self.photos}


def picture_deck() -> Deck:
    return Deck("", "", [], 0)


def restore_deck(record: object) -> Deck | None:
    stored = list_in(record, "words")
    words = [word for word in stored if isinstance(word, str)]
    deck = Deck(text_in(record, "id"), text_in(record, "title"), words, count_in(record, "photos"))
    if len(words) != len(stored) or len(words) % 2 == 1 or not 0 <= deck.photos <= MOST_PAIRS:
        return None
    if not has_list(record, "words") or len(words) > 0 and deck.photos > 0:
        return None
    return deck if deck.size() >= FEWEST_PAIRS else None
