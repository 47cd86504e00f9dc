"""One backup holds everything, and a restore adds it once, to the right person, or says why not."""

import pytest

from games.backup.file import BackupFile
from games.decks.draft import Draft, draft_key
from games.decks.earlier import earlier_decks
from games.decks.placing import keep_given, receive
from support.devices import Device, changed, photos_of, run, words_of
from support.midend import opened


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
        (lambda text: changed(text, format=3), "newer"),
        (lambda text: changed(text, records=7), "bad"),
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


@pytest.mark.parametrize(
    ("agrees", "points"), [(True, {"": [1, 2]}), (False, {"": [2], "Me (2)": [1]})]
)
def test_two_who_are_each_me_are_asked_about_once(a, b, agrees, points):
    a.win(1)
    b.win(2)
    b.restore(a.backup(), agrees)
    assert (b.asked, b.points()) == ([""], points)
    b.restore(a.backup())
    assert (b.asked, b.points()) == ([], points)


def test_the_name_that_parted_two_mes_does_not_come_back_as_a_rename(a, b):
    a.win(1)
    b.win(2)
    b.restore(a.backup(), agrees=False)
    a.restore(b.backup(), agrees=False)
    assert a.points() == {"": [1], "Me (2)": [2]}


def test_a_links_game_is_not_hidden_behind_another_links(a, b):
    opened(a.disk, "?seed=a").save([1])
    opened(b.disk, "?seed=b").save([2])
    assert b.restore(a.backup()) and b.summary.counts["no-place"] == {"toy": {"plays": 1}}


def test_a_game_with_no_place_and_a_full_storage_are_told(a, b):
    a.win(1)
    a.page().save([7])
    here = b.page()
    here.save([1])
    here.new_game({})
    here.save([2])
    b.disk.is_full = True
    assert b.restore(a.backup()) and b.summary.counts["full"]["toy"]["results"] == 1
    b.disk.is_full = False
    assert b.restore(a.backup()) and b.summary.counts["no-place"] == {"toy": {"plays": 1}}
    assert b.points() == {"": [1]} and (b.page().play.moves, b.page().before.moves) == ([2], [1])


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
