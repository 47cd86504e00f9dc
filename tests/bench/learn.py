"""A question must cost about the same in a long deck, and a year's practice must stay small."""

import json
import time
from statistics import median

from bench.table import heading, row
from bench.timings import timed
from games.decks.deck import Deck
from games.decks.labels import label_for
from games.learn.keys import Words
from games.learn.pupil.fsrs import AGAIN, GOOD
from games.learn.pupil.progress import Progress
from games.learn.pupil.standing import Answer, Standing
from games.records import Store
from support.learn import DAY, made_up, pairs_of
from support.midend import Disk

ROOM = 5_000_000  # characters
ANSWER = 'find("#answer").value = "x"; find("#check").click(); find("#next").click()'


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


def question_time(page, disk, rounds):
    page.open("learn")
    fill = "for (const key in arguments[0]) localStorage['parlour.' + key] = arguments[0][key]"
    page.js(f"localStorage.clear(); {fill}", disk)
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
    size = sum(len(f"parlour.{key}{text}") for key, text in after_a_year(2000).items())
    heading("A year of 2,000 words, with the deck", "Characters", "Share of the storage", "Limit")
    row("Stored", f"{size:,}", f"{size / ROOM:.3f}", 0.1)
    page.js("localStorage.clear()")
