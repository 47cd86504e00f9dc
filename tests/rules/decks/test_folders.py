"""Folders, and one deck made of several."""

from unicodedata import normalize

from games.decks.deck import Deck, word
from games.decks.folders import by_folder, file_under, folder_named
from games.decks.revision import all_cards
from games.learn.keys import Words
from support.devices import Device, words_of


def shelf(device):
    device.library.refresh()
    folders = by_folder(device.store, device.library.labels)
    return [(name, [label.title for label in labels]) for name, labels in folders]


def test_folders_are_in_a_natural_order_and_outlast_an_edit():
    device = Device()
    ids = [device.save_deck(words_of(title, "ab")) for title in "ABC"]
    assert file_under(device.store, ids[:1], "Year 10", 5)
    assert file_under(device.store, ids[1:2], "year 9", 5)
    device.save_deck(words_of("A", "abc"), ids[0])
    assert shelf(device) == [("", ["C"]), ("year 9", ["B"]), ("Year 10", ["A"])]
    assert folder_named(device.store, device.library.labels, " YEAR  9") == "year 9"


def test_the_later_filing_stands_on_both_devices_whatever_the_clocks_say():
    one, other = Device(), Device()
    id = one.save_deck(words_of("A", "ab"))
    file_under(one.store, [id], "Old", 1000)
    other.restore(one.backup())
    assert shelf(other) == [("Old", ["A"])]
    file_under(other.store, [id], "", 1)
    other.restore(one.backup())
    one.restore(other.backup())
    assert shelf(one) == shelf(other) == [("", ["A"])]


def deck_of(languages, *pairs):
    cards = [tuple(map(word, pair.split("="), languages.split())) for pair in pairs]
    return Deck("", "", cards)


def test_a_revision_has_each_card_once_and_the_same_way_round():
    first = deck_of("en sl", "dog=pes", "cat=mačka")
    second = deck_of("sl en-GB", "pes=dog", "konj=horse")
    second.pairs[1][1].note = "m."
    cards = all_cards([first, second], normalize)
    assert [[face.text for face in pair] for pair in cards] == [
        ["dog", "pes"],
        ["cat", "mačka"],
        ["horse", "konj"],
    ]
    assert cards[2][1].note == "m."
    keys = {key for deck in (first, second) for key in Words(deck.pairs).keys}
    assert set(Words(cards).keys) == keys
