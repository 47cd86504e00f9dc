"""Decks in a store that may be old, full, damaged or shared with another window."""

import json

from games.decks.deck import Deck, in_pairs, word
from games.memory.shelf import Shelf
from games.records import Store


class Disk(dict):
    room = 10**6
    dump = staticmethod(json.dumps)

    def read(self, key):
        return self.get(key, "")

    def write(self, key, text):
        fits = self.used() - len(self.read(key)) + len(text) <= self.room
        if fits:
            self[key] = text
        return fits

    def used(self):
        return sum(map(len, self.values()))

    def erase(self, key):
        self.pop(key, None)

    def listing(self):
        return list(self)

    def parse(self, text):
        return json.loads(text) if text.endswith("}") else None


def deck(id, title="", words="abcd"):
    return Deck(id, title or id, in_pairs([word(text, "") for text in words]))


def old_disk(*decks):
    return Disk({"memory.decks": json.dumps({"format": 1, "decks": decks})})


def old_deck(id, pairs=2):
    return {"id": id, "title": f"T{id}", "words": [f"w{n}" for n in range(2 * pairs)], "photos": 0}


def titles(shelf):
    return [label.title for label in shelf.labels]


def test_an_edit_keeps_the_id_and_the_place_and_other_windows_hear_of_it():
    disk = Disk()
    here, there = Shelf(Store(disk)), Shelf(Store(disk))
    assert here.save(deck("9"), 1) and there.save(deck("1"), 2)
    assert (here.refresh(), there.refresh()) == (["1"], ["9"])
    here.save(deck("9", "Renamed", "efghij"), 1)
    assert there.refresh() == ["9"] and titles(there) == ["Renamed", "1"]
    assert there.deck("9").size() == 3
    here.remove("9")
    assert there.refresh() == ["9"] and sorted(disk) == ["memory.deck.1", "memory.pairs.1"]


def test_listing_reads_no_pairs():
    disk = Disk()
    Shelf(Store(disk)).save(deck("1"), 1)
    asked = []
    disk.read = lambda key: asked.append(key) or disk.get(key, "")
    assert titles(Shelf(Store(disk))) == ["1"] and "memory.pairs.1" not in asked


def test_a_save_that_fails_changes_nothing():
    disk = Disk()
    shelf = Shelf(Store(disk))
    shelf.save(deck("1"), 1)
    before = dict(disk)
    for spare in (0, 12, 100):  # The last two are room for the pairs, but not for the label too.
        disk.room = disk.used() + spare
        assert not shelf.save(deck("2"), 2)
        assert spare == 100 or not shelf.save(deck("1", "A long title"), 2)
        assert disk == before and titles(shelf) == ["1"]


def test_the_first_releases_list_moves_whole_and_once():
    disk = old_disk(old_deck("8"), {"id": "3", "title": "Family", "words": [], "photos": 2})
    shelf = Shelf(Store(disk))
    assert titles(shelf) == ["T8", "Family"] and "memory.decks" not in disk
    assert [face.text for face in shelf.deck("8").faces()] == ["w0", "w1", "w2", "w3"]
    assert (shelf.label("3").album, shelf.deck("3").photo_keys()) == ("3", ["3/0", "3/1"])
    shelf.save(deck("8", "New name"), 5)
    assert Shelf(Store(disk)).label("8").first_title == "T8" and shelf.trouble() == ""


def test_it_moves_through_a_nearly_full_store_and_plays_from_a_full_one():
    disk = old_disk(*[old_deck(str(n), 200) for n in range(5)])
    disk.room = disk.used()
    shelf = Shelf(Store(disk))
    assert len(titles(shelf)) == 5 and shelf.deck("4").size() == 200
    shelf.remove("0")
    disk.room += 1000
    assert titles(Shelf(Store(disk))) == ["T1", "T2", "T3", "T4"] and "memory.decks" not in disk


def test_a_damaged_old_deck_is_copied_and_the_rest_move():
    disk = old_disk(old_deck("1"), {"id": "2", "words": 7}, old_deck("3"))
    text = disk["memory.decks"]
    shelf = Shelf(Store(disk))
    assert titles(shelf) == ["T1", "T3"] and shelf.trouble() == "damaged"
    assert json.loads(disk["memory.decks.damaged"])["text"] == text


def test_damaged_and_newer_records_are_reported_and_kept():
    disk = Disk()
    for id in "123":
        Shelf(Store(disk)).save(deck(id), int(id))
    disk["memory.deck.1"] = "{cut"
    shelf = Shelf(Store(disk))
    assert titles(shelf) == ["1", "2", "3"] and shelf.trouble() == ""
    disk["memory.pairs.2"] = '{"format": 2, "faces": 5}'
    assert shelf.deck("2") is None and shelf.trouble() == "damaged"
    assert "memory.pairs.2.damaged" in disk
    disk["memory.deck.3"] = '{"format": 9}'
    shelf = Shelf(Store(disk))
    shelf.remove("3")
    assert shelf.trouble() == "newer" and "memory.pairs.3" in disk
