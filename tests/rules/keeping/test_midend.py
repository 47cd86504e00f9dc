"""The mid-end's decisions."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.midend.plays import Plays
from games.midend.visit import continuing, seed_after, tidy_address
from games.play import PLAYED, SEEN
from games.sequence.game import sequence
from support.midend import Disk, finish, opened, toy


@pytest.fixture
def disk():
    return Disk()


def test_a_game_resumes_with_its_own_settings_and_setup(disk):
    first = opened(disk)
    first.change("size", "l")
    first.play.setup["deck"] = ["a"]
    first.save([3, 4])
    first.choices.remember({"size": "s"})
    assert opened(disk).play.record() == first.play.record()


def test_a_link_ignores_the_saved_choices_and_leaves_the_own_game_alone(disk):
    own = opened(disk)
    own.change("size", "l")
    own.save([3])
    for address in ["?seed=a", "?deal=x", "#deal=x", "?size=+M+", "?size=nonsense"]:
        link = opened(disk, address)
        assert (link.play.settings["size"], link.play.moves) == ("m", [])
        link.save([7])
    assert opened(disk, "?lang=sl&view=large&deck=x").play.moves == [3]


def test_an_address_opens_its_own_latest_game_however_it_is_written(disk):
    for number, address in enumerate(["?seed=a&size=s&lang=sl", "?seed=b", "?deal=x", ""]):
        opened(disk, address).save([number])
    again = ["?view=large&size=s&seed=a", "?seed=b&continue=1", "?deal=x", "?lang=cs"]
    assert [opened(disk, address).play.moves for address in again] == [[0], [1], [2], [3]]


def test_two_links_in_two_tabs_lose_neither_game(disk):
    first = opened(disk, "?seed=a")
    first.save([1])
    opened(disk, "?seed=b").save([2])
    first.save([1, 3])
    assert opened(disk, "?seed=b", is_return=True).play.moves == [2]
    assert opened(disk, "?seed=a", is_return=True).play.moves == [1, 3]


def test_a_long_link_is_saved_by_its_ends():
    name = tidy_address("#check=1&deck=" + "x" * 10**6)
    assert len(name) == 2000 and name.startswith("#check=1") and tidy_address(name) == name


def test_of_a_links_settings_only_a_changed_one_is_remembered(disk):
    link = opened(disk, "?size=s")
    link.new_game({})
    link.change("deck", "mine")
    assert opened(disk).play.settings == {"size": "m", "deck": "mine"}


def test_with_a_seed_only_a_new_game_moves_on(disk):
    midend = opened(disk, "?seed=a&deal=x")
    midend.save([1])
    midend.change("size", "l")
    assert (midend.play.seed, midend.play.setup) == ("a", {"deal": "x"})
    midend.new_game({"size": "s"})
    assert midend.query(midend.play) == {"seed": seed_after("a"), "size": "s"}
    assert midend.play.setup == {}


def test_without_a_seed_a_change_never_deals_a_seen_board_again(disk):
    midend = opened(disk)
    seed = midend.play.seed
    midend.change("size", "l")
    assert midend.play.seed == seed
    midend.save([1])
    midend.change("size", "s")
    assert midend.play.seed != seed


def test_a_game_that_was_pushed_aside_comes_back_even_after_a_reload(disk):
    midend = opened(disk)
    midend.save([1, 2, 3])
    old = midend.play.state()
    midend.change("size", "l")
    midend.new_game({})
    midend = opened(disk, is_return=True)
    midend.save([9])
    midend.bring_back()
    assert midend.play.state() == old and opened(disk).play.state() == old
    midend.bring_back()
    assert midend.play.moves == [9]


def test_only_starting_a_game_displaces_no_played_one(disk):
    midend = opened(disk, game=sequence)
    midend.save([1, 1, 1])
    for _ in range(3):
        midend.new_game({})
        midend.save([1])
    midend.bring_back()
    assert midend.play.moves == [1, 1, 1] and midend.before() is None


def test_a_game_finished_in_two_tabs_is_recorded_once(disk):
    opened(disk).save([1])
    first, second = opened(disk), opened(disk)
    assert finish(first, points=5)
    second.save([1, 5])
    assert opened(disk).play.moves == []
    assert finish(second, points=7)
    assert [result.counts for result in first.ledger.results()] == [{"points": 5}]


def test_a_link_played_twice_is_two_games(disk):
    for _ in range(2):
        finish(opened(disk, "?seed=a"))
    assert len(opened(disk).ledger.results()) == 2


@pytest.mark.parametrize("address", ["?seed=a", "?size=s"])
def test_a_link_that_is_followed_again_takes_nothing_from_its_finished_game(disk, address):
    finish(opened(disk, address))
    again = opened(disk, address)
    assert again.finished is None and again.play.moves == []
    assert opened(disk, address, is_return=True).play.id == again.play.id


def test_after_a_reload_a_game_that_shows_nothing_shares_the_finished_one(disk):
    first = opened(disk, game=sequence)
    first.save([1, 0])
    first.finish(first.play.settings, [{}])
    again = opened(disk, is_return=True, game=sequence)
    assert again.play.moves == [] and again.shared().seed == first.play.seed
    assert opened(disk, game=sequence).shared().seed == first.play.seed  # Home and back
    again.save([1])
    assert again.shared() is again.play


@pytest.mark.parametrize(
    "damage", [{"moves": [100]}, {"moves": ["x"]}, {"seed": 1}, {"settings": {"size": "xl"}}]
)
def test_a_damaged_game_is_set_aside_and_another_dealt(disk, damage):
    first = opened(disk)
    first.save([1])
    key = f"toy.play.{first.play.id}"
    disk[key] = text = json.dumps(json.loads(disk[key]) | damage)
    assert opened(disk).play.moves == []
    assert json.loads(disk[f"{key}.damaged"])["text"] == text


def test_one_damaged_setting_costs_no_other(disk):
    disk["toy.settings"] = '{"format": 1, "size": 7, "sound": "on"}'
    assert opened(disk).choices.current() == {"size": "m", "deck": "", "sound": "on"}
    assert "toy.settings.damaged" in disk


def test_with_full_storage_choices_and_results_last_and_are_tried_again(disk):
    disk.is_full = True
    midend = opened(disk)
    midend.change("size", "l")
    assert not finish(midend) and len(midend.ledger.results()) == 1
    assert midend.choices.current()["size"] == "l"
    disk.is_full = False
    midend.new_game({})
    assert finish(midend) and len(opened(disk).ledger.results()) == 2


@given(st.lists(st.sampled_from(["move", "new", "change", "undo", "finish", "reload"])))
def test_whatever_is_done_a_reload_gives_the_game_under_way(steps):
    disk = Disk()
    midend = opened(disk)
    finished = set()
    for step in steps:
        play = midend.play
        if step == "move":
            midend.save([*play.moves, 1])
        elif step == "finish":
            finish(midend)
            finished.add(play.id)
        elif step == "undo":
            midend.bring_back()
        elif step == "reload":
            midend = opened(disk, is_return=True)
        else:
            midend.new_game({}) if step == "new" else midend.change("size", "s")
        if play.is_under_way():
            assert play.id in (midend.play.id, midend.before() and midend.before().id)
        if midend.play.is_under_way():
            assert opened(disk).play.record() == midend.play.record()
    assert {result.id for result in midend.ledger.results()} == finished


def test_a_seeds_link_deals_that_seed_and_offers_the_later_game_that_was_left_there(disk):
    midend = opened(disk, "?seed=a")
    midend.new_game({})
    midend.save([7])
    assert opened(disk, "?seed=a", is_return=True).play.moves == [7]
    again = opened(disk, "?seed=a")
    assert (again.play.seed, again.play.moves, again.before().moves) == ("a", [], [7])


def test_a_stale_tab_follows_the_newer_one_and_never_puts_back_what_it_had(disk):
    stale = opened(disk)
    stale.save([1])
    opened(disk).save([1, 2, 3])
    stale.save([1])
    assert opened(disk).play.moves == [1, 2, 3]
    assert stale.follow() and stale.play.moves == [1, 2, 3] and not stale.follow()


def test_the_computers_own_first_card_displaces_no_played_game(disk):
    def game(lay):
        made = toy(lay)
        made.stage = lambda play: PLAYED if len(play.moves) > 1 else SEEN
        return made

    midend = opened(disk, game=game)
    midend.save([1, 2])
    for size in "sl":
        midend.change("size", size)
        midend.save([1])
    midend.bring_back()
    assert midend.play.moves == [1, 2]


def days(lay):
    """Its `deal` names one game, and giving one up counts."""
    made = toy(lay)
    made.is_named = lambda play: "deal" in play.setup
    made.given_up = lambda play: (play.settings, {"points": 0})
    return made


def losses(midend):
    return [result.person for result in midend.ledger.results() if result.is_given_up]


def become(midend, name):
    midend.people.choose((midend.people.named(name) or midend.people.add(name)).id)


def test_every_game_that_was_left_is_kept_and_no_other(disk):
    for number in range(20):
        opened(disk, f"?seed={number}").save([number])
        midend = opened(disk)
        finish(midend)
        midend.new_game({})
        midend.change("size", "l")
    kept = Plays(midend.store, "toy").unfinished()
    assert len(kept) == 20 and len(midend.saves.ids()) == 21
    assert opened(disk, continuing(kept[3].address, kept[3].id)).play.moves == [3]


def test_going_elsewhere_counts_nothing_and_each_person_has_their_own_game(disk):
    for name in ["Ana", "Bor"]:
        become(opened(disk), name)
        for day in range(3):
            midend = opened(disk, f"?deal={day}", game=days)
            assert midend.play.moves == []
            midend.save([day, len(name)] if name == "Ana" else [day])
    become(midend, "Ana")
    again = [opened(disk, f"?deal={day}", game=days).play for day in range(3)]
    assert [play.moves for play in again] == [[0, 3], [1, 3], [2, 3]] and losses(midend) == []


def test_only_its_own_player_gives_a_game_up_and_can_take_that_back(disk):
    midend = opened(disk, game=days)
    become(midend, "Ana")
    midend.save([1])
    midend.save([])  # All is undone, and it still counts.
    midend.new_game({})
    assert losses(midend) == ["Ana"]
    midend.bring_back()
    become(midend, "Bor")
    midend.follow_person()
    assert midend.owner().name == "Ana"
    midend.new_game({})
    assert losses(midend) == [] and midend.before() is None
    become(midend, "Ana")
    midend.follow_person()
    assert midend.play.is_played and midend.owner().name == "Ana"


def test_a_new_game_leaves_the_address_that_names_one_game_and_its_settings(disk):
    midend = opened(disk, "?deal=x&size=l", game=days)
    finish(midend)
    midend.new_game({})
    midend.save([5])
    assert (midend.address, midend.play.settings["size"]) == ("", "m")
    assert opened(disk, "?deal=y", game=days).play.moves == [] and losses(midend) == []
    assert opened(disk, game=days).play.moves == [5]
    assert opened(disk, "?deal=x&size=l", game=days).play.is_over


def test_a_game_whose_replay_raises_is_set_aside_once(disk):
    def game(lay):
        return toy(lambda play: [[]][len(play.moves)] == [])

    opened(disk).save([1])
    midend = opened(disk, game=game)
    assert midend.play.moves == [] and midend.fault.startswith("IndexError")
    assert opened(disk, game=game).fault is None and any(key.endswith(".damaged") for key in disk)


def test_on_full_storage_the_previous_game_comes_back_and_is_stored_once_there_is_room(disk):
    disk.is_full = True
    midend = opened(disk)
    midend.save([1])
    midend.new_game({})
    assert not midend.save([2]) and midend.before().moves == [1]
    disk.is_full = False
    assert midend.save([2, 3]) and opened(disk).before().moves == [1]


def test_opening_reads_only_the_latest_game(disk):
    midend = opened(disk)
    for _ in range(30):
        midend.new_game({})
        midend.save([1])
    asked = set()
    disk.read = lambda key: asked.add(key) or disk.get(key, "")
    assert opened(disk).play.id == midend.play.id
    assert len([key for key in asked if key in disk and ".play." in key]) == 1


def test_in_a_contests_look_a_seed_starts_from_the_beginning_and_loses_nothing(disk):
    opened(disk, "?seed=a").save([7])
    assert opened(disk, "?seed=a").play.moves == [7]
    again = opened(disk, "?seed=a", is_contest=True)
    assert (again.play.moves, again.before().moves) == ([], [7])
    assert opened(disk, "?seed=a", is_return=True, is_contest=True).play.id == again.play.id


def test_only_the_last_game_that_was_given_up_is_kept_and_going_back_takes_that_back(disk):
    midend = opened(disk)
    for number in range(5):
        midend.save([number])
        midend.new_game({})
    assert [(it.moves, it.is_given_up) for it in map(midend.saves.load, midend.saves.ids())] == [
        ([4], True),
        ([], False),
    ]
    midend.bring_back()
    assert [play.is_given_up for play in midend.saves.unfinished()] == [False]


def test_games_that_are_gone_leave_nothing_in_memory(disk):
    midend = opened(disk)
    for number in range(20):
        midend.save([number])
        midend.new_game({})
    assert set(midend.saves.outlines) <= set(midend.saves.ids())
    assert set(midend.ledger.read_before) <= set(midend.ledger.keys())
