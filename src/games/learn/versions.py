"""The words that a deck has had, and which of them live on in a corrected card.

Both are worked out from the deck's earlier versions, and then stored, since those may be deleted
and are in no backup.
"""

from games.decks.card.letters import Normalize, bare
from games.decks.card.sides import read_cards
from games.decks.deck import WORD, Deck
from games.decks.earlier import earlier_decks
from games.learn.items import LEARN, load_texts, put_texts, starting
from games.learn.keys import HALF, Words
from games.learn.pupil.spelling import is_slip
from games.records import Store
from games.store.keys import key_of

CARDS = "cards"  # the kind of these records
EDITION = "edition "  # An item with that edition's keys, in order.
HEIR = "heir "  # An item with the key that this word has had since it was corrected.
TRACED = "traced"  # The edition up to which the heirs are known.


def cards_key(deck: str) -> str:
    return key_of(LEARN, CARDS, deck)


class Versions:
    def __init__(self, store: Store, deck: Deck, normalize: Normalize) -> None:
        self.store = store
        self.deck = deck
        self.normalize = normalize
        self.words = Words(deck.pairs)
        self.texts: dict[str, str] = {}
        self.is_read = False
        self.layouts: dict[str, list[int]] = {}

    def read(self) -> dict[str, str]:
        """Only once they are needed: most decks are never edited."""
        if not self.is_read:
            self.is_read = True
            self.texts = load_texts(self.store, cards_key(self.deck.id))
            if self.texts.get(TRACED, "") != self.words.edition:
                self.trace()
        return self.texts

    def trace(self) -> None:
        found: dict[str, str] = {}
        for earlier in earlier_decks(self.store, self.deck.id)[::-1]:
            old = Words(earlier.deck.pairs)
            found[EDITION + old.edition] = "".join(sorted(old.keys))
            for key, heir in corrections(old, self.words, self.normalize).items():
                found[HEIR + key] = heir
        if len(found) > 0:
            self.write({**found, TRACED: self.words.edition})

    def give_out(self) -> bool:
        """So that codes for today's words are read after any edit."""
        return self.write({EDITION + self.words.edition: "".join(sorted(self.words.keys))})

    def write(self, texts: dict[str, str]) -> bool:
        self.texts.update(texts)
        return put_texts(self.store, cards_key(self.deck.id), texts, self.deck.version)

    def keys(self, edition: str) -> list[str]:
        """In a code's order. Empty if the deck never had that edition here."""
        if edition == self.words.edition:
            return sorted(self.words.keys)
        text = self.read().get(EDITION + edition, "")
        return [text[at : at + 2 * HALF] for at in range(0, len(text), 2 * HALF)]

    def heirs(self) -> dict[str, str]:
        """For each word that was corrected, its key in today's deck."""
        stored = starting(self.read(), HEIR)
        found = {}
        for key in stored:
            chain = [key]
            while chain[-1] not in self.words.places and stored.get(chain[-1], key) not in chain:
                chain.append(stored[chain[-1]])
            if len(chain) > 1 and chain[-1] in self.words.places:
                found[key] = chain[-1]
        return found

    def layout(self, edition: str) -> list[int]:
        """Where each of today's words is in a code for that edition, or -1."""
        if edition not in self.layouts:
            keys = self.keys(edition)
            heirs = {} if edition == self.words.edition else self.heirs()
            places = {heirs[key]: place for place, key in enumerate(keys) if key in heirs}
            places.update({key: place for place, key in enumerate(keys)})
            self.layouts[edition] = [places.get(key, -1) for key in self.words.keys]
        return self.layouts[edition]


def corrections(old: Words, new: Words, normalize: Normalize) -> dict[str, str]:
    """A card is still that word if only its notation has changed, or a slip on one side."""
    gone = [key for key in old.keys if key not in new.places]
    come = [key for key in new.keys if key not in old.places]
    if len(gone) == 0 or len(come) == 0:
        return {}
    before, after = sides_of(old, gone, normalize), sides_of(new, come, normalize)
    by_side: dict[str, list[tuple[str, str]]] = {}  # the gone cards' keys, and their other sides
    for key, (one, other) in before.items():
        by_side.setdefault(one, []).append((key, other))
        by_side.setdefault(other, []).append((key, one))
    found: dict[str, str] = {}
    for heir, (one, other) in after.items():
        for kept, changed in [(one, other), (other, one)]:
            for key, was in by_side.get(kept, []):
                if was == changed or key not in found and is_mended(was, changed, normalize):
                    found[key] = heir
    return found


def sides_of(words: Words, keys: list[str], normalize: Normalize) -> dict[str, tuple[str, str]]:
    """Free of notation. Only a word's starts with a space."""
    cards = read_cards(words.pairs, normalize)
    found = {}
    for key in keys:
        texts = [
            " " * int(it.face.kind == WORD) + it.canonical() for it in cards[words.places[key]]
        ]
        found[key] = (texts[0], texts[1])
    return found


def is_mended(was: str, now: str, normalize: Normalize) -> bool:
    one, other = bare(was, normalize), bare(now, normalize)
    return was[:1] == now[:1] == " " and (is_slip(one, other) or is_slip(other, one))
