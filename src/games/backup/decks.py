"""The decks' share of a backup, and how it is merged into a library.

The share is a list. A deck is there as its deck file holds it, with what tells its versions apart.
"""

from games.decks.deck import word
from games.decks.draft import OLD_CHOICES, OLD_DRAFT, Draft, draft_key, read_draft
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
from games.decks.placing import has_cards, is_known_as, own_labels, unused_title
from games.fields import count_in, field, list_in, text_in, texts_in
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

    def __init__(self, record: object, bundle: Bundle) -> None:
        self.bundle = by_content(bundle)
        aliases = [id for id in list_in(record, "aliases") if isinstance(id, str) and is_plain(id)]
        self.ids = [id for id in [bundle.deck.id, *aliases] if id != ""]
        # An older file doesn't say. Its version then beats only a deck that was never edited.
        self.edited = count_in(record, "edited") if count_in(record, "edited") >= 0 else 1
        self.first_title = text_in(record, "first_title")
        self.match: Label | None = None


async def pack(library: Library, report: DeckOutcomes) -> list[object]:
    """Also what storage has refused."""
    library.refresh()
    records: list[object] = []
    for label in own_labels(library):
        is_refused = library.is_refused(label.id)
        deck = library.find(label.id) if is_refused else library.saved(label.id)
        bundle = await library.bundle(deck)
        record = None if bundle is None else without_lost_photos(bundle).record()
        if bundle is None or record is None or read_bundle(record) is None:
            report.left_out.append(("unread", label.title))
            continue
        if not bundle.is_whole():
            report.left_out.append(("photos-gone", label.title))
        edited = max(library.now(), label.edited + 1) if is_refused else label.edited
        known_as = {"aliases": label.aliases, "first_title": label.first_title}
        records.append({**record, "edited": edited, **known_as})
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
    entries = [Entry(record, bundle) for record, bundle in bundles if bundle is not None]
    await match(library, entries)
    for entry in entries:
        await merge(library, entry, report)
    typed = [(record, record) for record in records if text_in(record, "parlour") == "draft"]
    for record, choices in [*typed, (field(notes, OLD_DRAFT), field(notes, OLD_CHOICES))]:
        draft = read_draft(draft_key(library.new_id()), record, choices)
        if draft is not None:
            await add_draft(library, draft, texts_in(field(record, "photos")), report)
    return report


async def match(library: Library, entries: list[Entry]) -> None:
    """Find each entry's deck here, by the surest sign first. No two entries get the same one."""
    free = list(library.labels)
    for sign in ("id", "alias", "cards and title", "cards"):
        for entry in entries:
            for label in list(free) if entry.match is None else []:
                if await fits(library, entry, label, sign):
                    entry.match = label
                    free.remove(label)
                    break


async def fits(library: Library, entry: Entry, label: Label, sign: str) -> bool:
    deck = entry.bundle.deck
    if sign in ("id", "alias"):
        return label.id == deck.id if sign == "id" else is_known_as(label, entry.ids)
    is_titled = sign == "cards" or label.title == deck.title
    return is_titled and await has_cards(library, label, deck)


async def merge(library: Library, entry: Entry, report: DeckOutcomes) -> None:
    """Of two versions the one that was edited last is the deck, and the other an earlier one."""
    deck = entry.bundle.deck
    old_id = deck.id
    here = entry.match
    if here is None:
        is_free = deck.id != "" and library.label(deck.id) is None
        deck.id = deck.id if is_free else library.new_id()
    else:
        deck.id = here.id
    if old_id not in ("", deck.id):
        report.ids[old_id] = deck.id
    saved = await library.bundle(library.saved(deck.id))
    is_alike = saved is not None and saved.deck.looks() == deck.looks()
    is_newer = here is None or entry.edited > here.edited or library.saved(deck.id) is None
    title = unused_title(library, deck)
    if (
        saved is not None
        and saved.content() == entry.bundle.content()
        and saved.deck.title == title
    ):
        outcome = ""
    elif is_newer or saved is not None and not saved.is_whole() and entry.bundle.is_whole():
        deck.title = title
        is_saved = await library.put(entry.bundle, entry.edited)
        outcome = "full" if not is_saved else "added" if here is None else "updated"
    elif is_alike:
        outcome = "" if here is not None and here.title == deck.title else "renamed"
    else:
        outcome = "older" if await library.put_away(entry.bundle) else "full"
    label = library.label(deck.id)
    if label is not None and not library.add_aliases(label, entry.ids, entry.first_title):
        outcome = outcome or "unlinked"
    if outcome != "":
        entries = report.added if outcome in ("added", "updated") else report.left_out
        entries.append((outcome, deck.title))
    if outcome == "updated" and saved is not None and saved.deck.title != deck.title:
        report.added.append(("was-called", saved.deck.title))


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
