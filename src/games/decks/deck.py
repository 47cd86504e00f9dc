"""A deck is a list of pairs of faces. A face is a word, one of our pictures, or a photo."""

from games.decks.pictures import FIRST_PICTURES, OUR_PICTURES
from games.fields import count_in, has_list, list_in, text_in

WORD = "word"
PICTURE = "picture"
PHOTO = "photo"
FEWEST_PAIRS = 2
LARGEST_DECK = 5000
FROM_LINK = "link-"  # starts the id of a deck that came in a link or a game file
LONGEST_SIDE = 200
LONGEST_NOTE = 300
BREAK = " ↵ "  # between the lines of a side, as Anki's fields have them

# What a teacher can choose: what one card's commas part, or a whole side's, and what she demands.
FORMS = "forms"
MEANINGS = "meanings"
PHRASE = "phrase"
ALL_FORMS = "all-forms"
ALL_MEANINGS = "all-meanings"
PLURALS = "plurals"
ARTICLES = "articles"
CAPITALS = "capitals"
CHOICES = [FORMS, MEANINGS, PHRASE, ALL_FORMS, ALL_MEANINGS, PLURALS, ARTICLES, CAPITALS]


class Face:
    """`text` is the word, the picture's name, or the key under which the photo is kept.

    Only a word has a `language`: a tag such as "sl" or "en-GB", or "" if nobody has said. The
    teacher's `choices` are on each face, and a card's `note` is on its second, so that both go
    along into any other deck.
    """

    def __init__(self, kind: str, written: str, language: str) -> None:
        self.kind = kind
        self.written = written  # with its BREAKs
        self.text = written.replace(BREAK, " ")
        self.language = language
        self.choices: list[str] = []
        self.note = ""

    def with_choices(self, choices: list[str]) -> "Face":
        face = Face(self.kind, self.written, self.language)
        face.choices = [choice for choice in CHOICES if choice in choices and self.kind == WORD]
        face.note = self.note
        return face

    def with_note(self, note: str) -> "Face":
        face = self.with_choices(self.choices)
        face.note = note
        return face

    def in_place_of(self, other: "Face") -> "Face":
        return self.with_choices(other.choices).with_note(other.note)

    def look(self) -> str:
        """The same for faces that a player can't tell apart."""
        return f"{self.kind}:{self.text}"

    def record(self) -> str:
        note = "" if self.note == "" else f"\t{self.note}"
        return f"{'+'.join([self.kind, *self.choices])}:{self.language}:{self.written}{note}"


def note_of(pair: tuple[Face, Face]) -> str:
    return pair[1].note or pair[0].note


def word(text: str, language: str) -> Face:
    return Face(WORD, text, language)


def picture(text: str) -> Face:
    return Face(PICTURE, text, "")


def photo(key: str) -> Face:
    return Face(PHOTO, key, "")


class Deck:
    """Its `id` outlasts a new title or other pairs: results and settings refer to it.

    Its `version` is greater after every edit, on whichever device. It is 0 if nobody has said.
    """

    def __init__(self, id: str, title: str, pairs: list[tuple[Face, Face]]) -> None:
        self.id = id
        self.title = title
        self.pairs = pairs
        self.version = 0

    def size(self) -> int:
        return len(self.pairs)

    def faces(self) -> list[Face]:
        return [face for pair in self.pairs for face in pair]

    def looks(self) -> list[str]:
        return [face.look() for face in self.faces()]

    def with_photos(self, others: dict[str, Face]) -> "Deck":
        """The same, with other faces in place of the photos that have these keys."""
        faces = [
            others.get(face.text, face).in_place_of(face) if face.kind == PHOTO else face
            for face in self.faces()
        ]
        other = Deck(self.id, self.title, in_pairs(faces))
        other.version = self.version
        return other

    def has(self, kind: str) -> bool:
        return any([face.kind == kind for face in self.faces()])

    def photo_keys(self) -> list[str]:
        """Each once, in the deck's order."""
        found = []
        for face in self.faces():
            if face.kind == PHOTO and face.text not in found:
                found.append(face.text)
        return found

    def record(self) -> dict[str, object]:
        faces = [face.record() for face in self.faces()]
        return {"id": self.id, "title": self.title, "faces": faces}


def origin(id: str) -> str:
    """The same for a deck and for the copies that its links have given to others."""
    return id[len(FROM_LINK) :] if id.startswith(FROM_LINK) else id


def in_pairs(faces: list[Face]) -> list[tuple[Face, Face]]:
    return [(faces[2 * index], faces[2 * index + 1]) for index in range(len(faces) // 2)]


def our_pictures(pairs: int) -> Deck:
    """The deck that is played when no other is chosen, for a board of so many pairs."""
    drawn = OUR_PICTURES[:FIRST_PICTURES] if pairs <= FIRST_PICTURES else OUR_PICTURES
    return Deck("", "", [(picture(text), picture(text)) for text in drawn])


def read_deck(record: object) -> Deck | None:
    """What `Deck.record` wrote, or None if it is damaged."""
    stored = list_in(record, "faces")
    if len(stored) % 2 == 1 or not FEWEST_PAIRS <= len(stored) // 2 <= LARGEST_DECK:
        return None
    faces = []
    for entry in stored:
        face = read_face(entry)
        if face is None:
            return None
        faces.append(face)
    return Deck(text_in(record, "id"), text_in(record, "title"), in_pairs(faces))


def read_face(record: object) -> Face | None:
    parts = record.split(":") if isinstance(record, str) else []
    if len(parts) < 3:
        return None
    kind, *choices = parts[0].split("+")
    written, _, note = ":".join(parts[2:]).partition("\t")
    face = Face(kind, written, parts[1])
    face.note = note
    face = face.with_choices(choices) if len(choices) > 0 else face
    if face.kind == PICTURE:
        return face if face.text in OUR_PICTURES else None
    return face if face.kind in (WORD, PHOTO) and face.text != "" else None


def read_format_1(record: object) -> Deck | None:
    """The first format had `words`, or a count of `photos`, or for our pictures neither."""
    stored = list_in(record, "words")
    words = [text for text in stored if isinstance(text, str)]
    photos = count_in(record, "photos")
    if not has_list(record, "words") or len(words) != len(stored) or len(words) % 2 == 1:
        return None
    if not 0 <= photos <= FIRST_PICTURES or len(words) > 0 and photos > 0:
        return None
    deck = format_1_deck(text_in(record, "id"), text_in(record, "title"), words, photos)
    return deck if deck.size() >= FEWEST_PAIRS else None


def format_1_deck(id: str, title: str, words: list[str], photos: int) -> Deck:
    """Such a deck's photos lie in one list under its id, so their keys are "id/0", "id/1"..."""
    if len(words) > 1:
        return Deck(id, title, in_pairs([word(text, "") for text in words]))
    if photos > 0:
        shots = [photo(f"{id}/{index}") for index in range(photos)]
        return Deck(id, title, [(face, face) for face in shots])
    return Deck(id, title, our_pictures(FIRST_PICTURES).pairs)
