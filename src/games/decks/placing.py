"""Which saved deck a deck is: from the editor, a link or a file. Ids and versions decide."""

from games.decks.deck import FROM_LINK, Deck, origin
from games.decks.earlier import earlier_at, earlier_decks
from games.decks.file import Bundle
from games.decks.labels import Label
from games.decks.library import Library
from games.decks.lists.wordlist import LONGEST_WORD

# How a deck that arrives stands to the one that is saved here.
NEW = "new"
SAME = "same"
NEWER = "newer"
OLDER = "older"


class Saving:
    """What saving the editor's deck will do. It has no title if none was typed.

    It stays the deck that the form is `editing`, however much has changed. Anything else is a new
    deck, which takes the place of one with its title only if the user agrees.
    """

    def __init__(self, library: Library, bundle: Bundle, editing: Deck | None, stem: str) -> None:
        self.library = library
        self.bundle = bundle
        deck = bundle.deck
        new_id = deck.id or library.new_id()
        deck.id = "" if editing is None else editing.id
        deck.title = deck.title or (self.title(stem) if editing is None else editing.title)
        others = [label for label in own_labels(library) if label.id != deck.id]
        namesakes = [label.id for label in others if label.title == deck.title]
        is_renamed = editing is None or editing.title != deck.title
        # The id of another deck of this title, which it takes the place of.
        self.namesake = namesakes[0] if len(namesakes) > 0 and is_renamed else ""
        deck.id = deck.id or self.namesake or new_id
        deck.version = version_for(library, deck)

    def title(self, stem: str) -> str:
        titles = [label.title for label in self.library.listed()]
        numbered = [f"{stem} {number + 1}" for number in range(len(titles) + 1)]
        return [title for title in numbered if title not in titles][0]

    def make_new(self) -> None:
        """It leaves every other deck alone."""
        deck = self.bundle.deck
        deck.id = self.library.new_id()
        deck.title = unused_title(self.library, deck.title)
        self.namesake = ""

    def needs_consent(self) -> bool:
        other = self.library.find(self.namesake)
        return other is not None and other.looks() != self.bundle.deck.looks()

    async def carry_out(self, draft_key: str) -> bool:
        replaces = "" if self.namesake == self.bundle.deck.id else self.namesake
        return await put_or_hold(self.library, self.bundle, replaces, draft_key)


def own_labels(library: Library) -> list[Label]:
    """Saved decks and those that storage refused."""
    unsaved = [label for label in library.listed() if library.label(label.id) is None]
    return library.labels + [label for label in unsaved if library.is_refused(label.id)]


def version_for(library: Library, deck: Deck) -> int:
    """Of a deck as someone has just left it. A clock that is behind can't make it an older one."""
    befores = [it for it in [library.saved(deck.id), library.held.get(deck.id)] if it is not None]
    latest = max([0] + [before.version for before in befores])
    is_same = len(befores) > 0 and all([before.record() == deck.record() for before in befores])
    return latest if is_same else max(library.now(), latest + 1)


async def put_or_hold(library: Library, bundle: Bundle, replaces: str = "", was: str = "") -> bool:
    if await library.put(bundle, replaces, was):
        return True
    library.let_go(bundle.deck.id)
    library.hold(bundle)
    return False


def unused_title(library: Library, title: str) -> str:
    titles = [label.title for label in library.labels]
    free = title
    number = 1
    while free in titles:
        number += 1
        free = f"{title[: LONGEST_WORD - 6]} ({number})"
    return free


async def is_copy(library: Library, bundle: Bundle, deck: Deck | None) -> bool:
    """Of exactly that deck's cards."""
    other = (
        await library.bundle(deck)
        if deck is not None and deck.size() == bundle.deck.size()
        else None
    )
    return other is not None and other.content() == bundle.content()


async def place(library: Library, bundle: Bundle, new_id: str) -> str:
    """Give a deck that arrives the id that it has here, or else `new_id`. Returns how it stands.

    One that comes with no id is a saved deck only if it has just that deck's title and cards.
    """
    deck = bundle.deck
    label = library.known_as(deck.id or new_id)
    for other in library.labels if label is None and deck.id == "" else []:
        if other.title == deck.title and await is_copy(library, bundle, library.saved(other.id)):
            label = other
    deck.id = new_id if label is None else label.id
    if label is None or deck.version > label.version:
        return NEW if label is None else NEWER
    if await is_copy(library, bundle, library.saved(deck.id)):
        return SAME
    if deck.version < label.version:
        return OLDER
    # Formats 2 and 3 give no version. Then it is the older one if it has been here before.
    for earlier in earlier_decks(library.store, deck.id):
        if await is_copy(library, bundle, earlier.deck):
            return OLDER
    return NEWER


async def add(library: Library, bundle: Bundle) -> str:
    """Save the deck of a file. Returns how it stood, or "" if storage has refused it.

    Of two versions of a deck, the older one goes among the earlier decks.
    """
    standing = await place(library, bundle, bundle.deck.id or library.new_id())
    if standing == SAME:
        is_saved = await library.albums.save(bundle.photos)  # They may have been lost here.
    elif standing == OLDER:
        is_saved = await library.put_away(bundle)
    else:
        is_saved = await put_or_hold(library, bundle)
    return standing if is_saved else ""


async def receive(library: Library, bundle: Bundle, wants_latest: bool) -> str:
    """Have the deck that came with the page at hand, under its id. Returns how it stands.

    That id follows from the sender's, or else from its cards, so a link has the same at each visit.
    Whoever `wants_latest` gets the saved deck in place of an older version.
    """
    deck = bundle.deck
    standing = await place(library, bundle, FROM_LINK + (origin(deck.id) or bundle.fingerprint()))
    if standing in (NEW, NEWER) or standing == OLDER and not wants_latest:
        library.hold(bundle)
        library.given = deck.id
    return standing


async def keep_given(library: Library) -> bool:
    """Under the same id, so that its game and its results stay with it."""
    library.refresh()
    bundle = await library.bundle(library.held.get(library.given))
    if bundle is None:
        return library.given == ""
    library.wants_given = True
    label = library.label(bundle.deck.id)
    if label is not None and bundle.deck.version < label.version:  # Choosing it is an edit.
        bundle.deck.version = version_for(library, bundle.deck)
    return await library.put(bundle)


async def bring_back(library: Library, key: str) -> Deck | None:
    """An earlier deck changes places with today's version of it. None if that fails."""
    earlier = earlier_at(library.store, key)
    if earlier is None:
        return None
    deck = earlier.deck
    deck.version = max(version_for(library, deck), deck.version + 1)
    return deck if await library.put(Bundle(deck, {}), "", key) else None
