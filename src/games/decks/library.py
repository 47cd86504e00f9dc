"""The one owner of the decks on this device: saved, unfinished and earlier ones, and their photos.

A change happens whole or not at all, and what it replaces can be brought back.
"""

from collections.abc import Callable
from typing import Protocol

from games.decks.deck import Deck, origin, read_deck, read_format_1
from games.decks.draft import Drafts
from games.decks.earlier import earlier_decks, earlier_keys, put_away
from games.decks.file import Bundle, by_content
from games.decks.labels import (
    PAIRS_KIND,
    Label,
    album_of,
    in_order,
    label_for,
    label_key,
    old_label,
    old_list,
    pairs_key,
    read_label,
    strike_from_old_list,
    unpack_old_list,
)
from games.fields import text_in
from games.records import FIRST, Store
from games.store.keys import DECK_LIST, DECKS, LABEL, PAIRS, every_key, keys_of, read_key


class Albums(Protocol):
    """Photos by their keys. `load` leaves out those that are gone, and gives None on failure."""

    async def load(self, albums: list[str]) -> dict[str, str] | None: ...
    async def save(self, photos: dict[str, str]) -> bool: ...
    async def erase(self, albums: list[str]) -> None: ...


class Library:
    def __init__(
        self, store: Store, albums: Albums, now: Callable[[], int], new_id: Callable[[], str]
    ) -> None:
        self.store = store
        self.albums = albums
        self.now = now
        self.new_id = new_id
        self.drafts = Drafts(store)
        self.labels: list[Label] = []  # Of the saved decks.
        self.held: dict[str, Deck] = {}  # From a link or a game file, or refused by the storage.
        self.held_photos: dict[str, str] = {}
        self.given = ""  # The id of the held deck that came with the page.
        self.wants_given = False  # Keeping it has been tried.
        self.last_read: Deck | None = None
        store.whole(lambda: unpack_old_list(store))
        self.refresh()

    # Reading

    def refresh(self) -> None:
        """Another tab may have changed anything."""
        found = [self.stored_label(key.name()) for key in keys_of(self.store, DECKS, LABEL)]
        found.extend([old_label(old, place) for place, old in enumerate(old_list(self.store))])
        self.labels = in_order([label for label in found if label is not None])
        self.last_read = None

    def stored_label(self, id: str) -> Label | None:
        """A damaged one is made anew from the pairs."""
        label = self.store.load(label_key(id), FIRST, lambda record: read_label(id, record))
        is_damaged = label is None and self.store.troubles.get(label_key(id), "") == "damaged"
        deck = self.saved(id) if is_damaged else None
        if deck is None:
            return label
        del self.store.troubles[label_key(id)]
        return label_for(deck, 0)

    def listed(self) -> list[Label]:
        """Of all decks at hand. A held one stands in for the saved one of its id."""
        saved = [label for label in self.labels if label.id not in self.held]
        return saved + [label_for(deck, 0) for deck in self.held.values()]

    def label(self, id: str) -> Label | None:
        found = [label for label in self.labels if label.id == id]
        return found[0] if len(found) > 0 else None

    def known_as(self, id: str) -> Label | None:
        """The saved deck of that id, or else a copy that a link or a restore has brought."""
        same = [it for it in self.labels if origin(id) in map(origin, [it.id, *it.aliases])]
        return self.label(origin(id)) or self.label(id) or (same[0] if same else None)

    def is_refused(self, id: str) -> bool:
        return id in self.held and (id != self.given or self.wants_given)

    def find(self, id: str) -> Deck | None:
        if id in self.held:
            return self.held[id]
        if self.last_read is None or self.last_read.id != id:
            self.last_read = None if self.label(id) is None else self.saved(id)
        return self.last_read

    def saved(self, id: str) -> Deck | None:
        deck = self.store.load(pairs_key(id), PAIRS_KIND, read_deck)
        for record in old_list(self.store) if deck is None else []:
            if text_in(record, "id") == id:
                deck = read_format_1(record)
        label = self.label(id)
        if deck is not None and label is not None:
            deck.version = label.version
        return deck

    async def photos(self, deck: Deck) -> dict[str, str] | None:
        """Without those that are gone. None if the database has failed this time."""
        keys = deck.photo_keys()
        found = await self.albums.load(albums_of([k for k in keys if k not in self.held_photos]))
        if found is None:
            return None
        found.update(self.held_photos)
        return {key: found[key] for key in keys if key in found}

    async def bundle(self, deck: Deck | None) -> Bundle | None:
        photos = None if deck is None else await self.photos(deck)
        return None if deck is None or photos is None else by_content(Bundle(deck, photos))

    def trouble(self) -> str:
        """Whether a deck has turned out "damaged" or "newer". Or ""."""
        troubles = self.store.troubles
        keys = [read_key(key) for key in troubles]
        found = [troubles[key.text] for key in keys if key.kind in (LABEL, PAIRS, DECK_LIST)]
        return "newer" if "newer" in found else "damaged" if len(found) > 0 else ""

    # Changing

    async def put(self, bundle: Bundle, replaces: str = "", was: str = "") -> bool:
        """Save it under its id. With that, the deck whose id is `replaces` becomes an earlier one,
        and the record that it `was` until now, as a draft or an earlier deck, gives up its room."""
        deck = bundle.deck

        def write() -> bool:
            label = label_for(deck, self.now())
            old = self.label(deck.id)
            if old is not None:
                label.added = old.added
                label.saved = max(label.saved, old.saved + 1)
                label.aliases = old.aliases
                label.first_title = old.first_title
            before = self.saved(deck.id)
            is_same = before is None or before.record() == deck.record()
            return (
                (was == "" or self.store.remove(was, FIRST))
                and (replaces == "" or self.take_off(replaces, True))
                and self.take_off(deck.id, not is_same)
                and self.store.save(pairs_key(deck.id), PAIRS_KIND, deck.record())
                and self.store.save(label_key(deck.id), FIRST, label.record())
            )

        is_saved = await self.change([deck.id, replaces], bundle, write)
        if is_saved:
            self.let_go(deck.id)
            self.let_go(replaces)
        return is_saved

    def hold(self, bundle: Bundle) -> None:
        """It can be played while the page is open."""
        self.held[bundle.deck.id] = bundle.deck
        self.held_photos.update(bundle.photos)

    def let_go(self, id: str) -> None:
        self.held.pop(id, None)
        self.given = "" if self.given == id else self.given

    async def remove(self, id: str, keeps_copy: bool = True) -> bool:
        """Of a held deck and the saved one behind it, only the held one goes."""
        if id in self.held:
            self.let_go(id)
            return True
        if keeps_copy:
            return await self.change([id], None, lambda: self.take_off(id, True))
        return await self.change([id], None, lambda: self.take_off(id, False) and self.erase(id))

    async def put_away(self, bundle: Bundle) -> bool:
        """Straight among the earlier decks."""
        deck = bundle.deck
        return await self.change([deck.id], bundle, lambda: put_away(self.store, deck, self.now()))

    def add_history(self, label: Label, added: int, aliases: list[str], first_title: str) -> bool:
        """What another device knows of the deck's past."""
        old = label.record()
        label.added = added
        label.aliases = sorted({*label.aliases, *aliases} - {label.id})
        label.first_title = max(label.first_title, first_title)
        key = label_key(label.id)
        is_same = label.record() == old
        return is_same or self.store.has(key) and self.store.save(key, FIRST, label.record())

    def is_last_of_deleted(self, key: str) -> bool:
        """Is this earlier deck a deleted one, as it was at the end?"""
        id = read_key(key).names[0]
        return self.label(id) is None and key in [
            it.key for it in earlier_decks(self.store, id)[:1]
        ]

    async def forget(self, key: str) -> None:
        """An earlier deck, for good. A deleted deck takes along all that is about it."""
        id = read_key(key).names[0]
        is_whole = self.is_last_of_deleted(key)
        await self.change(
            [id], None, lambda: self.erase(id) if is_whole else self.store.purge(key, FIRST)
        )

    async def forget_all(self) -> None:
        for key in earlier_keys(self.store):
            await self.forget(key)

    def erase(self, id: str) -> bool:
        """Its earlier versions, and the records about it, such as its pupils' names and marks."""
        about = [key.text for key in every_key(self.store) if key.deck() == id]
        for key in earlier_keys(self.store, id) + about:
            self.store.erase(key)
        return True

    async def discard(self, key: str) -> None:
        """A draft, for good."""
        draft = self.drafts.get(key)
        self.drafts.drop(key)
        await self.sweep([] if draft is None else draft.pictured().photo_keys())

    async def keep_photos(self, photos: dict[str, str]) -> bool:
        """A draft's. They are held too: the database may refuse them, or another tab erase them."""
        self.held_photos.update(photos)
        return await self.albums.save(photos)

    def take_off(self, id: str, keeps_copy: bool) -> bool:
        deck = self.saved(id) if keeps_copy else None
        self.store.troubles.pop(pairs_key(id), "")
        return (
            self.store.remove(label_key(id), FIRST)
            and self.store.remove(pairs_key(id), PAIRS_KIND)
            and strike_from_old_list(self.store, id)
            and (deck is None or put_away(self.store, deck, self.now()))
        )

    async def change(self, ids: list[str], new: Bundle | None, write: Callable[[], bool]) -> bool:
        """Photos first, so that whoever sees a deck finds them. None is left that nothing shows."""
        olds = [old.deck for id in ids if id != "" for old in earlier_decks(self.store, id)]
        olds.extend([deck for deck in map(self.saved, ids) if deck is not None])
        keys = [key for deck in olds for key in deck.photo_keys()]
        photos = {} if new is None else new.photos
        is_done = await self.albums.save(photos) and self.store.whole(write)
        self.refresh()
        await self.sweep(keys if is_done else list(photos))
        return is_done

    async def sweep(self, keys: list[str]) -> None:
        """Erase these photos, but for those that any deck still shows."""
        if len(keys) == 0:
            return
        self.refresh()
        decks = [self.saved(label.id) for label in self.labels if label.album != ""]
        decks.extend([earlier.deck for earlier in earlier_decks(self.store)])
        decks.extend([draft.pictured() for draft in self.drafts.every()])
        used = albums_of([key for deck in decks if deck is not None for key in deck.photo_keys()])
        if self.trouble() == "":  # A deck that can't be read may show any photo.
            await self.albums.erase([album for album in albums_of(keys) if album not in used])


def albums_of(keys: list[str]) -> list[str]:
    return list({album_of(key): True for key in keys})
