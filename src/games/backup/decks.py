"""The decks' share of a backup, and how it is merged into a library.

The share is a list. A deck is there as its deck file holds it, with what tells its versions apart.
"""

from games.decks.deck import Deck, origin, word
from games.decks.draft import OLD_CHOICES, OLD_DRAFT, Draft, draft_key, read_draft
from games.decks.earlier import earlier_decks
from games.decks.file import (
    Bundle,
    by_content,
    is_photo,
    is_plain,
    photo_key,
    read_bundle,
    why_unread,
)
from games.decks.labels import Label
from games.decks.library import Library
from games.decks.placing import is_copy, own_labels
from games.fields import count_in, field, text_in, texts_in, texts_under
from games.store.keys import DECKS, EARLIER, LABEL, keys_of

LOST_PHOTO = "?"  # A word that takes its place, so that the rest of the deck is saved.


class DeckOutcomes:
    """Each entry is the key of a sentence, and the title of the deck that it is about."""

    def __init__(self) -> None:
        self.added: list[tuple[str, str]] = []
        self.left_out: list[tuple[str, str]] = []
        self.ids: dict[str, str] = {}  # Of the file's decks that have another id here.


class Entry:
    """A deck in a backup."""

    def __init__(self, record: object, bundle: Bundle, now: int) -> None:
        self.bundle = by_content(bundle)
        deck = self.bundle.deck
        if field(record, "added") is None:
            # Format 3 calls it `edited`. Format 2's beats only a deck that was never edited.
            deck.version = count_in(record, "edited") if count_in(record, "edited") >= 0 else 1
        self.aliases = [id for id in texts_under(record, "aliases") if is_plain(id)]
        self.added = now if count_in(record, "added") < 0 else count_in(record, "added")
        self.first_title = text_in(record, "first_title")
        self.match: Label | None = None


async def pack(library: Library, report: DeckOutcomes) -> list[object]:
    """Also what storage has refused."""
    library.refresh()
    records: list[object] = []
    for label in own_labels(library):
        is_refused = library.is_refused(label.id)
        deck = library.find(label.id) if is_refused else library.saved(label.id)
        bundle = None if deck is None else await at_hand(library, deck)
        record = None if bundle is None else without_lost_photos(bundle).record()
        if bundle is None or record is None or read_bundle(record) is None:
            report.left_out.append(("unread", label.title))
            continue
        if not bundle.is_whole():
            report.left_out.append(("photos-gone", label.title))
        past = {"added": label.added, "aliases": label.aliases, "first_title": label.first_title}
        records.append({**record, **past})
    for draft in library.drafts.every():
        photos = await library.photos(draft.pictured()) or {}
        if len(photos) < len(draft.pictured().photo_keys()):
            report.left_out.append(("photos-gone", draft.name()))
        records.append({**draft.record(), "parlour": "draft", "photos": photos})
    if any([library.label(key.name()) is None for key in keys_of(library.store, DECKS, LABEL)]):
        report.left_out.append(("unlisted", ""))
    if len(keys_of(library.store, DECKS, EARLIER)) > 0:
        report.left_out.append(("earlier", ""))
    return records


async def at_hand(library: Library, deck: Deck) -> Bundle:
    """With no photos if they can't be read just now."""
    return await library.bundle(deck) or Bundle(deck, {})


def without_lost_photos(bundle: Bundle) -> Bundle:
    deck = bundle.deck
    lost = [key for key in deck.photo_keys() if key not in bundle.photos]
    stand_ins = {key: word(f"{LOST_PHOTO}{number + 1}", "") for number, key in enumerate(lost)}
    return Bundle(deck.with_photos(stand_ins), bundle.photos)


def check(packed: object) -> str:
    """Returns "", "bad" or "newer"."""
    if not isinstance(packed, list):
        return "" if packed is None else "bad"
    decks = [record for record in packed if text_in(record, "parlour") != "draft"]
    causes = [why_unread(record) for record in decks if read_bundle(record) is None]
    return "newer" if "deck-newer" in causes else "bad" if len(causes) > 0 else ""


async def restore(library: Library, packed: object, notes: object) -> DeckOutcomes:
    """An older file has its typed list among its `notes`."""
    library.refresh()
    report = DeckOutcomes()
    records = packed if isinstance(packed, list) else []
    bundles = [(record, read_bundle(record)) for record in records]
    entries = [Entry(record, it, library.now()) for record, it in bundles if it is not None]
    match(library, entries)
    for entry in entries:
        await merge(library, entry, report)
    library.refresh()
    typed = [(record, record) for record in records if text_in(record, "parlour") == "draft"]
    for record, choices in [*typed, (field(notes, OLD_DRAFT), field(notes, OLD_CHOICES))]:
        draft = read_draft(draft_key(library.new_id()), record, choices)
        if draft is not None:
            await add_draft(library, draft, texts_in(field(record, "photos")), report)
    return report


def match(library: Library, entries: list[Entry]) -> None:
    """Find each entry's deck here: by its very id, or else by one that it is also known by."""
    for entry in entries:
        entry.match = library.label(entry.bundle.deck.id)
    for entry in [entry for entry in entries if entry.match is None]:
        taken = [other.match for other in entries]
        ids = {origin(id) for id in [entry.bundle.deck.id, *entry.aliases]}
        for label in [label for label in library.labels if label not in taken]:
            if any([origin(id) in ids for id in [label.id, *label.aliases]]):
                entry.match = label


def rank(bundle: Bundle) -> tuple[int, int, str, str]:
    """It orders any two versions alike on every device, even where two clocks have agreed."""
    deck = bundle.deck
    return deck.version, len(bundle.photos), without_lost_photos(bundle).content(), deck.title


async def merge(library: Library, entry: Entry, report: DeckOutcomes) -> None:
    """Of two versions the later one is the deck, and the other an earlier one."""
    deck = entry.bundle.deck
    their_id = deck.id
    deck.id = (their_id or library.new_id()) if entry.match is None else entry.match.id
    if their_id not in ("", deck.id):
        report.ids[their_id] = deck.id
    added = entry.added if entry.match is None else min(entry.added, entry.match.added)
    saved = library.saved(deck.id)
    ours = None if saved is None else await at_hand(library, saved)
    is_same = ours is not None and rank(ours)[1:] == rank(entry.bundle)[1:]
    if ours is None or rank(entry.bundle) > rank(ours):
        outcome = "added" if ours is None else "" if is_same else "updated"
        outcome = outcome if await library.put(entry.bundle) else "full"
    elif is_same or await was_here(library, entry.bundle):
        outcome = ""
    else:
        outcome = "older" if await library.put_away(entry.bundle) else "full"
    label = library.label(deck.id)
    if label is not None:
        if not library.add_history(label, added, entry.aliases, entry.first_title):
            outcome = "full"
    if outcome != "":
        (report.left_out if outcome == "full" else report.added).append((outcome, deck.title))
    if outcome == "updated" and saved is not None and saved.title != deck.title:
        report.added.append(("was-called", saved.title))


async def was_here(library: Library, bundle: Bundle) -> bool:
    for earlier in earlier_decks(library.store, bundle.deck.id):
        if earlier.deck.title == bundle.deck.title and await is_copy(library, bundle, earlier.deck):
            return True
    return False


async def add_draft(
    library: Library, draft: Draft, photos: dict[str, str], report: DeckOutcomes
) -> None:
    if draft.content() in [other.content() for other in library.drafts.every()]:
        return
    sound = {key: text for key, text in photos.items() if is_photo(text) and photo_key(text) == key}
    draft.editing = report.ids.get(draft.editing, draft.editing)
    if await library.albums.save(sound) and library.drafts.keep(draft, draft.key):
        report.added.append(("draft", draft.name()))
    else:
        library.drafts.drop(draft.key)
        await library.sweep(list(sound))
        report.left_out.append(("full", draft.name()))
