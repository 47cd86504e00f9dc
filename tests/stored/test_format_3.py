"""What addf8cc wrote. The files in format-3 were saved from that commit's own pages.

teacher.json is a device with three people, results, games in every slot, two decks, Ana's learning
and a class table. backup.json is its backup. The deck Farm was shared, corrected and shared again:
sent.json has both links and a code for each, and pupil.json is the device that made the second.
"""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from games.decks.file import game_data, read_bundle
from games.decks.link import read_link
from games.learn.marks import is_known, stage
from games.midend.plays import Plays
from games.midend.slots import empty_slots
from games.results.ledger import Ledger
from games.sequence.game import sequence
from support.devices import Device
from support.learn import START, Pupil, Teacher
from support.midend import opened
from support.stored import device_with, kept, kept_text

FARM = "dog|pes|cat|mačka|horse|konj|cow|krava|sheep|ovca|big, large|velik".split("|")
SENT = kept(3, "sent.json")


def restored():
    device = Device()
    assert not device.restore(kept_text(3, "backup.json"))
    return device


@pytest.fixture(params=[lambda: device_with(kept(3, "teacher.json")), restored])
def teacher(request):
    return request.param()


def texts(deck):
    return [face.text for face in deck.faces()]


def farm(device):
    device.library.refresh()
    return device.library.find(device.library.labels[-1].id)


def course_of(device, name):
    Teacher(device).shelf()  # As the page does on opening.
    return Pupil(device, device.people.named(name).id).course(farm(device))


def known(device, name):
    course = course_of(device, name)
    pairs = zip(course.marks(), course.words.pairs, strict=True)
    return [pair[0].text for mark, pair in pairs if is_known(mark)]


def test_people_keep_their_results(teacher):
    assert [person.name for person in teacher.people.everyone()] == ["", "Ana", "Borut"]
    results = Ledger(teacher.store, "sequence", [], []).results()
    scores = {teacher.people.get(each.person).name: each.counts["score"] for each in results}
    assert scores == {"Ana": 3, "Borut": 7}


def test_decks_keep_their_words_and_photos(teacher):
    assert teacher.titles() == ["Photos", "Farm"] and len(teacher.albums) == 2
    assert texts(teacher.library.find(farm(teacher).id)) == FARM
    assert [draft.text for draft in teacher.library.drafts.every()] == ["one;ena\ntwo;dve"]


def test_learning_is_kept(teacher):
    assert known(teacher, "Ana") == ["dog", "cat", "cow", "sheep", "big, large"]
    pupil = device_with(kept(3, "pupil.json"))
    assert known(pupil, "") == ["cat", "horse", "cow", "sheep", "big, large"]


def test_learning_keeps_its_days_and_its_schedule(teacher):
    course = course_of(teacher, "Ana")
    assert sorted(course.days()) == [20783, 20786]
    assert course.due_by_day(20786, list(range(6))) == {20787: 1, 20789: 1, 20800: 4}


def test_the_class_table_has_the_codes_of_both_links(teacher):
    def rows():
        table = Teacher(teacher).table(farm(teacher))
        return {row.name: [stage(mark) for mark in row.marks] for row in table.rows}

    before = rows()
    assert before["Eva"] == [3, 7, 7, 7, 7, 7] and before["Žan"][:4] == [7, 7, 3, 7]
    sheet = Teacher(teacher).table(farm(teacher)).sheet
    for sender in list(sheet.reports):
        sheet.remove(sender)
    assert sheet.save() and rows() == {}
    assert Teacher(teacher).paste(*SENT["codes"].values()).left_out == {} and rows() == before


def test_a_pupils_next_code_goes_into_the_row_of_their_old_one(teacher):
    device = device_with(kept(3, "pupil.json"))
    code = Pupil(device).code(course_of(device, "").deck, "Eva", 20790 - START)
    assert Teacher(teacher).paste(code).left_out == {}
    assert [row.name for row in Teacher(teacher).table(farm(teacher)).rows] == ["Eva", "Žan"]


def test_a_deck_file_and_a_game_file_hold_their_deck():
    embedded = json.loads(game_data(kept_text(3, "Farm.html.gz")))
    for text in [kept_text(3, "Farm.parlour.json"), embedded]:
        assert texts(read_bundle(json.loads(text)).deck) == FARM


@pytest.mark.parametrize(
    ("link", "sheep"), [("memory", "ovca"), ("learn, first", "ovaca"), ("learn, corrected", "ovca")]
)
def test_a_link_holds_its_deck(link, sheep):
    fragment = dict(parse_qsl(urlsplit(SENT["links"][link]).fragment))
    deck = read_link(fragment["deck"], fragment["check"], "").deck
    assert (deck.title, texts(deck)) == ("Farm", [*FARM[:9], sheep, *FARM[10:]])


@pytest.mark.parametrize("is_full", [False, True])
def test_the_games_of_every_slot_open_even_on_full_storage(teacher, is_full):
    teacher.disk.is_full = is_full
    midend = opened(teacher.disk, game=sequence)
    assert (midend.play.settings["mode"], midend.play.moves) == ("span", [1, 1])
    owners = [teacher.people.get(play.people[0]).name for play in midend.saves.unfinished()]
    assert owners == ["Borut", "Ana", "Ana"] and midend.before().settings["mode"] == "backward"
    for game, count in {"memory": 3, "solitaire": 3}.items():
        empty_slots(teacher.store, game)
        assert len(Plays(teacher.store, game).unfinished()) == count
