"""A question must cost about the same in a long deck, a year's practice must stay small, and a
class's book must open as quickly among ten as alone."""

import json
import time
from random import Random
from statistics import median

from bench.table import heading, row
from bench.timings import expect, load, timed
from games.decks.deck import Deck
from games.decks.labels import label_for
from games.learn.keys import DIGITS, Words, tag_of, written
from games.learn.pupil.fsrs import AGAIN, GOOD
from games.learn.pupil.progress import Progress
from games.learn.pupil.standing import Answer, Standing
from games.learn.teacher.code import Report, write_code
from games.records import Store
from support.devices import Device
from support.learn import DAY, Teacher, made_up, pairs_of
from support.midend import Disk

ROOM = 5_000_000  # characters
ANSWER = 'find("#answer").value = "x"; find("#check").click(); find("#next").click()'
CHOOSE = """const menu = document.querySelector("#class"); menu.value = "{}";
    menu.dispatchEvent(new Event("change"))"""
FORMAT_1 = {"format": 1}


class CompactDisk(Disk):
    def dump(self, record):
        return json.dumps(record, separators=(",", ":"), ensure_ascii=False)


def after_a_year(count):
    """What is stored of a deck whose every word was asked on eight days, and is due again."""
    disk, today = CompactDisk(), int(time.time() * 1000) // DAY
    deck = Deck("1", "Bench", pairs_of(*made_up(count)))
    disk["memory.deck.1"] = disk.dump(label_for(deck, 1).record() | {"format": 1})
    disk["memory.pairs.1"] = disk.dump(deck.record() | {"format": 2})
    progress, standing = Progress(Store(disk), ""), Standing()
    for days_ago in (365, 364, 360, 340, 300, 200, 100, 2):
        standing = standing.answered(Answer(days_ago > 2, True), today - days_ago)
        standing = standing.rated(GOOD if days_ago > 2 else AGAIN, today - days_ago)
    for key in Words(deck.pairs).keys:
        progress.put(key, standing, today * DAY)
    return disk


def school_year(classes):
    """Each class has 40 pupils and 24 decks of its own. All handed in twice, with a test."""
    teacher, random, now = Teacher(Device(CompactDisk())), Random("year"), int(time.time() * 1000)
    rosters = []
    for number in range(classes):
        names = [" ".join(pair).title() for pair in made_up(40, f"names {number}")]
        rosters.append(teacher.add_class(f"Class {number}", names))
        codes = []
        for unit in range(24):
            deck = Deck(str(10**11 + 100 * number + unit), f"Unit {unit}", [])
            deck.pairs, deck.version = pairs_of(*made_up(60, deck.id)), now
            teacher.store.put_raw(
                f"memory.deck.{deck.id}", label_for(deck, now).record() | FORMAT_1
            )
            teacher.store.put_raw(f"memory.pairs.{deck.id}", deck.record() | {"format": 2})
            teacher.set(deck, rosters[-1], unit, test=unit + 7)
            edition = Words(deck.pairs).edition
            for place, name in enumerate(names * 2):
                marks = "".join(random.choices(DIGITS[1:7], k=60))
                sender = written(1 + 40 * number + place % 40, 6)
                report = Report(name, sender, now + place, 9, edition, marks, ["AAA070A"])
                report.deck, report.version, report.class_id = tag_of(deck.id), now, rosters[-1].id
                codes.append(write_code(report))
        assert teacher.paste(*codes).left_out == {}
    return teacher.device.disk, rosters[0].id


def give(page, disk):
    page.open("cards")
    fill = "for (const key in arguments[0]) localStorage['parlour.' + key] = arguments[0][key]"
    page.js(f"localStorage.clear(); {fill}", disk)


def book_times(page, disk, id, rounds):
    """Choosing the class, and loading the page with it chosen."""
    give(page, disk)
    page.open("learn", screen="class")
    choosing = []
    for _ in range(max(rounds, 5)):
        page.js(CHOOSE.format(""))
        choosing.append(timed(page, CHOOSE.format(id), 0))
        expect(page, '#class-book [data-handed="yes"]', 40 * 24)
    loading = [load(page, "learn") for _ in range(max(rounds, 3))]
    expect(page, '#class-book [data-handed="yes"]', 40 * 24)
    return median(choosing), median(loading)


def size_of(disk):
    return sum(len(f"parlour.{key}{text}") for key, text in disk.items())


def report_books(page, rounds):
    years = [school_year(classes) for classes in (1, 10)]
    alone, among = [book_times(page, *year, rounds) for year in years]
    heading("A class book of 40 by 24", "1 class", "10 classes", "Ratio", "Limit")
    for work, one, ten in zip(["Open it", "Load the page with it"], alone, among, strict=True):
        row(work, f"{one:.0f} ms", f"{ten:.0f} ms", f"{ten / one:.2f}", 2)
    size = size_of(years[1][0])
    heading("10 classes, with 240 decks of 60 words", "Characters", "Share of the storage", "Limit")
    row("Stored", f"{size:,}", f"{size / ROOM:.3f}", 0.5)


def question_time(page, disk, rounds):
    give(page, disk)
    page.open("learn", deck="1", ask="type")
    return median(timed(page, ANSWER, 0) for _ in range(max(rounds, 10)))


def report(page, rounds):
    short, long = (question_time(page, after_a_year(count), rounds) for count in (40, 5000))
    heading("Learn", "40 words", "5,000 words", "Ratio", "Limit")
    row(
        "An answer and the next question",
        f"{short:.1f} ms",
        f"{long:.1f} ms",
        f"{long / short:.2f}",
        2,
    )
    size = size_of(after_a_year(2000))
    heading("A year of 2,000 words, with the deck", "Characters", "Share of the storage", "Limit")
    row("Stored", f"{size:,}", f"{size / ROOM:.3f}", 0.1)
    report_books(page, rounds)
    page.js("localStorage.clear()")
