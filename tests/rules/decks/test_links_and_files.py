"""A deck in a link and in a file."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.decks.deck import Deck, in_pairs, photo, picture, word
from games.decks.file import Bundle, read_bundle, why_unread
from games.decks.link import checksum, read_link, write_link
from games.decks.packing import MOST_BYTES, pack, unpack
from support.memory import write_words

WORDS = (
    "grandmother,babička,breakfast,snídaně,to understand,rozumět,library,knihovna,strawberry,"
    "jahoda,weather,počasí,bicycle,jízdní kolo,to wake up,probudit se,kitchen,kuchyně,neighbour,"
    "soused,yesterday,včera,expensive,drahý,homework,domácí úkol,squirrel,veverka,Thursday,čtvrtek"
).split(",")
JPEG = "data:image/jpeg;base64,"


def texts(linked):
    return [face.text for face in linked.deck.faces()]


@settings(max_examples=30)
@given(st.text(max_size=40))
def test_any_text_unpacks_as_it_was(text):
    packed = pack(text)
    assert packed.isascii() and packed.isalnum() and unpack(packed) == text


def test_a_packed_link_that_is_out_there_keeps_its_meaning():
    assert unpack("0fDRWjFVLse3pe36ppPMsTdAGfqB0") == "Živali\nowl\nsova\n猫\n🦉"


def test_a_link_is_short_and_carries_title_languages_and_pictures():
    plain = Deck("", "Unit 4", in_pairs([word(text, "") for text in WORDS]))
    assert len(write_link(plain)["deck"]) < 260
    faces = [word("a:b", "en"), picture("cat"), word("English", "en"), word("Czech", "cs")]
    deck = Deck("", "R&D", in_pairs([*faces, word("x", ""), word("Czech", "cs")]))
    link = write_link(deck)
    assert list(link) == ["check", "deck"]
    assert read_link(link["deck"], link["check"], "").deck.record() == deck.record()
    for cut in ["", link["deck"][:-1], link["deck"][:9]]:
        assert read_link(cut, link["check"], "").trouble == "bad-link"


def test_photos_and_very_long_decks_get_no_link():
    assert write_link(Deck("", "", [(photo("a/0"), word("x", ""))] * 2)) == {}
    assert pack("x" * (MOST_BYTES + 1)) == ""


def test_a_link_expands_no_further_than_the_limit(monkeypatch):
    packed = pack("x" * 3000)
    monkeypatch.setattr("games.decks.packing.MOST_BYTES", 2999)
    assert len(packed) < 40 and unpack(packed) == ""


@pytest.mark.parametrize(
    "words",
    [
        ["English", "Czech", "dog", "pes"],
        ["1. dog", "pes", "2. cat", "kočka"],
        ["- a", "b", "- c", "d"],
        ["go - went", "jít", "see - saw", "vidět"],
        ["# a", "b", "Unit 1", "c", "#N/A", "d"],
    ],
)
def test_an_old_link_deals_word_for_word_what_it_dealt(words):
    text = write_words(words)
    for check in ["", checksum(text)]:
        assert texts(read_link(text, check, "")) == words
    assert read_link(text[:-1], checksum(text), "").trouble == "bad-link"


def test_a_link_written_by_hand_may_be_any_list():
    linked = read_link("dog - pes\nhorse\ncat - kočka", "", "  My   deck " + "x" * 99)
    assert texts(linked) == ["dog", "pes", "cat", "kočka"] and linked.left_out == [2]
    assert linked.deck.title == "My deck " + "x" * 52
    assert read_link("hello", "", "").trouble == "bad-link"
    assert read_link("a;b\n" * 250000, "1", "").trouble == "vast-link"


def bundle():
    faces = [photo("7/1"), word("babica", "sl"), photo("7/0"), photo("7/0"), picture("cat")]
    deck = Deck("42", "Družina", in_pairs([*faces, word("<cat>", "")]))
    return Bundle(deck, {"7/0": JPEG + "AA", "7/1": JPEG + "BB"})


def test_a_deck_file_is_as_documented_and_reads_back():
    record = json.loads(json.dumps(bundle().record()))
    assert record == {
        "parlour": "deck",
        "format": 1,
        "id": "42",
        "title": "Družina",
        "pairs": [
            [{"photo": 0}, {"word": "babica", "language": "sl"}],
            [{"photo": 1}, {"photo": 1}],
            [{"picture": "cat"}, {"word": "<cat>"}],
        ],
        "photos": [JPEG + "BB", JPEG + "AA"],
    }
    read = read_bundle(record)
    assert read.record() == record
    assert (read.content(), read.fingerprint()) == (bundle().content(), bundle().fingerprint())
    assert read_bundle(record | {"id": "ready-times"}).deck.id == ""


PAIR = [{"word": "a"}, {"word": "b"}]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"parlour": "backup"}, "deck-foreign"),
        ({"format": 2}, "deck-newer"),
        ({"pairs": [PAIR] * 5001}, "too-many"),
        ({"pairs": [PAIR]}, "deck-damaged"),
        ({"pairs": [PAIR, [{"word": "c"}]]}, "deck-damaged"),
        ({"pairs": [PAIR, [{"word": "c" * 201}, {"word": "d"}]]}, "deck-damaged"),
        ({"pairs": [PAIR, [{"word": "c", "language": "a:b"}, {"word": "d"}]]}, "deck-damaged"),
        ({"pairs": [PAIR, [{"picture": "../x"}, {"word": "d"}]]}, "deck-damaged"),
        ({"photos": [JPEG]}, "deck-damaged"),
        ({"photos": [JPEG, "https://example.com/a.jpg"]}, "deck-damaged"),
    ],
)
def test_a_bad_deck_file_is_refused_with_its_cause(change, cause):
    record = bundle().record() | change
    assert read_bundle(record) is None and why_unread(record) == cause
