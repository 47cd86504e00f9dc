"""The mid-end's decisions."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.midend.visit import link_name, seed_after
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


def test_following_a_link_starts_it_and_only_coming_back_resumes(disk):
    opened(disk, "?seed=a&lang=sl").save([7])
    assert opened(disk, "?lang=cs&seed=a&view=large", is_return=True).play.moves == [7]
    assert opened(disk, "?seed=b", is_return=True).play.moves == []
    assert opened(disk, "?seed=a").play.moves == []
    assert opened(disk, "?seed=a", is_return=True).play.moves == []


def test_two_links_in_two_tabs_lose_neither_game(disk):
    first = opened(disk, "?seed=a")
    first.save([1])
    opened(disk, "?seed=b").save([2])
    first.save([1, 3])
    assert opened(disk, "?seed=b", is_return=True).before.moves == [2]
    assert opened(disk, "?seed=a", is_return=True).play.moves == [1, 3]


def test_a_long_link_is_saved_by_its_ends():
    name = link_name("#check=1&deck=" + "x" * 10**6)
    assert len(name) == 2000 and name.startswith("#check=1") and link_name(name) == name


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
    old = midend.play.record()
    midend.change("size", "l")
    midend.new_game({})
    midend = opened(disk, is_return=True)
    midend.save([9])
    midend.bring_back()
    assert midend.play.record() == old and opened(disk).play.record() == old
    midend.bring_back()
    assert midend.play.moves == [9]


def test_only_starting_a_game_displaces_no_played_one(disk):
    midend = opened(disk, game=sequence)
    midend.save([1, 1, 1])
    for _ in range(3):
        midend.new_game({})
        midend.save([1])
    midend.bring_back()
    assert midend.play.moves == [1, 1, 1] and midend.before is None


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
    opened(disk).save([1])
    disk["toy.game"] = text = json.dumps(json.loads(disk["toy.game"]) | damage)
    assert opened(disk).play.moves == []
    assert json.loads(disk["toy.game.damaged"])["text"] == text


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
            assert play.id in (midend.play.id, midend.before and midend.before.id)
        if midend.play.is_under_way():
            assert opened(disk).play.record() == midend.play.record()
    assert {result.id for result in midend.ledger.results()} == finished


def test_following_a_link_again_pushes_its_running_game_aside(disk):
    opened(disk, "?seed=a").save([7])
    assert opened(disk, "?seed=a").before.moves == [7]
    again = opened(disk, "?seed=a")
    again.bring_back()
    assert again.play.moves == [7] and opened(disk, "?seed=b").before is None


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


def test_a_game_that_someone_elses_has_pushed_out_waits_for_its_owner(disk):
    midend = opened(disk)
    for name, moves in [("Ana", [3]), ("Mum", [4])]:
        midend.people.choose(midend.people.add(name).id)
        midend.save(moves)
        midend.new_game({})
    again = opened(disk)
    for name, moves in [("Mum", [4]), ("Ana", [3]), ("Mum", [4]), ("Ana", [3])]:
        again.people.choose(name)
        again.offer_own()
        assert again.before.moves == moves
    again.bring_back()
    assert (again.play.moves, again.play.people) == ([3], ["Ana"])
