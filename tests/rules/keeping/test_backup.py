"""One backup holds everything, and a restore adds it once, to the right person, or says why not."""

import pytest

from games.backup.file import BackupFile
from games.decks.draft import Draft, draft_key
from games.decks.earlier import earlier_decks
from games.decks.placing import keep_given, receive
from games.store.removal import join_people
from support.devices import Device, changed, photos_of, run, words_of
from support.midend import finish, opened


@pytest.fixture
def a():
    return Device()


@pytest.fixture
def b():
    return Device()


def test_it_holds_every_games_records_and_people_with_no_results(a, b):
    a.become("Bor")
    a.become("Ana")
    a.win(5)
    a.page().save([3])
    a.disk["other.result.1"] = a.disk[next(key for key in a.disk if "toy.result" in key)]
    a.save_deck(photos_of("Zoo", "xy"))
    assert not b.restore(a.backup())
    assert b.points() == {"": [], "Ana": [5], "Bor": []} and b.people.current().name == "Ana"
    assert b.page().play.moves == [3] and "other.result.1" in b.disk
    assert b.titles() == ["Zoo"] and b.albums == a.albums
    once = dict(b.disk)
    assert not b.restore(a.backup()) and b.disk == once and b.summary.counts == {}


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda text: "Time,Score\n1,2", "foreign"),
        (lambda text: text[:-1], "cut"),
        (lambda text: changed(text, format=4), "newer"),
        (lambda text: changed(text, records=7), "bad"),
        (lambda text: text.replace("{}", '{"a": ' + "[" * 200 + "]" * 200 + "}"), "bad"),
    ],
)
def test_a_file_that_is_refused_names_its_cause(a, spoil, problem):
    assert BackupFile(a.store, spoil(a.backup())).problem == problem


def test_a_person_is_known_after_a_rename(a, b):
    a.win(1)
    b.restore(a.backup())
    a.people.rename("", "Mama", 10)
    a.win(2)
    b.restore(a.backup())
    assert b.points() == {"Mama": [1, 2]} and b.asked == []


def test_every_unfinished_game_comes_and_a_full_storage_is_told(a, b):
    a.win(1)
    a.page().save([7])
    opened(a.disk, "?seed=a").save([8])
    b.page().save([2])
    b.disk.is_full = True
    assert b.restore(a.backup()) and b.summary.counts["full"]["toy"]["results"] == 1
    b.disk.is_full = False
    assert not b.restore(a.backup()) and len(b.page().saves.unfinished()) == 3
    assert (b.page().play.moves, opened(b.disk, "?seed=a").play.moves) == ([2], [8])


def swap(a, b, agrees=True):
    texts = a.backup(), b.backup()
    assert not a.restore(texts[1], agrees) and not b.restore(texts[0], agrees)
    assert a.points() == b.points()
    return a.points()


@pytest.mark.parametrize(("agrees", "points"), [(True, [[1, 2]]), (False, [[1], [2]])])
def test_two_who_are_each_me_are_asked_about_once(a, b, agrees, points):
    a.win(1)
    b.win(2)
    assert sorted(swap(a, b, agrees).values()) == points and b.asked == [""]
    assert sorted(swap(a, b).values()) == points and b.asked == []


def test_someone_who_was_renamed_before_the_first_swap_is_asked_about(a, b):
    for points, device in enumerate([a, b]):
        device.become("Ana")
        device.win(points)
    a.people.rename("Ana", "Anna", 5)
    assert swap(a, b) == {"": [], "Anna": [0, 1]} and (a.asked, b.asked) == (["Ana"], ["Anna"])


def test_a_namesake_with_nothing_to_lose_never_links_two_who_were_kept_apart(a, b):
    tablet = Device()
    tablet.become("Ana")
    for points, device in enumerate([a, b]):
        device.win(points)
        device.restore(tablet.backup())
    assert len(swap(a, b, agrees=False)) == 3


def test_a_join_a_rename_and_a_new_animal_all_reach_the_other_device(a, b):
    for points, name in enumerate(["Ana", "Anna", "Bor"]):
        a.become(name)
        a.win(points)
    b.restore(a.backup())
    join_people(a.people, a.people.get("Anna"), a.people.get("Ana"), 5)
    a.people.rename("Bor", "Borut", 5)
    b.people.set_face("Bor", "snail", 9)
    assert swap(a, b) == {"": [], "Ana": [0, 1], "Borut": [2]}
    assert a.people.get("Bor").face == b.people.get("Bor").face == "snail"


def test_a_game_that_is_finished_on_both_devices_counts_alike_on_both(a, b):
    a.page().save([1])
    b.restore(a.backup())
    finish(b.page(), 5)
    finish(a.page(), 7)
    assert swap(a, b) == {"": [5]}


def test_the_summary_names_learning_and_class_tables(a, b):
    for key in ["learn.class.A.1", "learn.words.1@"]:
        a.disk[key] = '{"format": 1, "items": {}}'
    b.restore(a.backup())
    assert b.summary.counts["added"]["learn"] == {"classes": 1, "learning": 1}


def test_what_storage_refused_is_in_the_backup(a, b):
    a.disk.is_full = True
    assert not a.win(4) and a.save_deck(words_of("Zoo", "abc")) is None
    draft = Draft("")
    draft.text = "dog - pes"
    assert not a.library.drafts.keep(draft, draft_key("1"))
    b.restore(a.backup())
    assert b.points() == {"": [4]} and b.titles() == ["Zoo"]
    assert [each.text for each in b.library.drafts.every()] == ["dog - pes"]


def test_results_follow_a_deck_that_came_to_the_other_device_in_a_link(a, b):
    id = a.save_deck(words_of("Zoo", "abc"))
    a.win(1, id)
    run(receive(b.library, run(a.library.bundle(a.library.saved(id))), True))
    run(keep_given(b.library))
    b.restore(a.backup())
    assert [result.texts["deck-id"] for result in b.page().ledger.results()] == [f"link-{id}"]
    assert len(b.titles()) == 1


def test_where_photos_cannot_be_read_a_backup_still_holds_the_decks_words(a, b):
    async def fail(albums):
        return None

    bundle = photos_of("Zoo", "xy")
    bundle.deck.pairs += words_of("", "ab").deck.pairs
    id = a.save_deck(bundle)
    a.albums.load = fail
    b.restore(a.backup())
    assert a.report.left_out == [("photos-gone", "Zoo")]
    assert [face.text for face in b.library.find(id).faces()[4:]] == ["a", "aa", "b", "bb"]
    del a.albums.load
    b.restore(a.backup())
    assert len(b.library.find(id).photo_keys()) == 2


def test_an_edited_deck_updates_its_copy_and_an_older_one_replaces_nothing(a, b):
    id = a.save_deck(words_of("Zoo", "abc"))
    old = a.backup()
    b.restore(old)
    a.save_deck(words_of("Zoo", "abcd"), editing=id)
    b.restore(a.backup())
    assert b.titles() == ["Zoo"] and b.library.find(id).size() == 4
    assert not b.restore(old) and b.report.added == []
    assert b.library.find(id).size() == 4
    assert [each.deck.size() for each in earlier_decks(b.store)] == [3]


def test_a_restore_that_renames_a_deck_says_what_it_was_called(a, b):
    id = a.save_deck(words_of("Zoo", "abc"))
    b.restore(a.backup())
    a.save_deck(words_of("Farm", "abcd"), editing=id)
    b.restore(a.backup())
    assert b.report.added == [("updated", "Farm"), ("was-called", "Zoo")]


def test_a_deck_whose_photos_are_gone_is_named_and_the_rest_of_it_saved(a, b):
    a.save_deck(photos_of("Zoo", "xyz"))
    a.albums.popitem()
    text = a.backup()
    assert a.report.left_out == [("photos-gone", "Zoo")]
    b.restore(text)
    assert b.titles() == ["Zoo"] and len(b.albums) == 2
