"""The ledger, which keeps each of a game's results under a key of its own."""

from games.fields import has_list, list_in
from games.records import FIRST, Store
from games.results.result import RESULT_KIND, Result, from_flat, read_result
from games.store.keys import RESULT, RESULT_LIST, key_of, keys_named, read_key


class Ledger:
    """A game's results, each of which has at least these `texts` and `counts`. None is dropped."""

    def __init__(self, store: Store, game: str, texts: list[str], counts: list[str]) -> None:
        self.store = store
        self.game = game
        self.list_key = key_of(game, RESULT_LIST)
        self.texts = texts
        self.counts = counts
        self.unsaved: list[Result] = []  # Still charted and exported, and tried again next time.
        self.read_before: dict[str, tuple[str, Result | None]] = {}  # with its text, by key

    def key(self, id: str) -> str:
        return key_of(self.game, RESULT, id)

    def read(self, record: object) -> Result | None:
        result = read_result(record)
        if result is None or any([key not in result.texts for key in self.texts]):
            return None
        return result if all([key in result.counts for key in self.counts]) else None

    def has(self, id: str) -> bool:
        return self.store.has(self.key(id)) or id in [result.id for result in self.unsaved]

    def is_given_up(self, id: str) -> bool:
        found = [result for result in self.unsaved if result.id == id]
        result = found[0] if len(found) > 0 else self.load(self.key(id))
        return result is not None and result.is_given_up

    def load(self, key: str) -> Result | None:
        """Each text is read once, since years of results take a while."""
        text = self.store.text(key)
        if text == "":
            return None
        if key not in self.read_before or self.read_before[key][0] != text:
            self.read_before[key] = (text, self.store.load(key, RESULT_KIND, self.read))
        return self.read_before[key][1]

    def keys(self) -> list[str]:
        return keys_named(self.store, self.game, RESULT)

    def add(self, result: Result) -> bool:
        """Is it stored? A game that has ended already keeps that result."""
        if self.is_given_up(result.id):
            self.remove(result.id)
        if not self.has(result.id):
            self.unsaved.append(result)
        self.unsaved = [waiting for waiting in self.unsaved if not self.write(waiting)]
        return self.store.has(self.key(result.id))

    def update(self, result: Result, now: int) -> bool:
        """Store its edited note."""
        result.changed = max(now, result.changed + 1)
        return self.rewrite(result)

    def move(self, result: Result, heir: str, now: int, move_id: str) -> bool:
        result.person, result.move_id = heir, move_id
        result.moved = max(now, result.moved + 1)
        return self.rewrite(result)

    def rewrite(self, result: Result) -> bool:
        self.read_before.pop(self.key(result.id), None)  # The caller has changed it.
        if not self.store.whole(lambda: self.write(result)):
            return False
        self.unsaved = [waiting for waiting in self.unsaved if waiting.id != result.id]
        return True

    def write(self, result: Result) -> bool:
        return self.store.save(self.key(result.id), RESULT_KIND, result.record())

    def results(self) -> list[Result]:
        """Everyone's, oldest first. Read anew each time: another tab may have added some."""
        results = self.unpack_list()
        results.extend(self.unsaved)
        for key in self.keys():
            result = self.load(key)
            if result is not None:
                results.append(result)
        return sorted(results, key=lambda result: result.time)

    def unpack_list(self) -> list[Result]:
        """Give each result of the old list its key. Returns those for which there is no room."""
        rows = self.store.load(self.list_key, FIRST, read_rows)
        if rows is None:
            return []
        left = []
        is_sound = True
        for index, row in enumerate(rows):
            result = self.read(from_flat(row))
            if result is None:
                is_sound = False
            else:
                result.id = f"{result.time}-{1000000 + index}"  # In order, as text too.
                if not self.store.has(self.key(result.id)) and not self.write(result):
                    left.append(result)
        if (is_sound or self.store.set_aside(self.list_key)) and len(left) == 0:
            self.store.remove(self.list_key, FIRST)
        return left

    def remove(self, id: str) -> None:
        self.unsaved = [result for result in self.unsaved if result.id != id]
        self.store.purge(self.key(id), RESULT_KIND)

    def erase(self, person: str) -> None:
        """Whatever is damaged goes too. The old list holds only the first person's."""
        for result in self.results():
            if result.person == person:
                self.remove(result.id)
        if person == "":
            self.store.purge(self.list_key, FIRST)
        for key in self.troubled():
            self.store.purge(key, FIRST if key == self.list_key else RESULT_KIND)
            del self.store.troubles[key]

    def troubled(self) -> list[str]:
        """The keys that could not be read whole."""
        keys = [read_key(key) for key in self.store.troubles]
        return [k.text for k in keys if k.area == self.game and k.kind in (RESULT, RESULT_LIST)]


def read_rows(record: object) -> list[object] | None:
    return list_in(record, "results") if has_list(record, "results") else None
