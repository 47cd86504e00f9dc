"""The hand-in code, and the teacher's table."""

import textwrap
from random import Random

import pytest

from games.learn.classroom import Classroom
from games.learn.code import Report, find_reports, write_code
from games.learn.keys import Words
from games.records import Store
from support.learn import course, made_up, on, pairs_of, sit
from support.midend import Disk

FORTY = made_up(40)


def code_of(name, missed=(), texts=FORTY, day=0):
    opened = course(Disk(), texts, day, ask="type")
    sit(opened, day, lambda step: "wrong" if step.word in missed else "right")
    return write_code(opened.report(name, on(day)))


def classroom(disk, texts=FORTY):
    return Classroom(Store(disk), Words(pairs_of(*texts)))


@pytest.mark.parametrize("name", ["A", "Žofie Dvořáková-Ř", "<b>=1+1", "語" * 30, "😀" * 15])
def test_a_code_is_short_plain_and_read_back_whole(name):
    marks = Random(name).choices(range(6), k=41)
    report = Report(name, on(0).time, 14, "0ABCD", marks)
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
    classroom(disk).note_edition()
    edited = [("new", "word"), *FORTY[:0:-1], (FORTY[0][0], "mended")]
    room = classroom(disk, edited)
    assert room.take(code_of("Ana", [0])).taken == ["Ana"]
    assert room.marks(room.reports["pupil ana"]) == [0] + [5] * 39 + [2]
    assert len(classroom(disk, edited).reports) == 1
    assert len(classroom(disk, FORTY[:10]).reports) == 0


def test_a_class_holds_two_hundred_and_names_those_refused_or_not_stored():
    disk = Disk()
    report = find_reports(code_of("x"))[0]

    def code(name, time=1):
        return write_code(Report(name, time, 1, report.edition, report.marks))

    intake = classroom(disk).take(" ".join(code(f"P{number}") for number in range(202)))
    assert (len(intake.taken), intake.surplus) == (200, ["P200", "P201"])
    assert classroom(disk).take(code("P7", 2)).taken == ["P7"]
    disk.is_full = True
    assert classroom(disk).take(code("P7", 3)).unsaved == ["P7"]
