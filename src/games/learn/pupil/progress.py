"""How one person stands with every word that they have been asked, in any deck."""

from games.learn.items import NOTHING, Item, change_items, load_items, newer, own_key, own_names
from games.learn.pupil.standing import Standing, read_standing
from games.records import Store

# An answer rewrites one of so many records, so it costs about the same for any number of words.
RECORDS = 251


class Progress:
    def __init__(self, store: Store, person: str) -> None:
        self.store = store
        self.person = person
        self.is_stored = True  # False once a write has failed. It holds until the page is left.
        self.items: dict[str, Item] = {}
        self.standings: dict[str, Standing] = {}
        for name in own_names(store, "words", person):
            self.items.update(load_items(store, own_key("words", name, person)))

    def of(self, word: str) -> Standing:
        if word not in self.standings:
            self.standings[word] = read_standing(self.items.get(word, NOTHING).text)
        return self.standings[word]

    def met_on(self, day: int) -> int:
        return len([word for word in self.items if self.of(word).is_met_on(day)])

    def put(self, word: str, standing: Standing, now: int) -> None:
        self.standings[word] = standing
        self.items[word] = newer(standing.record(), now, self.items.get(word, NOTHING))
        key = own_key("words", str(int(word, 36) % RECORDS), self.person)
        self.check(change_items(self.store, key, {word: self.items[word]}))

    def check(self, is_stored: bool) -> None:
        self.is_stored = self.is_stored and is_stored
