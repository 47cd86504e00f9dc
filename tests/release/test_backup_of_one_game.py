"""Restoring adds what is missing, once, and a file that is refused changes nothing."""

import json

import pytest

from games.backup import Backup, pack
from release.midend import finish, opened
from support.midend import Disk


def household(name, size, move):
    midend = opened(Disk())
    midend.people.choose(name)
    midend.change("size", size)
    finish(midend, move)
    midend.new_game({})
    midend.save([move])
    return midend


def test_a_backup_restores_whole_on_an_empty_device():
    text = pack(household("Ana", "l", 1), ["own"])
    midend = opened(Disk())
    backup = Backup(midend, text)
    assert (backup.problem, backup.own, backup.merge()) == ("", ["own"], 2)
    midend.take_up_saves()
    assert midend.play.moves == [1] and pack(midend, ["own"]) == text


def test_restoring_deletes_nothing_and_twice_adds_nothing():
    text = pack(household("Ana", "l", 1), None)
    midend = household("Bor", "s", 2)
    before = dict(midend.store.disk)
    assert Backup(midend, text).merge() == 2
    once = dict(midend.store.disk)
    assert before.items() <= once.items()
    assert Backup(midend, text).merge() == 0 and midend.store.disk == once
    assert sorted(result.person for result in midend.ledger.results()) == ["Ana", "Bor"]
    midend.take_up_saves()
    assert (midend.play.moves, midend.before.moves) == ([2], [1])


def changed(text, **fields):
    return json.dumps(json.loads(text) | fields)


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda text: "", "foreign"),
        (lambda text: "Time,Score\n1,2", "foreign"),
        (lambda text: '{"format": 1, "results": []}', "foreign"),
        (lambda text: text[:-1], "cut"),
        (lambda text: text[:30], "cut"),
        (lambda text: changed(text, format=2), "newer"),
        (lambda text: changed(text, results=[{"format": 9}, 7]), "newer"),
        (lambda text: changed(text, game="other"), "other"),
        (lambda text: changed(text, results=None), "bad"),
        (lambda text: changed(text, settings=7), "bad"),
        (lambda text: changed(text, plays=[{"format": 1}]), "bad"),
        (lambda text: text.replace('"points"', '"pints"'), "bad"),
    ],
)
def test_a_file_that_is_refused_names_its_cause(spoil, problem):
    midend = opened(Disk())
    assert Backup(midend, spoil(pack(household("Ana", "l", 1), None))).problem == problem
    assert midend.store.disk == {}


def test_full_storage_is_told_and_a_retry_completes():
    text = pack(household("Ana", "l", 1), None)
    midend = opened(Disk())
    midend.store.disk.is_full = True
    assert Backup(midend, text).merge() == -1
    midend.store.disk.is_full = False
    assert Backup(midend, text).merge() == 2


def test_a_new_device_takes_the_person_and_a_known_one_keeps_its_own_names():
    text = pack(household("Ana", "l", 1), None)
    new = opened(Disk())
    Backup(new, text).merge()
    assert (new.people.chosen, sorted(new.people.names())) == ("Ana", ["", "Ana"])
    known = household("ana", "s", 2)
    Backup(known, text).merge()
    assert [result.person for result in known.ledger.results()] == ["ana", "ana"]
    known.rename("Anna")
    Backup(known, text).merge()
    assert sorted(known.people.names()) == ["", "Anna"]


def test_a_games_notes_travel_and_replace_nothing():
    old, new = opened(Disk()), opened(Disk())
    old.game.notes = new.game.notes = ["toy.note."]
    old.store.disk.update({"toy.note.a": '{"n": 1}', "toy.note.b": '{"n": 2}', "toy.x": "{}"})
    new.store.disk["toy.note.b"] = "mine"
    text = pack(old, None)
    Backup(new, changed(text, notes=json.loads(text)["notes"] | {"language": {}})).merge()
    assert [new.store.disk.get(key) for key in ("toy.note.a", "toy.note.b")] == ['{"n": 1}', "mine"]
    assert not {"toy.x", "language"} & set(new.store.disk)
