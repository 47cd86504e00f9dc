"""The library of decks, its drafts, and its share of a backup."""

from drivers.disk import Disk, copied
from games.backup import decks as backup
from games.decks.draft import draft_key, draft_of
from games.decks.earlier import earlier_decks
from games.decks.file import by_content, holds_deck, read_bundle
from games.decks.library import Library
from games.decks.placing import Saving, add, bring_back, keep_given, receive
from games.records import Store


class Albums:
    def __init__(self):
        self.photos = {}

    async def load(self, albums):
        return {key: self.photos[key] for key in self.photos if key.split("/")[0] in albums}

    async def save(self, photos):
        self.photos.update(photos)
        return True

    async def erase(self, albums):
        for key in await self.load(albums):
            del self.photos[key]


class Driver:
    def __init__(self):
        self.count = 0
        self.packed = []

    def tick(self):
        self.count += 1
        return self.count

    async def step(self, kind, values):
        outcome = await self.act(kind, values)
        library = self.library
        return [
            outcome,
            [[label.id, label.record()] for label in library.listed()],
            [[draft.name(), draft.record()] for draft in library.drafts.every()],
            [library.trouble(), sorted(self.disk.listing("")), sorted(self.albums.photos)],
        ]

    async def act(self, kind, values):
        if kind == "device":
            self.disk = Disk()
            self.disk.write("memory.decks", self.disk.dump(values[0]))
            self.disk.is_full = values[1]
            self.albums = Albums()
            self.library = Library(
                Store(self.disk), self.albums, self.tick, lambda: f"d{self.tick()}"
            )
        elif kind == "full":
            self.disk.is_full = values[0]
        elif kind == "spoil":
            self.disk.write(f"memory.{values[0]}.{self.some_id()}", self.disk.dump(values[1]))
            self.library.refresh()
        elif kind == "remove":
            return await self.library.remove(self.some_id())
        elif kind == "back":
            keys = [each.key for each in earlier_decks(self.library.store)]
            return [await bring_back(self.library, key) is None for key in keys[:1]]
        elif kind == "erase":
            await self.library.forget_all()
            await self.library.discard(draft_key("1"))
        elif kind == "pack":
            report = backup.DeckOutcomes()
            self.packed = copied(await backup.pack(self.library, report))
            return [self.packed, report.left_out]
        elif kind == "restore":
            report = await backup.restore(self.library, self.packed, None)
            return [backup.check(self.packed), report.added, report.left_out, report.ids]
        else:
            return await self.take(kind, by_content(read_bundle(values[0])))
        return None

    async def take(self, kind, bundle):
        library = self.library
        if kind == "save":
            saving = Saving(library, bundle, library.find(self.some_id()), "Words")
            if self.count % 5 == 0:
                saving.make_new()
            return [saving.needs_consent(), await saving.carry_out("")]
        if kind == "link":
            return [await receive(library, bundle, self.count % 2 == 0), await keep_given(library)]
        if kind == "draft":
            await library.keep_photos(bundle.photos)
            return library.drafts.keep(draft_of(bundle.deck), draft_key("1"))
        return [await add(library, bundle), holds_deck(bundle.deck.title)]

    def some_id(self):
        labels = self.library.listed()
        return labels[self.count % len(labels)].id if len(labels) > 0 else ""
