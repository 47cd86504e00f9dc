"""Classes, their rosters, and the class book."""

import itertools
from unicodedata import normalize

import pytest

from games.learn.teacher.code import NOBODY, find_reports, write_code
from games.learn.teacher.names import read_names
from games.learn.teacher.roster import Roster, classes
from support.learn import START, Pupil, Teacher, made_up, sit
from support.midend import random_text

NAMES = ["Ana Novak", "Ana Kos", "Žiga Šuštar", "Bor D'Angelo-Turk"]


def code(deck, name, roster=None, pupil=None, days=(0,), missed=()):
    pupil = pupil or Pupil()
    pupil.learn(deck, days, missed, ask="type")
    return pupil.code(deck, name, days[-1], class_id=roster.id if roster else "")


def handed(teacher, roster):
    """For each homework, the roster's names that have handed in, and then the others."""
    return [
        (
            [row.name for row in table.rows if row not in table.strays],
            [r.name for r in table.strays],
        )
        for table in teacher.book(roster)
    ]


@pytest.fixture
def school():
    teacher = Teacher()
    deck, roster = teacher.save(made_up(6)), teacher.add_class("7A", NAMES)
    teacher.set(deck, roster)
    return teacher, deck, roster


@pytest.mark.parametrize(
    "text",
    [
        "Ana Novak\n\n  Žiga  Šuštar \r\n",
        "1. Ana Novak\n2) Žiga Šuštar",
        "- Ana Novak\n• Žiga Šuštar",
        "Ana Novak, Žiga Šuštar",
        "Ana Novak; Žiga Šuštar;",
        "Ime in priimek\nAna Novak\nŽiga Šuštar",
        "No.\tFirst name\tSurname\tClass\tMail\n1\tAna\tNovak\t7A\ta@example.org\n2\tŽiga\tŠuštar",
        '"Ana";"Novak";3. 4. 2014\n"Žiga";"Šuštar";',
    ],
)
def test_a_roster_is_read_as_it_was_pasted(text):
    assert read_names(text, normalize) == ["Ana Novak", "Žiga Šuštar"]


@pytest.mark.parametrize("names", [["Student A", "Student B"], ["Žák", "Žáková"], ["P1", "P2"]])
def test_no_pupil_is_taken_for_a_heading(names):
    assert read_names("\n".join(names), normalize) == names


@pytest.mark.parametrize(
    ("typed", "pupil"),
    [
        ("NOVAK ana", "Ana Novak"),
        ("Sustar, Ziga", "Žiga Šuštar"),
        ("bor d’angelo turk", "Bor D'Angelo-Turk"),
        ("Ana", None),
        ("Žiga", None),
        ("Ana Nowak", None),
    ],
)
def test_a_name_is_matched_in_any_case_or_order_and_else_is_asked_about(school, typed, pupil):
    teacher, deck, roster = school
    teacher.paste(code(deck, typed, roster))
    assert handed(teacher, roster) == [([pupil], []) if pupil else ([], [typed])]


@pytest.mark.parametrize(("typed", "is_remembered"), [("Žigi", True), ("Ana", False)])
def test_she_assigns_a_name_once_unless_it_fits_two_pupils(school, typed, is_remembered):
    teacher, deck, roster = school
    pupil, second, third = Pupil(), teacher.save(made_up(6, 2)), teacher.save(made_up(6, 3))
    teacher.paste(code(deck, typed, roster, pupil))
    [table] = teacher.book(roster)
    table.roster.assign(table.strays[0].reports, list(roster.pupils)[1], 2)
    teacher.set(second, roster, 1)
    teacher.set(third, roster, 2)
    teacher.paste(code(second, typed, roster, pupil), code(third, typed, roster))
    by_name = (["Ana Kos"], []) if is_remembered else ([], [typed])
    assert handed(teacher, roster) == [(["Ana Kos"], []), (["Ana Kos"], []), by_name]


def test_a_second_browser_under_a_pupils_name_takes_nothing_from_the_first(school):
    teacher, deck, roster = school
    ana = Pupil()
    teacher.paste(code(deck, "Ana Novak", roster, ana), code(deck, "Ana Novak", roster, days=[1]))
    teacher.paste(code(deck, "Ana Novak", roster, ana, [2]))
    [table] = teacher.book(roster)
    assert [row.known() for row in table.rows] == [6, 0] and len(table.strays) == 1


def test_one_chat_goes_to_each_class_and_deck(school):
    teacher, deck, roster = school
    other, verbs = teacher.add_class("8B", ["Ana Novak", "Eva Zupan"]), teacher.save(made_up(6, 2))
    dates = [teacher.set(deck, other, test=9).test, teacher.set(verbs, other, 1).test]
    teacher.paste(
        code(deck, "Ana Novak", other),
        code(deck, "Ana Kos", roster),
        code(deck, "Eva Zupan", roster),  # She was sent the other class's link.
        code(verbs, "Eva Zupan"),
        code(deck, "Ana Novak"),  # Both classes have one.
    )
    assert handed(teacher, roster) == [(["Ana Kos"], [])]
    assert handed(teacher, other) == [(["Ana Novak", "Eva Zupan"], []), (["Eva Zupan"], [])]
    assert teacher.known(deck) == [("Ana Novak", 0)] and dates == [START + 9, 0]
    assert teacher.book(roster)[0].lesson.test == 0


def test_codes_from_before_the_class_was_made_join_it_with_its_homework():
    teacher = Teacher()
    deck = teacher.save(made_up(6))
    teacher.paste(code(deck, "Ana Kos"), code(deck, "Eva"))
    roster = teacher.add_class("7A", NAMES)
    teacher.set(deck, roster)
    assert handed(teacher, roster) == [(["Ana Kos"], [])] and teacher.known(deck) == [("Eva", 0)]


def test_homework_gets_a_later_version_only_when_it_changes(school):
    teacher, deck, roster = school
    first, same, later = [
        teacher.set(deck, roster, -day, test=t) for day, t in enumerate([5, 5, 8])
    ]
    assert first.version == same.version < later.version and later.class_id == roster.id


def test_the_book_shows_who_is_missing_and_who_is_behind(school):
    teacher, deck, roster = school
    teacher.set(deck, roster, test=5)
    teacher.paste(
        code(deck, NAMES[0], roster, days=[0, 2]),
        code(deck, NAMES[1], roster),
        code(deck, NAMES[2], roster, missed=[0, 1]),
    )
    [table] = teacher.book(roster)
    assert table.missing() == NAMES[3:]
    assert [table.why_behind(row, START + 3) for row in table.rows] == ["", "", "misses"]
    assert [table.why_behind(row, START + 5) for row in table.rows] == ["", "unknown", "unknown"]


def test_a_test_is_missing_until_its_score_comes_and_no_later_code_changes_that(school):
    teacher, deck, roster = school
    teacher.set(deck, roster, ask="test")
    ana = Pupil()
    teacher.paste(code(deck, NAMES[0], roster, ana))
    assert teacher.book(roster)[0].missing() == NAMES
    sit(ana.trial(deck, 1), 1, lambda step: "right" if step.word < 2 else "wrong")
    [report] = find_reports(ana.code(deck, NAMES[0], 1, class_id=roster.id))
    teacher.paste(write_code(report))
    report.time, report.scores = report.time + 1, [report.scores[0][:3] + "0606"]
    teacher.paste(write_code(report))
    [table] = teacher.book(roster)
    assert table.missing() == NAMES[1:] and table.why_behind(table.rows[0], START) == "score"


def test_a_second_test_of_a_deck_is_missing_until_its_own_score_comes(school):
    teacher, deck, roster = school
    ana = Pupil()
    for day in (1, 2):
        sent = teacher.set(deck, roster, day, ask="test", test=day)
        assert teacher.book(roster)[0].missing() == NAMES
        sit(ana.trial(deck, day, version=sent.version), day)
        teacher.paste(ana.code(deck, NAMES[0], day, class_id=roster.id))
        [table] = teacher.book(roster)
        assert table.missing() == NAMES[1:] and len(table.rows[0].scores) == day


def test_a_class_is_deleted_whole_and_its_late_codes_go_to_no_other(school):
    teacher, deck, roster = school
    late = code(deck, NAMES[0], roster)
    teacher.paste(late)
    roster.erase()
    assert "Novak" not in teacher.device.backup()
    next_year = teacher.add_class("7A", NAMES)
    assert list(teacher.paste(late).read) == [f"{NOBODY} {deck.id}"]
    assert teacher.book(next_year) == []


def test_a_class_holds_a_hundred_pieces_of_homework(school, monkeypatch):
    teacher, _, roster = school
    monkeypatch.setattr("games.learn.teacher.intake.MOST_HOMEWORK", 1)
    more = teacher.save(made_up(6, 2))
    assert teacher.paste(code(more, NAMES[0], roster)).left_out == {"crowded": NAMES[:1]}


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_three_devices_come_to_one_book(school, order):
    first, deck, roster = school
    first.paste(code(deck, "Žigi", roster))
    teachers = [first, Teacher(), Teacher()]
    for other in teachers[1:]:
        other.device.restore(first.device.backup())
    one, two, three = [Roster(each.store, roster.id, normalize) for each in teachers]
    one.edit("7.a", NAMES, random_text, 5)
    two.edit("7A", [*NAMES[1:], "Eva Zupan"], random_text, 3)
    three.assign(first.book(roster)[0].strays[0].reports, list(three.pupils)[2], 4)
    teachers[1].set(deck, roster, 1, test=9)
    teachers[2].paste(code(deck, "Eva Zupan", roster))
    for giver, taker in itertools.permutations(order, 2):
        teachers[taker].device.restore(teachers[giver].device.backup())
    for teacher in teachers:
        [own], [table] = classes(teacher.store, normalize), teacher.book(roster)
        assert (own.name, list(own.pupils.values())) == ("7.a", [*NAMES[1:], "Eva Zupan"])
        assert handed(teacher, roster) == [(["Žiga Šuštar", "Eva Zupan"], [])]
        assert table.lesson.test == START + 9
