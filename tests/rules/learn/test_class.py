"""The hand-in code, and the teacher's table."""

import itertools
import textwrap
from random import Random
from unicodedata import normalize

import pytest

from games.learn import marks
from games.learn.keys import DIGITS, written
from games.learn.pupil.sender import Sender, bearer
from games.learn.teacher.code import Report, find_reports, write_code
from support.devices import Device, run
from support.learn import Pupil, Teacher, deck_of, made_up, on

TWENTY = made_up(20)


def code_of(deck, name, missed=(), days=(0, 2), pupil=None):
    pupil = pupil or Pupil()
    pupil.learn(pupil.follow(deck), days, missed, ask="type")
    return pupil.code(pupil.follow(deck), name, days[-1])


@pytest.mark.parametrize("name", ["A", "Žofie Dvořáková-Ř", "<b>=1+1", "語" * 60, "😀" * 15])
def test_a_code_is_plain_and_read_back_whole(name):
    digits = "".join(Random(name).choices(DIGITS[:32], k=41))
    report = Report(name, "0SENDR", on(0).time, 14, "0ABCD", digits, ["ABC070A"], "00DECK", 7)
    code = write_code(report)
    assert len(code) < 110 + 5 * len(name) and code.isascii() and code.isalnum()
    wrapped = "\r\n> ".join(textwrap.wrap(code, 30))
    for text in [code, f"[9:14] Mum: *{code}*.Thanks", code.lower(), f"> {wrapped}\nBye"]:
        assert find_reports(text) == [report]


def test_a_code_that_is_cut_or_changed_anywhere_is_never_taken():
    code = code_of(deck_of(TWENTY), "Ana")
    for at in range(8, len(code)):
        changed = code[:at] + ("A" if code[at] != "A" else "B") + code[at + 1 :]
        for text in [code[:at], code[:at] + "… here it is", changed]:
            assert [report.marks for report in find_reports(text)] == [""]


def test_talk_of_parlour_is_no_cut_code():
    assert find_reports("Open Parlour 15 minutes a day. Parlour is fun. PARLOUR!") == []


def test_a_conversation_gives_each_pupils_newest_code_and_names_the_rest():
    teacher, ana = Teacher(), Pupil()
    deck = teacher.save(TWENTY)
    older, newest = code_of(deck, "Ana", days=[0], pupil=ana), code_of(deck, "Ana", [5], [2], ana)
    foreign = code_of(deck_of(TWENTY), "Cene")
    unseen = code_of(deck_of(TWENTY[1:], deck.id, deck.version + 1), "Eva")
    intake = teacher.paste(newest, "hi", code_of(deck, "Bor")[:-9], foreign, older, unseen)
    assert intake.left_out == {"cut": ["Bor"], "foreign": ["Cene"], "unseen": ["Eva"]}
    teacher.paste(code_of(deck, "Dan", [5, 9]) + older)
    assert teacher.known(deck) == [("Ana", 19), ("Dan", 18)]
    assert teacher.table(deck).hardest_first()[:2] == [5, 9]


def test_a_code_handed_in_after_the_clock_went_back_is_still_the_newer():
    pupil = Pupil()
    first, second = find_reports("".join(pupil.code(deck_of(TWENTY), "Ana", day) for day in (9, 0)))
    assert first.time < second.time and first.sender == second.sender


def test_a_table_outlasts_any_edit_and_the_loss_of_the_earlier_versions():
    teacher = Teacher()
    deck = teacher.save(TWENTY)
    teacher.paste(code_of(deck, "Ana"))
    late = code_of(deck, "Bor", [0])
    deck = teacher.save(TWENTY[:13] + made_up(7, "new"), deck, "Renamed")
    run(teacher.device.library.forget_all())
    teacher.paste(late)
    assert teacher.known(deck) == [("Ana", 13), ("Bor", 12)]


@pytest.mark.parametrize("size", [10, 12])
def test_a_code_for_the_hardest_words_leaves_their_decks_table_alone(size):
    teacher, ana = Teacher(), Pupil()
    deck, hardest = teacher.save(TWENTY[:size]), teacher.save(TWENTY[:10])
    teacher.paste(code_of(deck, "Ana", pupil=ana), code_of(hardest, "Ana", [0, 1], [13], ana))
    assert (teacher.known(deck), teacher.known(hardest)) == ([("Ana", size)], [("Ana", 8)])


def test_namesakes_have_two_rows_until_they_are_joined_and_a_fresh_start_wipes_nothing():
    teacher = Teacher()
    deck = teacher.save(TWENTY)
    teacher.paste(code_of(deck, "Ana Žak"), Pupil().code(deck, "zak ana", 5))
    assert teacher.known(deck) == [("Ana Žak", 20), ("zak ana", 0)]
    table = teacher.table(deck)
    [[one, other]] = table.namesakes()
    table.roster.assign(other.reports, one.id, 1)
    assert teacher.known(deck) == [("zak ana", 20)]


def test_the_table_tells_typed_from_chosen():
    teacher, pupil = Teacher(), Pupil()
    deck = teacher.save(TWENTY[:4])
    pupil.learn(deck, range(5), ask="choose")
    teacher.paste(code_of(deck, "Ana"), pupil.code(deck, "Bor", 5, ask="choose"))
    rows = teacher.table(deck).rows
    assert [(row.count(marks.TYPED), row.count(marks.CHOSEN)) for row in rows] == [(4, 0), (0, 4)]


def test_a_name_hands_in_only_the_practice_of_whoever_bears_it():
    device = Device()

    def whose(name):
        return bearer(device.people, name, normalize)

    assert whose("Ana Novak") == ""
    Sender(device.store, "").sign("Ana Novak", "random", 1)
    assert [whose(name) for name in ["NOVAK ana", "Ana", "Bor"]] == ["", None, None]
    device.become("Bor")
    assert [whose(name) for name in ["Bor Kos", "Ana Novak", "Cene"]] == ["Bor", "", None]


def test_deleting_a_deck_for_good_takes_its_pupils_out_of_later_backups():
    teacher = Teacher()
    deck = teacher.save(TWENTY)
    teacher.paste(code_of(deck, "Zoltan"))
    assert "Zoltan" in teacher.device.backup()
    run(teacher.device.library.remove(deck.id))
    run(teacher.device.library.forget_all())
    assert "Zoltan" not in teacher.device.backup() and deck.id not in "".join(teacher.device.disk)


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_three_devices_that_swap_backups_come_to_one_table(order):
    teachers, ana = [Teacher() for _ in range(3)], Pupil()
    deck = teachers[0].save(TWENTY)
    teachers[0].paste(code_of(deck, "Gone"))
    for other in teachers[1:]:
        other.device.restore(teachers[0].device.backup())
    older, newer = code_of(deck, "Ana", days=[0], pupil=ana), code_of(deck, "Ana", [], [2], ana)
    teachers[1].paste(newer)
    teachers[2].paste(older, code_of(deck, "Bor", [1]))
    sheet = teachers[0].table(deck).sheet
    sheet.remove(next(iter(sheet.reports)))
    sheet.save()
    for giver, taker in itertools.permutations(order, 2):
        teachers[taker].device.restore(teachers[giver].device.backup())
    assert [each.known(deck) for each in teachers] == [[("Ana", 20), ("Bor", 19)]] * 3


def test_codes_that_storage_refused_stay_shown_and_are_saved_once_there_is_room():
    teacher = Teacher()
    deck = teacher.save(TWENTY)
    teacher.device.disk.is_full = True
    codes = [code_of(deck, name) for name in ["Ana", "Bor"]]
    assert teacher.paste(*codes).left_out == {"unsaved": ["Ana", "Bor"]}
    assert len(teacher.known(deck)) == 2
    teacher.device.disk.is_full = False
    assert teacher.paste(codes[0]).left_out == {}
    assert len(Teacher(Device(teacher.device.disk)).known(deck)) == 2


def test_a_table_holds_two_hundred_and_names_those_refused():
    teacher = Teacher()
    [report] = find_reports(code_of(teacher.save(TWENTY), "x"))

    def code(number):
        report.name, report.sender = f"P{number}", written(number + 1, 6)
        return write_code(report)

    assert teacher.paste(*map(code, range(202))).left_out == {"surplus": ["P200", "P201"]}
    assert teacher.paste(code(7)).left_out == {}
