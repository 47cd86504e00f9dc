"""The library's decisions: add, replace, rename, bring back, and what a link's deck is."""

import pytest

from games.decks.deck import origin
from games.decks.draft import draft_key, draft_of
from games.decks.earlier import DAY_MS, DAYS, earlier_decks, expired
from games.decks.placing import Saving, add, bring_back, keep_given, receive
from support.devices import Device, photos_of, run, words_of


@pytest.fixture
def device():
    return Device()


def test_an_edit_keeps_the_id_and_another_list_in_the_same_form_is_another_deck(device):
    id = device.save_deck(words_of("Zoo", "abcd"))
    assert device.save_deck(words_of("Farm", "abcx"), editing=id) == id
    assert device.save_deck(words_of("Food", "klmn"), editing=id) != id
    assert device.titles() == ["Farm", "Food"]


def test_taking_another_decks_title_needs_consent_and_can_be_undone(device):
    id = device.save_deck(words_of("Zoo", "abcd"))
    saving = Saving(device.library, words_of("Zoo", "xyz"), None, "Words")
    assert saving.needs_consent() and run(saving.carry_out(""))
    later = Device(device.disk)
    assert run(bring_back(later.library, earlier_decks(later.store)[0].key)).id == id
    assert later.library.find(id).size() == 4
    assert [each.deck.size() for each in earlier_decks(later.store)] == [3]


def test_a_deleted_deck_keeps_its_photos_until_it_expires(device):
    id = device.save_deck(photos_of("Zoo", "xy"))
    assert run(device.library.remove(id)) and device.titles() == [] and len(device.albums) == 2
    now = device.library.now()
    assert expired(device.store, now + (DAYS - 1) * DAY_MS) == []
    (key,) = expired(device.store, now + (DAYS + 1) * DAY_MS)
    run(device.library.forget(key))
    assert device.albums == {} and device.disk == {}


def test_a_refused_save_changes_nothing_and_the_deck_is_still_playable(device):
    id = device.save_deck(words_of("Zoo", "abcd"))
    before = dict(device.disk)
    device.disk.is_full = True
    assert device.save_deck(words_of("Zoo", "abcde"), editing=id) is None
    assert device.disk == before and device.library.find(id).size() == 5


def test_a_file_replaces_nothing_and_is_added_once(device):
    device.save_deck(words_of("Zoo", "abcd"))
    for _ in range(2):
        assert run(add(device.library, words_of("Zoo", "xyz")))
    assert device.titles() == ["Zoo", "Zoo (2)"]


def test_a_corrected_link_is_the_same_deck_unless_it_was_edited_here(device):
    def follow(cards):
        bundle = words_of("Zoo", cards)
        bundle.deck.id = "7"
        deck = run(receive(device.library, bundle))
        assert run(keep_given(device.library))
        return deck.id

    id = follow("abc")
    assert origin(id) == "7" and follow("abcd") == id and device.titles() == ["Zoo"]
    device.save_deck(words_of("Zoo", "abcde"), editing=id)
    assert follow("abcx") != id and device.titles() == ["Zoo", "Zoo (2)"]


def test_a_draft_holds_words_and_photos_and_each_tab_has_its_own(device):
    bundle = photos_of("Zoo", "xy")
    bundle.deck.pairs[:0] = words_of("", "ab").deck.pairs
    drafts = device.library.drafts
    drafts.keep(draft_of(bundle.deck), draft_key("1"))
    drafts.keep(draft_of(words_of("Other", "cd").deck), draft_key("2"))
    drafts.drop(draft_key("2"))
    (draft,) = Device(device.disk).library.drafts.every()
    assert draft.text.count("\n") == 1 and draft.pictured().photo_keys() == list(bundle.photos)


def test_listing_reads_no_pairs(device):
    id = device.save_deck(words_of("Zoo", "abc"))
    asked = []
    device.disk.read = lambda key: asked.append(key) or device.disk.get(key, "")
    assert Device(device.disk).titles() == ["Zoo"] and f"memory.pairs.{id}" not in asked


def test_damaged_and_newer_records_are_reported_and_kept(device):
    disk = device.disk
    one, two, three = [device.save_deck(words_of(title, "abc")) for title in "123"]
    disk[f"memory.deck.{one}"] = "{cut"
    assert device.titles() == ["1", "2", "3"] and device.library.trouble() == ""
    disk[f"memory.pairs.{two}"] = '{"format": 2, "faces": 5}'
    assert device.library.find(two) is None and device.library.trouble() == "damaged"
    assert f"memory.pairs.{two}.damaged" in disk
    disk[f"memory.deck.{three}"] = '{"format": 9}'
    run(device.library.remove(three))
    assert device.library.trouble() == "newer" and f"memory.pairs.{three}" in disk
