"""Reading a deck's sides into their parts. This is the door to card/, and parts.py what it gives.

A comma may part forms or meanings. The teacher's choice decides, then the card, then its column.
"""

from games.decks.card.kinship import KIN, PARALLEL, SURE, UNLIKE
from games.decks.card.letters import Normalize
from games.decks.card.lexicon import Lexicon
from games.decks.card.listing import Listing
from games.decks.card.marks import DASH, has_marks
from games.decks.card.parts import PLURAL, Side
from games.decks.deck import ALL_FORMS, ALL_MEANINGS, FORMS, MEANINGS, PHRASE, WORD, Face


def read_side(face: Face, normalize: Normalize) -> Side:
    """By itself, which is enough for a voice."""
    return read_column([face], normalize)[0]


def read_cards(pairs: list[tuple[Face, Face]], normalize: Normalize) -> list[tuple[Side, Side]]:
    firsts = read_column([pair[0] for pair in pairs], normalize)
    cards = list(zip(firsts, read_column([pair[1] for pair in pairs], normalize)))
    for first, second in cards:
        settle_slash(first, second)
        settle_slash(second, first)
    return cards


def settle_slash(side: Side, other: Side) -> None:
    """Where the other side names one thing, "lounge/living room" is two words for it."""
    if "/" in side.face.text and "/" not in other.face.text:
        for word in side.words():
            word.is_doubtful = False


def read_column(faces: list[Face], normalize: Normalize) -> list[Side]:
    sides = unread(faces, normalize)
    words = [side for side in sides if side.face.kind == WORD]
    listings = [listing_of(side) for side in words]
    decide(words, listings, len(words))
    for side, listing in zip(words, listings):
        listing.fill(side)
    return sides


def read_lists(faces: list[Face], normalize: Normalize, known: dict[str, Listing]) -> list[Side]:
    """Only the words that have a list, with their `commas` and no parts, which is quicker.

    `known` keeps what it has read for the next call, since typing changes one line at a time.
    """
    marked = [side for side in unread(faces, normalize) if has_marks(side.face.written)]
    listings = {}
    for side in marked:
        name = name_of(side)
        listings[name] = known.get(name) or listing_of(side)
    known.clear()
    known.update(listings)
    decide(marked, [listings[name_of(side)] for side in marked], len(faces))
    return [side for side in marked if side.commas != ""]


def unread(faces: list[Face], normalize: Normalize) -> list[Side]:
    lexicons: dict[str, Lexicon] = {}
    for tag in {face.language: True for face in faces}:
        texts = [face.text for face in faces if face.kind == WORD and face.language == tag]
        lexicons[tag] = Lexicon(tag, texts, normalize)
    return [Side(face, lexicons[face.language]) for face in faces]


def listing_of(side: Side) -> Listing:
    return Listing(side.lexicon.normalize("NFC", side.face.written), side.lexicon)


def name_of(side: Side) -> str:
    """All that its listing depends on."""
    return (
        f"{side.face.language} {side.lexicon.is_english} {side.lexicon.marks} {side.face.written}"
    )


def decide(sides: list[Side], listings: list[Listing], cards: int) -> None:
    """Give each its `commas`. They are of a column of so many `cards`."""
    column = Column(listings, cards)
    for side, listing in zip(sides, listings):
        if listing.shows != "":
            side.count = listing.count
            side.commas = chosen(side.face, listing)
            side.is_doubtful = side.commas == "" and column.leaves_doubt(listing)
            side.commas = side.commas or column.commas(listing)


def picked(
    pairs: list[tuple[Face, Face]], places: list[int], normalize: Normalize
) -> list[tuple[Face, Face]]:
    """Some of a deck's cards for another deck, where they will be read as they are here."""
    cards = read_cards(pairs, normalize)
    return [(settled(cards[place][0]), settled(cards[place][1])) for place in places]


def settled(side: Side) -> Face:
    face = side.face
    is_open = side.commas in (FORMS, MEANINGS)
    return face.with_choices([*face.choices, side.commas]) if is_open else face


def chosen(face: Face, listing: Listing) -> str:
    """For this card, or else for its side, which leaves a sentence as it is."""
    own = [choice for choice in face.choices if choice in (FORMS, MEANINGS, PHRASE)]
    if len(own) > 0 or listing.shows == PHRASE:
        return "".join(own[:1])
    return FORMS if ALL_FORMS in face.choices else MEANINGS if ALL_MEANINGS in face.choices else ""


class Column:
    """It is a table if most of its cards have a list, and most of those look like forms."""

    def __init__(self, listings: list[Listing], cards: int) -> None:
        listed = [each for each in listings if each.shows in (SURE, KIN, UNLIKE, PARALLEL)]
        shown = [each.shows for each in listed]
        self.sure = shown.count(SURE)
        self.alike = self.sure + shown.count(KIN)
        self.listed = len(listed)
        counts = [each.count for each in listed if each.shows == (SURE if self.sure > 1 else KIN)]
        self.width = max(sorted(set(counts)) or [0], key=lambda count: counts.count(count))
        is_full = 2 * len(listed) >= cards and self.alike >= 3
        self.is_table = is_full and 3 * self.alike >= 2 * len(listed)
        widths = {each.count for each in listed}
        self.is_even = len(listed) == cards > 3 and len(widths) == 1 and 2 not in widths

    def commas(self, listing: Listing) -> str:
        is_usual = listing.count == self.width
        if listing.shows in (PHRASE, PLURAL):
            is_row = listing.mark == DASH and self.is_table and is_usual
            return FORMS if is_row and listing.shows == PHRASE else listing.shows
        if listing.shows == KIN:
            is_led = self.sure > 1 and is_usual and 2 * self.sure >= self.listed
            is_forms = self.is_table or is_led
        else:
            is_forms = (
                listing.shows == SURE or listing.shows == UNLIKE and self.is_table and is_usual
            )
        return FORMS if is_forms else MEANINGS

    def leaves_doubt(self, listing: Listing) -> bool:
        if listing.shows == KIN:
            is_shown = self.is_table and 4 * self.sure >= self.alike
            return not is_shown and self.alike - self.sure > 1 and 2 * self.alike >= self.listed
        if listing.shows == UNLIKE and self.commas(listing) == FORMS:
            return 10 * self.alike < 9 * self.listed
        return listing.shows in (UNLIKE, PARALLEL) and self.is_even and self.sure == 0
