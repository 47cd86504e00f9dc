"""What 3a6b485 stored: one list of decks, one list of results, and games without ids."""

import json

import pytest

from games.memory.dealing import Dealer
from games.memory.game import memory, play_from_1, settings_from_1
from games.sequence.game import sequence
from support.devices import Device, run, words_of
from support.memory import read_play, stored
from support.midend import Disk, finish, opened
from support.stored import device_with, kept

STORAGE = kept(1, "storage.json")["localStorage"]
CARDS = {
    "game": [4, 0, 3, 2, 5, 1],
    "link": [38, 29, 33, 13, 28, 32, 14, 10, 39, 15, 8, 3, 12, 9, 26, 11, 27, 16, 17, 2],
}


def old_disk(*decks):
    return Disk({"memory.decks": json.dumps({"format": 1, "decks": decks})})


def old_deck(id, pairs=2):
    return {"id": id, "title": f"T{id}", "words": [f"w{n}" for n in range(2 * pairs)], "photos": 0}


@pytest.mark.parametrize("slot", ["game", "link"])
def test_memorys_games_and_settings_open(slot):
    record, settings = STORAGE[f"parlour.memory.{slot}"], memory(None, None).settings
    deal = Dealer({}.get, "", None).deal(read_play(stored(play_from_1(record)), settings))
    assert (deal.dealt.numbers(), deal.table.flips) == (CARDS[slot], record["flips"])
    assert read_play(play_from_1(record | {"deck": 1}), settings) is None
    chosen = settings_from_1(STORAGE["parlour.memory.settings"])
    assert chosen == {"players": "computer", "pairs": "10", "level": "hard", "deck": "481516234200"}


def test_the_list_of_decks_moves_whole_and_once():
    disk = old_disk(old_deck("8"), {"id": "3", "title": "Family", "words": [], "photos": 2})
    device = Device(disk)
    library = device.library
    assert device.titles() == ["T8", "Family"] and "memory.decks" not in disk
    assert [face.text for face in library.find("8").faces()] == ["w0", "w1", "w2", "w3"]
    assert library.find("3").photo_keys() == ["3/0", "3/1"]
    renamed = words_of("New name", "abc")
    renamed.deck.id = "8"
    assert run(library.put(renamed))
    assert Device(disk).library.label("8").first_title == "T8" and library.trouble() == ""


def test_it_plays_from_a_full_store_and_moves_once_there_is_room():
    disk = old_disk(*[old_deck(str(n), 200) for n in range(5)])
    disk.room = disk.used()
    device = Device(disk)
    assert len(device.titles()) == 5 and device.library.find("4").size() == 200
    assert run(device.library.remove("0", keeps_copy=False))
    disk.room *= 3
    assert Device(disk).titles() == ["T1", "T2", "T3", "T4"] and "memory.decks" not in disk


def test_a_damaged_deck_is_copied_and_the_rest_move():
    disk = old_disk(old_deck("1"), {"id": "2", "words": 7}, old_deck("3"))
    text = disk["memory.decks"]
    device = Device(disk)
    assert device.titles() == ["T1", "T3"] and device.library.trouble() == "damaged"
    assert json.loads(disk["memory.decks.damaged"])["text"] == text


def test_a_deck_keeps_through_a_backup_the_title_by_which_its_results_know_it():
    other = Device()
    other.restore(Device(old_disk(old_deck("1"))).backup())
    assert other.titles() == ["T1"] and other.library.label("1").first_title == "T1"


def old_list(*rows):
    return Disk({"toy.results": json.dumps({"format": 1, "results": list(rows)})})


def row(points):
    return {"size": "m", "points": points, "time": 5}


def test_the_old_list_goes_whole_and_in_order_to_the_first_person():
    disk = old_list(*map(row, range(1000)))
    midend = opened(disk)
    midend.people.choose("Ana")
    finish(midend, 7)
    assert seen(midend) == [*(("", points) for points in range(1000)), ("Ana", 7)]
    assert "toy.results" not in disk and seen(opened(disk)) == seen(midend)


def test_the_old_list_stays_until_there_is_room_to_unpack_it():
    disk = old_list(row(1), row(1))
    disk.is_full = True
    assert len(seen(opened(disk))) == 2 and "toy.results" in disk
    disk.is_full = False
    assert len(seen(opened(disk))) == 2 and "toy.results" not in disk


def test_a_damaged_row_costs_no_other_and_the_list_is_copied():
    disk = old_list(row(1), row("x"), None, row(2))
    text = disk["toy.results"]
    midend = opened(disk)
    assert seen(midend) == [("", 1), ("", 2)] and midend.ledger.troubled() == ["toy.results"]
    assert json.loads(disk["toy.results.damaged"])["text"] == text


def seen(midend):
    return [(result.person, result.counts["points"]) for result in midend.ledger.results()]


def test_the_games_in_both_slots_open_and_are_offered():
    disk = device_with(kept(1, "storage.json")).disk
    for address, moves in [("", [1, 1, 1, 1, 1]), ("?seed=a", [1])]:
        midend = opened(disk, address, game=sequence)
        assert midend.play.moves == moves and len(midend.saves.unfinished()) == 2
