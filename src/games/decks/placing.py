"""Which saved deck a deck is, or else its own id and title: from the editor, a link or a file."""

from games.decks.deck import FROM_LINK, Deck, origin
from games.decks.earlier import earlier_at
from games.decks.file import Bundle
from games.decks.labels import Label
from games.decks.library import Library
from games.decks.lists.wordlist import LONGEST_WORD


class Saving:
    """What saving the editor's deck will do. It has no title if none was typed.

    It stays the deck that the form is `editing` while it has most of that deck's cards. Anything
    else is a new deck, which takes the place of one with its title only if the user agrees.
    """

    def __init__(self, library: Library, bundle: Bundle, editing: Deck | None, stem: str) -> None:
        self.library = library
        self.bundle = bundle
        deck = bundle.deck
        is_edit = editing is not None and is_version(editing, deck)
        deck.id = editing.id if editing is not None and is_edit else ""
        if deck.title == "":
            deck.title = editing.title if editing is not None and is_edit else self.title(stem)
        others = [label for label in own_labels(library) if label.id != deck.id]
        namesakes = [label.id for label in others if label.title == deck.title]
        is_renamed = editing is None or not is_edit or editing.title != deck.title
        # The id of another deck of this title, which it takes the place of.
        self.namesake = namesakes[0] if len(namesakes) > 0 and is_renamed else ""
        deck.id = deck.id or self.namesake or library.new_id()

    def title(self, stem: str) -> str:
        titles = [label.title for label in self.library.listed()]
        numbered = [f"{stem} {number + 1}" for number in range(len(titles) + 1)]
        return [title for title in numbered if title not in titles][0]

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


def is_version(old: Deck, new: Deck) -> bool:
    """Are more than half of the old deck's cards still there?"""
    cards = {face.look() for face in new.faces()}
    return len([face for face in old.faces() if face.look() in cards]) > old.size()


def is_other(old: Deck, new: Deck) -> bool:
    """With both other cards and another name, it is an edit only if the user has said so."""
    return new.title not in ("", old.title) and new.looks() != old.looks()


async def put_or_hold(library: Library, bundle: Bundle, replaces: str = "", was: str = "") -> bool:
    """Save it as someone's own change."""
    deck = bundle.deck
    label = library.label(deck.id)
    befores = [library.saved(deck.id), library.held.get(deck.id)]
    edited = 0 if label is None else label.edited
    if any([before is not None and before.record() != deck.record() for before in befores]):
        edited = max(library.now(), edited + 1)
    if await library.put(bundle, edited, replaces, was):
        return True
    library.let_go(deck.id)
    library.hold(bundle)
    return False


def unused_title(library: Library, deck: Deck) -> str:
    titles = [label.title for label in library.labels if label.id != deck.id]
    title = deck.title
    number = 1
    while title in titles:
        number += 1
        title = f"{deck.title[: LONGEST_WORD - 6]} ({number})"
    return title


def is_known_as(label: Label, ids: list[str]) -> bool:
    known = [origin(id) for id in [label.id, *label.aliases]]
    return any([origin(id) in known for id in ids])


async def has_cards(library: Library, label: Label, deck: Deck) -> bool:
    """Does that saved deck have this deck's cards, in the same order?"""
    saved = await library.bundle(library.saved(label.id)) if label.size == deck.size() else None
    return saved is not None and saved.deck.looks() == deck.looks()


async def saved_copy(library: Library, deck: Deck) -> Deck | None:
    """With the same cards, and the same id or title, to which a number may have been added."""
    for label in library.labels:
        is_related = is_known_as(label, [deck.id]) or deck.title in (
            label.title,
            label.title.rpartition(" (")[0],
        )
        if is_related and await has_cards(library, label, deck):
            return library.saved(label.id)
    return None


async def add(library: Library, bundle: Bundle) -> bool:
    """It replaces nothing. Afterwards the deck has the id and title that it has here."""
    deck = bundle.deck
    copy = await saved_copy(library, deck)
    if copy is not None:
        deck.id = copy.id
        deck.title = copy.title
        return await library.albums.save(bundle.photos)  # They may have been lost here.
    if deck.id == "" or any([is_known_as(label, [deck.id]) for label in library.listed()]):
        deck.id = library.new_id()
    deck.title = unused_title(library, deck)
    return await put_or_hold(library, bundle)


async def receive(library: Library, bundle: Bundle) -> Deck:
    """The deck that came with the page, or its saved copy.

    Its id follows from the sender's, or else from its cards, so a link has the same one at every
    visit. A corrected link has it too. It is never that of a deck which was made or edited here.
    """
    deck = bundle.deck
    is_named = deck.id != ""
    deck.id = FROM_LINK + (origin(deck.id) if is_named else bundle.fingerprint())
    copy = await saved_copy(library, deck)
    if copy is not None:
        return copy
    for label in [] if is_named else library.labels:
        is_kept = label.id.startswith(FROM_LINK) and label.edited == 0 and label.title == deck.title
        kept = library.saved(label.id) if is_kept else None
        if kept is not None and is_version(kept, deck):
            deck.id = kept.id
    while deck.id in [label.id for label in library.labels if label.edited > 0]:
        deck.id += "-0"
    library.hold(bundle)
    library.given = deck.id
    return deck


async def keep_given(library: Library) -> bool:
    """Under the same id, so that its game and its results stay with it."""
    library.refresh()
    bundle = await library.bundle(library.held.get(library.given))
    if bundle is None:
        return library.given == ""
    library.wants_given = True
    bundle.deck.title = unused_title(library, bundle.deck)
    return await library.put(bundle)


async def bring_back(library: Library, key: str) -> Deck | None:
    """An earlier deck changes places with today's version of it. None if that fails."""
    earlier = earlier_at(library.store, key)
    if earlier is None:
        return None
    deck = earlier.deck
    deck.title = unused_title(library, deck)
    label = library.label(deck.id)
    edited = max(library.now(), 0 if label is None else label.edited + 1)
    return deck if await library.put(Bundle(deck, {}), edited, "", key) else None
