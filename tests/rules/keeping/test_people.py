"""People outlast their names, games belong to those who began them, and seats are people's."""

import pytest

from games.memory.game import memory
from games.memory.table_plan import TablePlan
from games.store.people import GUEST
from games.store.removal import join_people, remove_person, unfinished_of
from support.devices import Device
from support.midend import finish, opened


@pytest.fixture
def device():
    device = Device()
    for points, name in enumerate(["Ana", "Bor", "Bor"]):
        device.become(name)
        device.win(points)
    return device


def test_a_rename_is_one_write_and_so_whole_or_not_at_all(device):
    device.disk.is_full = True
    assert not device.people.rename("Bor", "Boris", 1)
    assert device.points() == {"": [], "Ana": [0], "Bor": [1, 2]}
    device.disk.is_full = False
    assert device.people.rename("Bor", "Boris", 1) and device.become("Bor")
    assert device.points() == {"": [], "Ana": [0], "Bor": [], "Boris": [1, 2]}


def test_a_game_stays_with_whoever_began_it(device):
    page = device.page()
    page.save([1])
    page.people.choose("Ana")
    assert page.owner().name == "Bor" and device.page().play.moves == []
    finish(page, 9)
    assert device.points()["Bor"] == [1, 2, 9] and page.saves.unfinished() == []


def test_a_removed_persons_own_game_goes_with_them_and_a_shared_one_stays(device):
    page = device.page()
    page.save([1])
    page.new_game({})
    page.play.people = ["Ana", "Bor"]
    page.save([2])
    assert unfinished_of(device.store, "Bor") == (1, 1)
    assert remove_person(device.people, device.people.get("Bor"))
    assert [play.people for play in page.saves.unfinished()] == [["Ana", GUEST]]


def test_each_seated_person_gets_their_own_result_and_a_guest_none(device):
    page = device.page()
    page.play.people = ["Bor", GUEST, "Ana"]
    page.finish({"size": "m"}, [{"points": points} for points in (7, 8, 9)])
    assert device.points() == {"": [], "Ana": [0, 9], "Bor": [1, 2, 7]}


def test_removing_and_joining_take_all_that_is_a_persons(device):
    device.disk["learn.words.1@Bor"] = '{"format": 1, "items": {"a": {"changed": 1}}}'
    people = device.people
    assert join_people(people, people.get("Bor"), people.get("Ana"), 1)
    assert device.points() == {"": [], "Ana": [0, 1, 2]} and "learn.words.1@Ana" in device.disk
    assert remove_person(people, people.get("Ana"))
    assert device.points() == {"": []} and not [key for key in device.disk if "@" in key]


def plan_of(device):
    midend = opened(device.disk, game=lambda lay: memory(lay, lambda result: True))
    return TablePlan(midend.people, midend.choices, "Me")


def test_a_new_name_at_someones_seat_is_in_doubt_until_it_is_a_rename_or_someone_new(device):
    plan = plan_of(device)
    assert not plan.is_in_doubt(None, "Cenne") and plan.seat_by_name(1, None, "Cenne", 1)
    sitter = plan.people.get("Cenne")
    assert plan.is_in_doubt(sitter, "Cene") and not plan.is_in_doubt(sitter, "ana")
    plan.seat_by_name(1, sitter, "Cene", 1)
    plan.seat_by_name(1, None, "Dana", 1)
    assert [person.name for person in plan.people.everyone()] == ["", "Ana", "Bor", "Cene", "Dana"]


def test_choosing_someone_changes_no_seat(device):
    plan = plan_of(device)
    plan.welcome(3)
    plan.seat(1, "Ana")
    for id in ["Ana", ""]:
        plan.people.choose(id)
        assert plan.ids(3) == ["Bor", "Ana", GUEST] and plan.ids(1) == [id]


def test_me_at_a_seat_is_the_person_with_no_name(device):
    plan = plan_of(device)
    plan.seat_by_name(0, None, "Ana", 1)
    plan.seat_by_name(1, None, "me", 1)
    assert plan.ids()[:2] == ["Ana", ""] and len(plan.people.everyone()) == 3


def test_a_guests_animal_stays_with_the_seat_and_a_persons_with_the_person(device):
    plan = plan_of(device)
    own = plan.people.current().face
    assert plan.face(1, None) == "butterfly"
    assert plan.change_face(1, 2, 1) and plan.change_face(0, 2, 1)
    later = plan_of(device)
    assert [later.face(seat, None) for seat in (1, 2)] == ["cat", "snail"]
    assert later.face(1, later.people.current()) not in (own, "cat")


def test_changing_an_animal_skips_those_at_the_table(device):
    plan = plan_of(device)
    for _ in range(20):
        assert plan.change_face(1, 4, 1)
        assert (
            len({plan.face(seat, plan.people.get(id)) for seat, id in enumerate(plan.ids())}) == 4
        )


def test_a_typed_name_seats_that_person_or_a_new_one(device):
    plan = plan_of(device)
    assert plan.seat_by_name(1, None, " ana ", 1) and plan.seat_by_name(2, None, "Cene", 1)
    assert plan.ids() == ["Bor", "Ana", "Cene", GUEST]
    plan.seat_by_name(0, None, "Cene", 1)
    plan.seat_by_name(1, None, "", 1)
    assert plan_of(device).ids() == ["Cene", GUEST, "Bor", GUEST]
    assert [person and person.id for person in plan.at_table(["Ana", GUEST, GUEST], 3)] == [
        "Ana",
        None,
        "Bor",
    ]


def test_the_second_releases_seat_names_become_people_and_keep_the_results():
    device = Device()
    device.win(3)
    device.disk["memory.settings"] = '{"format": 2, "name-1": "Ana", "name-2": "Bor"}'
    plan_of(device).take_up_names(1)
    plan_of(device).take_up_names(2)
    assert device.points() == {"Ana": [3], "Bor": []} and plan_of(device).ids()[:2] == ["", "Bor"]
