"""Format 3 kept a course and a class's table for each edition of a deck. They go to the deck.

A restore may bring them back, so this changes nothing the second time. An old record goes only
once its new one is stored.
"""

from games.decks.deck import origin
from games.learn.items import NOTHING, Item, change_items, learn_keys, load_items, own_key
from games.learn.pupil.course import STUDY
from games.learn.teacher.code import NOBODY, find_reports, first_sender
from games.learn.teacher.sheet import Sheet, report_text
from games.learn.versions import EDITION, cards_key
from games.records import FIRST, Store
from games.store.keys import Key
from games.text import is_digits


def upgrade(store: Store, decks: dict[str, str]) -> None:
    """`decks` has the id here for each that a deck is known by."""
    for key in learn_keys(store, "class"):
        if len(key.names) == 2 and move_table(store, key):
            store.remove(key.text, FIRST)
    ids = {origin(id): decks[id] for id in decks}
    for key in learn_keys(store, "course"):
        items = load_items(store, key.text)
        deck = items.get("deck", NOTHING).text
        if move_course(store, items, ids.get(origin(deck), deck), key.owner or ""):
            store.remove(key.text, FIRST)
    for key in learn_keys(store, "sitting"):  # It lasted a day. Its answers are with the words.
        store.remove(key.text, FIRST)


def move_table(store: Store, key: Key) -> bool:
    edition, deck = key.names
    items = load_items(store, key.text)
    words = Item(items.get("words", NOTHING).text.replace(" ", ""), 0)
    sheet = Sheet(store, NOBODY, deck)
    for report in find_reports(" ".join([item.text for item in items.values()])):
        if report.marks != "" and report.time > sheet.items.get(report.sender, NOTHING).changed:
            sheet.change(report.sender, report_text(report), report.time)
    has_words = words.text == "" or change_items(store, cards_key(deck), {EDITION + edition: words})
    return sheet.save() and has_words


def move_course(store: Store, items: dict[str, Item], deck: str, person: str) -> bool:
    key = own_key(STUDY, deck, person)
    notes = {name: items[name] for name in items if is_digits(name)}
    if "handed" in items and "first" in items:
        handed = items["handed"]
        notes["handed"] = Item(str(handed.changed), handed.changed)
        notes["sender"] = Item(first_sender(handed.text, items["first"].changed), handed.changed)
    kept = load_items(store, key)
    news = {it: notes[it] for it in notes if it not in kept or kept[it].changed < notes[it].changed}
    return deck == "" or change_items(store, key, news)
