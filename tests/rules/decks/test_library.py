"""The library's decisions: add, replace, rename, bring back, and what a link's deck is."""

import pytest

from games.decks.draft import draft_key, draft_of
from games.decks.earlier import earlier_decks
from games.decks.placing import Saving, add, bring_back, keep_given, receive
from support.devices import Device, photos_of, run, words_of


@pytest.fixture
def device():
    return Device()


def test_an_edit_keeps_the_id_however_much_changes_and_a_new_deck_leaves_it_alone(device):
    id = device.save_deck(words_of("Zoo", "abcd"))
    first = device.library.find(id).version
    device.library.now = lambda: 0  # The clock is set back.
    assert device.save_deck(words_of("Food", "klmn"), editing=id) == id
    assert device.titles() == ["Food"] and device.library.find(id).version > first
    device.library.now = lambda: 10**12
    saving = Saving(device.library, words_of("Food", "xy"), device.library.find(id), "Words")
    saving.make_new()
    assert not saving.needs_consent() and run(saving.carry_out(""))
    assert device.titles() == ["Food", "Food (2)"] and device.library.find(id).size() == 4


def test_taking_another_decks_title_needs_consent_and_can_be_undone(device):
    id = device.save_deck(words_of("Zoo", "abcd"))
    saving = Saving(device.library, words_of("Zoo", "xyz"), None, "Words")
    assert saving.needs_consent() and run(saving.carry_out(""))
    later = Device(device.disk)
    assert run(bring_back(later.library, earlier_decks(later.store)[0].key)).id == id
    assert later.library.find(id).size() == 4
    assert [each.deck.size() for each in earlier_decks(later.store)] == [3]


def test_neither_the_clock_nor_later_edits_erase_an_earlier_deck(device):
    id = device.save_deck(words_of("Zoo", "ab"))
    for number in range(12):
        device.library.now = lambda number=number: number * 10**10
        device.save_deck(words_of("Zoo", ["a", str(number)]), editing=id)
    assert len(earlier_decks(Device(device.disk).store)) == 12


def test_a_deck_deleted_for_good_takes_its_versions_photos_and_pupils_along(device):
    id = device.save_deck(photos_of("Zoo", "xy"))
    device.save_deck(photos_of("Zoo", "xz"), editing=id)
    device.disk |= {f"learn.class.A.{id}": "{}", f"learn.words.{id}@Ana": "{}"}
    assert run(device.library.remove(id)) and device.titles() == [] and len(device.albums) == 3
    run(device.library.forget(earlier_decks(device.store)[0].key))
    assert device.albums == {} and list(device.disk) == [f"learn.words.{id}@Ana"]


def test_a_refused_save_changes_nothing_and_the_deck_is_still_playable(device):
    id = device.save_deck(words_of("Zoo", "abcd"))
    before = dict(device.disk)
    device.disk.is_full = True
    assert device.save_deck(words_of("Zoo", "abcde"), editing=id) is None
    assert device.disk == before and device.library.find(id).size() == 5


def sent(cards, version, id="7"):
    bundle = words_of("Zoo", cards)
    bundle.deck.id, bundle.deck.version = id, version
    return bundle


def test_a_file_of_another_deck_replaces_nothing_and_is_added_once(device):
    device.save_deck(words_of("Zoo", "abcd"))
    assert [run(add(device.library, words_of("Zoo", "xyz"))) for _ in range(2)] == ["new", "same"]
    assert device.titles() == ["Zoo", "Zoo (2)"]


def test_of_two_files_of_one_deck_the_later_version_stands_and_the_other_is_kept(device):
    added = [run(add(device.library, sent(*each))) for each in [("ab", 2), ("abc", 3), ("xy", 1)]]
    assert added == ["new", "newer", "older"] and device.library.find("7").size() == 3
    assert len(earlier_decks(device.store)) == 2


@pytest.mark.parametrize("versions", [(5, 6), (0, 0), (0, 6)])
def test_an_old_link_never_takes_a_pupil_back(device, versions):
    def follow(cards, version):
        standing = run(receive(device.library, sent(cards, version), True))
        assert run(keep_given(device.library))
        return standing, device.library.find("link-7").size()

    first, second = ("abc", versions[0]), ("wxyz", versions[1])
    followed = [follow(*link) for link in [first, second, first, second]]
    assert followed == [("new", 3), ("newer", 4), ("older", 4), ("same", 4)]
    assert device.titles() == ["Zoo"]


def test_a_teachers_old_link_is_her_deck_and_still_deals_its_own_cards(device):
    id = device.save_deck(words_of("Zoo", "abc"))
    version = device.library.find(id).version
    device.save_deck(words_of("Farm", "wxyz"), editing=id)
    for wants_latest, size in [(True, 4), (False, 3)]:
        assert run(receive(device.library, sent("abc", version, id), wants_latest)) == "older"
        assert device.library.find(id).size() == size and device.titles() == ["Farm"]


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
