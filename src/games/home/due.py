"""Each person's Today, from the small records that Learn keeps for this page."""

from dataclasses import dataclass

from games.days import day_of
from games.decks.labels import label_key, read_label
from games.decks.ready import PREFIX
from games.fields import count_in, field, keys_in, text_in
from games.pace import AS_NEEDED, Load, portions
from games.records import FIRST, Store
from games.store.keys import keys_of


@dataclass
class Due:
    title: str
    deck: str  # an id, as is the person
    person: str
    rank: int
    daily: int
    load: Load


@dataclass
class Today:
    person: str
    steps: int
    decks: list[Due]  # that have steps today, or a test to come


def todays(store: Store, today: int) -> list[Today]:
    by_person: dict[str, list[Due]] = {}
    for key in keys_of(store, "learn", "due"):
        due = store.load(key.text, FIRST, lambda record: read(record, today))
        if due is not None and follow_deck(store, due):
            by_person.setdefault(due.person, []).append(due)
    found = [today_of(dues, today) for dues in by_person.values()]
    return [each for each in found if len(each.decks) > 0]


def today_of(dues: list[Due], today: int) -> Today:
    dues.sort(key=lambda it: (it.load.test < today, max(it.load.test, today), it.rank))
    loads, daily = [due.load for due in dues], dues[0].daily
    allowed = daily if daily == AS_NEEDED else max(daily - sum([it.met for it in loads]), 0)
    steps = [portion.steps for portion in portions(loads, today, allowed)]
    shown = [due for due, count in zip(dues, steps) if count > 0 or due.load.test >= today]
    return Today(dues[0].person, sum(steps), shown)


def follow_deck(store: Store, due: Due) -> bool:
    """It may have been renamed or cut down in Memory. False if it is gone."""
    label = store.load(label_key(due.deck), FIRST, lambda record: read_label(due.deck, record))
    if label is not None:
        due.title = label.title
        due.load.due = min(due.load.due, label.size)
    return label is not None or due.deck.startswith(PREFIX)


def read(record: object, today: int) -> Due:
    """Words of missed days are due too."""

    def count(name: str) -> int:
        return max(count_in(record, name), 0)

    days = field(record, "days")
    due = sum([max(0, count_in(days, day)) for day in keys_in(days) if day_of(day) <= today])
    load = Load(count("test"), count("start"), due, count("unmet"), 0, count("drill") == 1)
    if count("day") == today:  # Learn has planned this very day.
        load.met, load.done, load.left = count("met"), count("done"), count("left")
    title, deck, person = [text_in(record, name) for name in ["title", "deck", "person"]]
    return Due(title, deck, person, count("rank"), count_in(record, "daily"), load)
