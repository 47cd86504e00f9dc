"""A deck with its photos, as a deck file, a saved game and a backup hold it."""

from games.chance import Chance
from games.decks.deck import (
    BREAK,
    FEWEST_PAIRS,
    LARGEST_DECK,
    LONGEST_NOTE,
    LONGEST_SIDE,
    PHOTO,
    PICTURE,
    WORD,
    Deck,
    Face,
    in_pairs,
    photo,
)
from games.decks.lists.wordlist import LONGEST_WORD
from games.decks.pictures import OUR_PICTURES
from games.fields import canonical, count_in, field, list_in, text_in, texts_under
from games.text import tidy

FORMAT = 1
MOST_PHOTOS = 100
LONGEST_PHOTO = 2000000
PHOTO_STARTS = ["data:image/jpeg;base64,", "data:image/png;base64,", "data:image/webp;base64,"]
BY_CONTENT = "p"  # starts a photo's key, unless an earlier release stored it in a deck's album
GAME_DATA = '<script id="embedded" type="application/json">'
PLAIN = "abcdefghijklmnopqrstuvwxyz0123456789-"


class Bundle:
    """A deck and, by their keys, the data: addresses of its photos."""

    def __init__(self, deck: Deck, photos: dict[str, str]) -> None:
        self.deck = deck
        self.photos = photos

    def is_whole(self) -> bool:
        return all([key in self.photos for key in self.deck.photo_keys()])

    def album(self) -> list[str]:
        return [self.photos[key] if key in self.photos else "" for key in self.deck.photo_keys()]

    def in_album(self, album: str) -> "Bundle":
        """The same, with its photos keyed "album/0", "album/1" and so on."""
        keys = {key: photo(f"{album}/{index}") for index, key in enumerate(self.deck.photo_keys())}
        photos = {f"{album}/{index}": address for index, address in enumerate(self.album())}
        return Bundle(self.deck.with_photos(keys), photos)

    def content(self) -> str:
        """Equal for decks that differ only in their ids, titles, versions and photos' keys."""
        return canonical({**self.in_album("").deck.record(), "id": "", "title": ""}) + "".join(
            self.album()
        )

    def fingerprint(self) -> str:
        """For an id that follows from the content. A photo's size and end tell it apart."""
        faces = [f"{f.kind}:{f.language}:{f.text}" for f in self.in_album("").deck.faces()]
        faces.extend([f"{len(address)}{address[-200:]}" for address in self.album()])
        return str(Chance(self.deck.title + "\n".join(faces)).below(1000000000))

    def record(self) -> dict[str, object]:
        keys = self.deck.photo_keys()
        return {
            "parlour": "deck",
            "format": FORMAT,
            "id": self.deck.id,
            **({"version": self.deck.version} if self.deck.version > 0 else {}),
            "title": self.deck.title,
            "pairs": [[face_record(face, keys) for face in pair] for pair in self.deck.pairs],
            "photos": self.album(),
        }


def photo_key(address: str) -> str:
    """It follows from the photo alone, so it outlasts edits and is the same on every device."""
    total = 0
    for character in address:
        total = (total * 131 + ord(character)) % 35184372088777  # Exact in JavaScript.
    return f"{BY_CONTENT}{total}-{len(address)}/0"


def by_content(bundle: Bundle) -> Bundle:
    """The same, with each photo under its `photo_key`."""
    photos = bundle.photos
    keys = {key: key if key.startswith(BY_CONTENT) else photo_key(photos[key]) for key in photos}
    deck = bundle.deck.with_photos({old: photo(new) for old, new in keys.items()})
    return Bundle(deck, {new: photos[old] for old, new in keys.items()})


def holds_deck(text: str) -> bool:
    """Is this a deck file or a game file, whole or not?"""
    start = "".join(text[:200].split())
    return start.startswith("{") and '"parlour":"deck"' in start or GAME_DATA in text


def game_data(text: str) -> str:
    """What a game file holds: its deck file's text as a JSON string. "" for any other file."""
    return text.partition(GAME_DATA)[2].partition("</script>")[0]


def face_record(face: Face, keys: list[str]) -> dict[str, object]:
    record: dict[str, object] = {}
    record[face.kind] = keys.index(face.text) if face.kind == PHOTO else face.text
    if face.language != "":
        record["language"] = face.language
    if face.written != face.text:
        record["lines"] = face.written.split(BREAK)
    if len(face.choices) > 0:
        record["choices"] = face.choices
    if face.note != "":
        record["note"] = face.note
    return record


def why_unread(record: object) -> str:
    """For a record that `read_bundle` has refused."""
    if text_in(record, "parlour") != "deck":
        return "deck-foreign"
    if count_in(record, "format") > FORMAT:
        return "deck-newer"
    return "too-many" if len(list_in(record, "pairs")) > LARGEST_DECK else "deck-damaged"


def read_bundle(record: object) -> Bundle | None:
    """The file may come from anyone. Its photos are keyed "/0", "/1" and so on."""
    pairs = list_in(record, "pairs")
    album = [address for address in list_in(record, "photos") if isinstance(address, str)]
    if text_in(record, "parlour") != "deck" or count_in(record, "format") != FORMAT:
        return None
    if not FEWEST_PAIRS <= len(pairs) <= LARGEST_DECK or len(album) > MOST_PHOTOS:
        return None
    if len(album) != len(list_in(record, "photos")) or not all([is_photo(a) for a in album]):
        return None
    faces: list[Face] = []
    for pair in pairs:
        if not isinstance(pair, list) or len(pair) != 2:
            return None
        faces.extend([face_in(side).with_note(tidy(text_in(side, "note"))) for side in pair])
    id = text_in(record, "id")
    is_own = is_plain(id) and not id.startswith("ready-")
    deck = Deck(id if is_own else "", tidy(text_in(record, "title")), in_pairs(faces))
    deck.version = max(0, count_in(record, "version"))
    photos = {f"/{index}": address for index, address in enumerate(album)}
    has_photos = all([face.text in photos for face in faces if face.kind == PHOTO])
    return Bundle(deck, photos) if has_photos and is_sound(deck) else None


def face_in(record: object) -> Face:
    if field(record, PHOTO) is not None:
        return photo(f"/{count_in(record, PHOTO)}")
    if field(record, PICTURE) is not None:
        return Face(PICTURE, text_in(record, PICTURE), "")
    text, lines = tidy(text_in(record, WORD)), [tidy(line) for line in texts_under(record, "lines")]
    written = BREAK.join(lines) if " ".join(lines) == text else text
    face = Face(WORD, written, text_in(record, "language"))
    return face.with_choices(texts_under(record, "choices"))


def is_sound(deck: Deck) -> bool:
    """Within the limits that the editor keeps to."""
    for face in deck.faces():
        if face.text == "" or len(face.text) > LONGEST_SIDE or not is_plain(face.language):
            return False
        if len(face.note) > LONGEST_NOTE or face.kind == PICTURE and face.text not in OUR_PICTURES:
            return False
    return len(deck.title) <= LONGEST_WORD


def is_plain(text: str) -> bool:
    """Fit for an id or a language tag."""
    return len(text) <= 40 and all([character in PLAIN for character in text.lower()])


def is_photo(address: str) -> bool:
    """Nothing that the browser would have to fetch, and no SVG, which can hold other things."""
    is_known = any([address[: len(start)] == start for start in PHOTO_STARTS])
    return is_known and len(address) <= LONGEST_PHOTO
