"""The hand-in code, and the teacher's table."""

import textwrap
from random import Random

import pytest

from games.decks.deck import Deck
from games.decks.earlier import put_away
from games.learn.keys import Words
from games.learn.pupil.course import Course
from games.learn.pupil.progress import Progress
from games.learn.teacher.classroom import Classroom
from games.learn.teacher.code import HandIn, find_reports, write_code
from games.learn.teacher.editions import note_edition
from games.records import Store
from support.learn import course, made_up, on, pairs_of, sit
from support.midend import Disk

FORTY = made_up(40)


def code_of(name, missed=(), texts=FORTY, day=0):
    opened = course(Disk(), texts, day, ask="type")
    sit(opened, day, lambda step: "wrong" if step.word in missed else "right")
    return write_code(opened.report(name, on(day)))


def classroom(disk, texts=FORTY, deck="deck"):
    return Classroom(Store(disk), Words(pairs_of(*texts), deck))


@pytest.mark.parametrize("name", ["A", "Žofie Dvořáková-Ř", "<b>=1+1", "語" * 30, "😀" * 15])
def test_a_code_is_short_plain_and_read_back_whole(name):
    marks = Random(name).choices(range(6), k=41)
    report = HandIn(name, on(0).time, 14, "0ABCD", marks, 1295)
    code = write_code(report)
    assert len(code) < 200 and code.isascii() and code.isalnum()
    wrapped = "\r\n> ".join(textwrap.wrap(code, 30))
    for text in [code, f"[9:14] Mum: *{code}*.Thanks", code.lower(), f"> {wrapped}\nBye"]:
        assert find_reports(text) == [report]


def test_a_code_that_is_cut_or_changed_anywhere_is_never_taken():
    code = code_of("Ana")
    for at in range(8, len(code)):
        changed = code[:at] + ("A" if code[at] != "A" else "B") + code[at + 1 :]
        for text in [code[:at], code[:at] + "… here it is", changed]:
            assert [report.marks for report in find_reports(text)] == [[]]


def test_a_conversation_gives_each_pupils_newest_code_and_names_the_rest():
    disk = Disk()
    newest, older = code_of("Ana", [5], day=3), code_of("ANA", [1, 2, 3])
    foreign = code_of("Cene", texts=made_up(40, "other"))
    intake = classroom(disk).take(f"{newest} hi {code_of('Bor')[:-9]}\n{foreign}\n{older}")
    assert (intake.taken, intake.cut, intake.foreign) == (["Ana"], ["Bor"], ["Cene"])
    classroom(disk).take(code_of("Dan", [5, 9]) + older)
    room = classroom(disk)
    assert [(r.name, r.days) for r in room.reports.values()] == [("Ana", 1), ("Dan", 1)]
    assert room.hardest_first()[:2] == [5, 9]
    assert room.remove(["ana"]) and len(classroom(disk).reports) == 1


def test_a_code_handed_in_after_the_clock_went_back_is_still_the_newer():
    opened = course(Disk(), FORTY)
    assert opened.report("Ana", on(9)).time < opened.report("Ana", on(0)).time


def test_codes_for_the_deck_as_it_was_given_out_are_read_after_an_edit():
    disk = Disk()
    note_edition(Store(disk), Words(pairs_of(*FORTY), "deck"))
    edited = [("new", "word"), *FORTY[:0:-1], (FORTY[0][0], "mended")]
    room = classroom(disk, edited)
    assert room.take(code_of("Ana", [0])).taken == ["Ana"]
    assert room.marks(room.reports["pupil ana"]) == [0] + [5] * 39 + [2]
    assert len(classroom(disk, edited).reports) == 1


def test_codes_are_read_for_an_earlier_version_of_the_deck_and_after_a_whole_side_changed():
    disk = Disk()
    put_away(Store(disk), Deck("deck", "Farm", pairs_of(*FORTY)), 1)
    edited = [(left, "der " + right) for left, right in FORTY]
    assert classroom(disk, edited, "other").take(code_of("Ana")).foreign == ["Ana"]
    assert classroom(disk, edited).take(code_of("Ana")).taken == ["Ana"]


def test_talk_of_parlour_is_no_cut_code():
    assert find_reports("Open Parlour 15 minutes a day") == []


def test_a_table_stays_with_its_deck_however_that_grows_and_with_no_other():
    disk = Disk()
    classroom(disk, FORTY[:10]).take(code_of("Ana", texts=FORTY[:10]))
    assert classroom(disk).take(code_of("Bor", texts=FORTY[:10])).taken == ["Bor"]
    assert classroom(disk, made_up(10, "other")).reports == {}
    twin = classroom(disk, FORTY[:10], "twin")
    assert twin.reports == {} and twin.take(code_of("Ana", texts=FORTY[:10])).taken == ["Ana"]
    assert twin.remove(["Ana", "Bor"]) and len(classroom(disk).reports) == 2


def test_the_days_of_practice_stay_when_the_deck_grows():
    disk = Disk()
    sit(course(disk, FORTY[:5]))
    assert (course(disk, FORTY, 1, deck="other").days(), course(disk, FORTY, 1).days()) == (0, 1)


def test_two_pupils_with_one_name_are_noticed_and_one_who_hands_in_twice_is_not():
    opened = course(Disk(), FORTY)
    twice = [write_code(opened.report("Ana", on(day))) for day in (0, 1)]
    assert classroom(Disk()).take(" ".join(twice)).namesakes == []
    assert classroom(Disk()).take(twice[0] + code_of("ana", day=2)).namesakes == ["ana"]


def test_codes_that_storage_refused_stay_shown_and_are_saved_once_there_is_room():
    store, words = Store(Disk()), Words(pairs_of(*FORTY), "deck")
    store.disk.is_full = True
    for name in ["Ana", "Bor", "Bor"]:
        assert Classroom(store, words).take(code_of(name)).unsaved == [name]
    assert len(Classroom(store, words).reports) == 2
    store.disk.is_full = False
    assert Classroom(store, words).take(code_of("Cene")).taken == ["Cene"]
    assert len(classroom(store.disk).reports) == 3


def test_progress_that_storage_refused_holds_while_the_page_is_open():
    disk = Disk()
    opened = course(disk, FORTY, ask="type")
    disk.is_full = True
    sit(opened)
    again = Course(opened.words, Progress(opened.store, ""), opened.lesson, on(0))
    assert (again.known, again.days()) == (40, 1)


def test_a_class_holds_two_hundred_and_names_those_refused_or_not_stored():
    disk = Disk()
    report = find_reports(code_of("x"))[0]

    def code(name, time=1):
        return write_code(HandIn(name, time, 1, report.edition, report.marks))

    intake = classroom(disk).take(" ".join(code(f"P{number}") for number in range(202)))
    assert (len(intake.taken), intake.surplus) == (200, ["P200", "P201"])
    assert classroom(disk).take(code("P7", 2)).taken == ["P7"]
    disk.is_full = True
    assert classroom(disk).take(code("P7", 3)).unsaved == ["P7"]
