"""Many decks: their folders, the search, and what is done with those that are ticked."""

from collections.abc import Awaitable, Callable

from games.decks.card.letters import bare
from games.decks.deck import LARGEST_DECK, WORD, Deck
from games.decks.folders import by_folder, file_under, folder_named, folder_of
from games.decks.lists.wordlist import LONGEST_WORD
from games.decks.placing import unused_title
from games.decks.revision import all_cards
from games.decks.ui.listing import Listing
from games.decks.ui.rows import Row
from games.web.browser import Event
from games.web.dom import announce, find, on_click, option, set_text
from games.web.language import say
from games.web.unicode import normalize


class Shelf:
    """`add` saves a deck, and `tell` says what was done and takes the focus."""

    def __init__(
        self,
        listing: Listing,
        add: Callable[[Deck], Awaitable[Deck | None]],
        tell: Callable[[str], None],
    ) -> None:
        self.listing = listing
        self.library = listing.library
        self.add = add
        self.tell = tell
        self.ticked: set[str] = set()
        self.opened: set[str] = set()  # Folders.
        self.found: list[Row] = []  # The decks that the search leaves.
        self.texts: dict[str, str] = {}  # What is searched, by a deck's id and last save.
        listing.arrange = self.arrange
        listing.on_drawn = self.draw
        find("#deck-search").addEventListener("input", lambda event: self.search())
        find("#decks").addEventListener("change", self.on_tick)
        find("#decks").addEventListener("click", self.on_folder)
        find("#folder-name").addEventListener("input", lambda event: self.draw())
        find("#filing").addEventListener("submit", self.on_file)
        on_click("#make-revision", self.make_revision)
        listing.draw()

    def arrange(self, decks: list[Row]) -> list[Row]:
        """Each folder has a heading. A search opens them all."""
        has_few = len(decks) < 2
        find("#saved").classList.toggle("few", has_few)
        wanted = [] if has_few else plain(find("#deck-search").value).split()
        self.found = [row for row in decks if all([it in self.text_of(row) for it in wanted])]
        self.ticked &= {row.key for row in decks}
        rows: list[Row] = []
        for place, row in enumerate(self.found):
            if row.folder != "" and (place == 0 or self.found[place - 1].folder != row.folder):
                count = say("folder-size", len(self.inside(row.folder)))
                rows.append(Row("folder", row.folder, row.folder, count))
            if row.folder == "" or row.folder in self.opened or len(wanted) > 0:
                rows.append(row)
        return rows

    def inside(self, folder: str) -> set[str]:
        return {row.key for row in self.found if row.folder == folder}

    def text_of(self, row: Row) -> str:
        """Its title, its folder and its words."""
        key = f"{self.listing.versions.get(row.key, 0)} {row.stamp}"
        if key not in self.texts:
            deck = self.library.find(row.key)
            words = [] if deck is None else [it.text for it in deck.faces() if it.kind == WORD]
            self.texts[key] = plain(" ".join([row.folder, row.title, *words]))
        return self.texts[key]

    def search(self) -> None:
        self.listing.draw()
        announce(say("folder-size", len(self.found)))

    def draw(self) -> None:
        for box in find("#decks").querySelectorAll("input"):
            ids = self.inside(box.value) if box.matches(".folder *") else {box.value}
            box.checked = ids <= self.ticked
        for button in find("#decks").querySelectorAll(".folder button"):
            is_open = button.value in self.opened or find("#deck-search").value.strip() != ""
            button.setAttribute("aria-expanded", "true" if is_open else "false")
        find("#none-found").hidden = len(self.found) > 0 or find("#saved").matches(".few")
        find("#ticked").hidden = len(self.ticked) == 0
        find("#make-revision").hidden = len(self.ticked) < 2
        set_text(find("#ticked-count"), say("ticked", len(self.ticked)))
        is_filed = any([folder_of(self.library.store, id) != "" for id in self.ticked])
        is_out = is_filed and find("#folder-name").value.strip() == ""
        set_text(find("#to-folder"), say("out-of-folder" if is_out else "to-folder"))

    def on_tick(self, event: Event) -> None:
        box = event.target
        ids = self.inside(box.value) if box.matches(".folder *") else {box.value}
        self.ticked = self.ticked | ids if box.checked else self.ticked - ids
        names = [name for name, _ in by_folder(self.library.store, self.library.listed())]
        find("#folders").replaceChildren(*[option(name, name) for name in names if name != ""])
        self.draw()

    def on_folder(self, event: Event) -> None:
        button = event.target.closest(".folder button")
        if button is not None:
            self.opened ^= {button.value}
            self.listing.draw()

    def on_file(self, event: Event) -> None:
        event.preventDefault()
        store = self.library.store
        name = folder_named(store, self.library.listed(), find("#folder-name").value)
        if name == "" and all([folder_of(store, id) == "" for id in self.ticked]):
            find("#folder-name").focus()
        elif file_under(store, list(self.ticked), name, self.library.now()):
            self.opened.add(name)
            self.finish(say("unfiled") if name == "" else say("filed", name))
        else:
            self.tell(say("no-room"))

    async def make_revision(self) -> None:
        store = self.library.store
        folders = by_folder(store, [it for it in self.library.listed() if it.id in self.ticked])
        found = [self.library.find(label.id) for _, labels in folders for label in labels]
        decks = [deck for deck in found if deck is not None]
        if len(decks) == 0:  # The second of a double click.
            return
        pairs = all_cards(decks, normalize)
        if len(pairs) > LARGEST_DECK:
            self.tell(say("revision-too-large", len(pairs), LARGEST_DECK))
            return
        self.ticked = set()
        title = say("revision-of", ", ".join([deck.title for deck in decks]))
        title = title if len(title) <= LONGEST_WORD else title[: LONGEST_WORD - 1] + "…"
        made = await self.add(Deck("", unused_title(self.library, title), pairs))
        if made is not None and len(folders) == 1 and folders[0][0] != "":
            file_under(store, [made.id], folders[0][0], self.library.now())
            self.opened.add(folders[0][0])
        is_saved = made is not None and self.library.label(made.id) is not None
        self.finish(say("revision-made", title, len(pairs)) if is_saved else say("deck-not-kept"))

    def finish(self, told: str) -> None:
        self.ticked = set()
        find("#folder-name").value = ""
        find("#deck-search").value = ""
        self.listing.draw()
        self.tell(told)


def plain(text: str) -> str:
    return bare(text.lower(), normalize)
