"""Versions by kind, migrations, and what happens to a record that can't be read."""

import json

import pytest

from games.fields import count_in
from games.records import FIRST, Kind, Store
from support.midend import Disk

METRES = Kind([lambda old: {"cm": old["inches"] * 2}, lambda old: {"mm": old["cm"] * 10}])


def read(record):
    return count_in(record, "mm") if count_in(record, "mm") >= 0 else None


@pytest.mark.parametrize(
    "record", [{"format": 1, "inches": 3}, {"format": 2, "cm": 6}, {"format": 3, "mm": 60}]
)
def test_every_older_format_passes_the_migrations_after_it(record):
    store = Store(Disk(a=json.dumps(record)))
    assert store.load("a", METRES, read) == 60 and store.troubles == {}
    assert store.save("a", METRES, {"mm": 1})
    assert store.disk == {"a": '{"mm": 1, "format": 3}'}


def test_raising_one_kind_leaves_the_others_sound():
    store = Store(Disk())
    store.save("a", METRES, {"mm": 1})
    store.save("b", FIRST, {"mm": 2})
    assert [json.loads(text)["format"] for text in store.disk.values()] == [3, 1]
    assert store.load("b", FIRST, read) == 2


@pytest.mark.parametrize("text", ["{", "[]", '{"mm": 1}', '{"format": 3, "mm": "x"}'])
def test_a_damaged_record_is_copied_before_it_can_be_overwritten(text):
    store = Store(Disk(a=text))
    assert store.load("a", METRES, read) is None and store.troubles == {"a": "damaged"}
    store.save("a", METRES, {"mm": 1})
    store.remove("a", METRES)
    assert json.loads(store.disk["a.damaged"])["text"] == text and store.keys_under("") == []
    assert store.purge("a", METRES) and store.disk == {}


def test_a_newer_record_is_never_touched():
    store = Store(Disk(a='{"format": 4}'))
    assert store.load("a", METRES, read) is None and store.troubles == {"a": "newer"}
    assert not store.save("a", METRES, {}) and not store.purge("a", METRES)
    assert store.disk == {"a": '{"format": 4}'}
