"""The keys of stored records. No other module puts one together or takes one apart.

A key is `<area>.<kind>.<name>@<owner>`. The area is most often a game's name, and is all that a
choice for the whole device has. There may be several names, with dots between them. A person's own
record has their id for its owner.
"""

from dataclasses import dataclass

from games.records import DAMAGED, Store

CHOSEN = "person"  # Who was chosen last.
WARNED = "warned"  # That the browser may erase all this.
SITE = "site"  # The hosted copy that links lead to.
# Areas
PEOPLE = "people"
DECKS = "memory"  # They were Memory's before they were shared.
# Kinds that every game has
SETTINGS = "settings"
RESULT = "result"
PLAY = "play"
LATEST = "latest"  # Which play a person had last at an address.
RESULT_LIST = "results"  # Format 1 keeps them all in one record.
SLOTS = ["game", "link"]  # Formats 1 to 3 keep a few plays under these.
# Kinds among the decks
LABEL = "deck"
PAIRS = "pairs"
DRAFT = "draft"
EARLIER = "earlier"
FOLDER = "folder"
DECK_LIST = "decks"  # Format 1 keeps them all in one record.
DRAFT_CHOICES = "draft-choices"  # Format 2 keeps these apart from its one draft.
# Other kinds whose last name is a deck's id. They go when that deck is deleted for good.
ABOUT_A_DECK = [FOLDER, "rotation", "lesson", "due", "class", "cards", "study", "steps", "marks"]
CLASS_KINDS = ["class", "marks", "roster"]  # What a teacher keeps of her pupils.


@dataclass
class Key:
    """One that `is_copy` holds the text of a damaged record, and is nobody's."""

    text: str
    area: str
    kind: str
    names: list[str]
    owner: str | None
    is_copy: bool

    def name(self) -> str:
        return ".".join(self.names)

    def deck(self) -> str:
        """The id of the deck that it is about, or ""."""
        return "".join(self.names[-1:]) if self.kind in ABOUT_A_DECK else ""

    def is_local(self) -> bool:
        """It says how things stand on this device, and a restore never brings it."""
        return self.kind == LATEST or self.text in (CHOSEN, WARNED)

    def is_deck(self) -> bool:
        kinds = [LABEL, PAIRS, DRAFT, EARLIER, DECK_LIST, DRAFT_CHOICES]
        return self.area == DECKS and self.kind in kinds


def key_of(area: str, kind: str, *names: str) -> str:
    return ".".join([area, kind, *names])


def owned(key: str, person: str) -> str:
    return f"{key}@{person}"


def person_key(id: str) -> str:
    """In brackets, so that no id makes it look like a damaged record's copy."""
    return f"{PEOPLE}.[{id}]"


def read_key(text: str) -> Key:
    """The ids of people, plays and results may hold any character."""
    whole = text.removesuffix(DAMAGED)
    is_copy = whole != text
    area, _, rest = whole.partition(".")
    if area == PEOPLE:
        return Key(text, area, "", [rest[1:-1]], None, is_copy)
    kind, _, id = rest.partition(".")
    if kind in (RESULT, PLAY):
        return Key(text, area, kind, [id], None, is_copy)
    stem, mark, owner = rest.partition("@")
    kind, *names = stem.split(".")
    return Key(text, area, kind, names, None if is_copy or mark == "" else owner, is_copy)


def with_ids(key: Key, people: dict[str, str], decks: dict[str, str]) -> str:
    """The key of the same record where those people and decks have other ids."""
    if key.kind == "" or key.is_copy:
        return key.text
    deck = key.deck()
    names = [*key.names[:-1], decks[deck]] if deck in decks else key.names
    stem = key_of(key.area, key.kind, *names)
    owner = key.owner
    return stem if owner is None else owned(stem, people.get(owner, owner))


def every_key(store: Store) -> list[Key]:
    return [read_key(key) for key in store.keys_under("")]


def keys_of(store: Store, area: str, kind: str = "") -> list[Key]:
    found = [read_key(key) for key in store.keys_under(f"{area}.{kind}")]
    return [key for key in found if key.kind == kind]


def keys_named(store: Store, area: str, kind: str) -> list[str]:
    """The same keys, unread: there may be thousands. Each has a name."""
    return store.keys_under(key_of(area, kind, ""))
