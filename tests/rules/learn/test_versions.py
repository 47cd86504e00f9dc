"""Edits of a deck, and links of several versions."""

import pytest

from games.learn.lessons import changed_to, choices_of, read_lesson, received, stamps_of
from support.learn import Pupil, Teacher, made_up

OTHERS = made_up(3)


@pytest.mark.parametrize(
    ("before", "after", "is_kept"),
    [
        (("velik", "big"), ("velik", "enormous"), False),
        (("3×4", "12"), ("144÷12", "12"), False),
        (("3×4", "12"), ("3×4", "13"), False),
        (("učitel", "teacher"), ("učitelé", "teachers"), False),
        (("dům", "der Haus"), ("dům", "das Haus"), False),
        (("sheep", "ovaca"), ("sheep", "ovca"), True),
        (("cat", "macka"), ("cat", "mačka"), True),
        (("recieve", "prejeti"), ("prejeti", "receive"), True),
        (("velik", "big, large"), ("velik", "large / big"), True),
        (("okno", "Fenster, das"), ("okno", "das Fenster"), True),
        (("3×4", "12"), ("3 × 4", "12"), True),
    ],
)
def test_only_notation_or_a_slip_keeps_a_cards_progress(before, after, is_kept):
    teacher, pupil = Teacher(), Pupil()
    first = teacher.save([before, *OTHERS])
    pupil.learn(pupil.follow(first), [0, 2])
    code = pupil.code(pupil.follow(first), "Ana", 2)
    second = teacher.save([after, *OTHERS], first)
    teacher.paste(code)
    assert pupil.open(pupil.follow(second), 3).piles[2] == 3 + is_kept
    assert teacher.known(second) == [("Ana", 3 + is_kept)]


def test_progress_follows_a_word_into_another_deck_but_a_likeness_does_not():
    teacher, pupil = Teacher(), Pupil()
    pupil.learn(pupil.follow(teacher.save([("cat", "gatto"), *OTHERS])), [0, 2])
    other = teacher.save([("cat", "gato"), *[(right, left) for left, right in OTHERS]])
    assert pupil.open(pupil.follow(other), 3).piles == [1, 0, 3]


def test_an_old_link_brings_back_no_old_date():
    def sent(lesson):
        return read_lesson({**choices_of(lesson), **stamps_of(lesson)})

    first = changed_to(read_lesson({}), read_lesson({"by": "2027-01-15"}), 900)
    second = changed_to(first, read_lesson({"by": "2027-01-22"}), 100)  # Her clock went back.
    kept = read_lesson({})
    for link in [sent(first), sent(second), sent(first), read_lesson({"by": "2027-01-08"})]:
        kept = received(kept, link, False)
    assert kept.test == second.test


def test_a_link_of_format_3_is_the_older_one_if_its_deck_is():
    kept = received(read_lesson({}), read_lesson({"by": "2027-01-22"}), False)
    assert received(kept, read_lesson({"by": "2027-01-15"}), True) == kept
    assert received(kept, read_lesson({"by": "2027-01-29"}), False).test == kept.test + 7
