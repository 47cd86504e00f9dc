"""A side's parts, what its commas are taken for, and how notes and choices travel."""

import json
from random import Random
from unicodedata import normalize

import pytest

from games.decks.card.sides import picked, read_column, read_lists, read_side
from games.decks.deck import CHOICES, Deck, note_of, photo, read_deck, word
from games.decks.draft import draft_of, read_draft
from games.decks.file import Bundle, read_bundle
from games.decks.link import read_link, write_link
from games.decks.lists.grid import Grid
from games.decks.lists.reading import Reading
from games.memory.dealing import Dealer
from games.play import Play
from games.text import tidy

VERBS = ["sing, sang, sung", "buy, bought, bought", "give, gave, given", "go, went, gone"]


def side(text):
    return read_side(word(text, ""), normalize)


def column(texts, *choices):
    sides = read_column([word(text, "").with_choices(choices) for text in texts], normalize)
    return [each.commas + "?" * each.is_doubtful for each in sides]


@pytest.mark.parametrize(
    ("text", "spoken", "article", "gender", "forms"),
    [
        ("der Baum, ¨-e", "der Baum", "der", "m", 1),
        ("Heft, das", "das Heft", "das", "n", 1),
        ("e Gabel (-n)", "die Gabel", "die", "fp", 1),
        ("l'école f.", "l'école", "l'", "f", 1),
        ("puella, -ae, f.", "puella", "", "f", 1),
        ("jdm. etw. schenken + Dat.", "schenken", "", "", 1),
        ("to run (fast) [rʌn]", "to run", "", "", 1),
        ("an/rufen", "anrufen", "", "", 1),
        ("amigo/a", "amigo", "", "", 1),
        ("be - was/were - been", "be, was, were, been", "", "", 3),
        ("1. hrad; 2. zámek", "hrad, zámek", "", "", 1),
        ("kočka ↵ kocour", "kočka, kocour", "", "", 1),
        ("Yes, I do.", "Yes, I do.", "", "", 1),
        ("5(x + 2)", "5(x + 2)", "", "", 1),
        ("(none)", "(none)", "", "", 1),
    ],
)
def test_a_side_knows_its_parts(text, spoken, article, gender, forms):
    read = side(text)
    found = (read.spoken(), read.article(), read.gender(), read.forms_wanted())
    assert found == (spoken, article, gender, forms)


def test_only_a_changed_word_changes_the_canonical_text():
    groups = [
        ["der Apfel", "r Apfel", "Apfel, der", "der Apfel, ¨-", "der Apfel, die Äpfel"],
        ["die Apfel"],
        ["run", "to run", "(to) run", "Run [rʌn]", "run (v.)"],
        ["go, went, gone", "go - went - gone", "go/went/gone"],
        ["big, large", "large / big", "1. big 2. large"],
        ["big"],
        ["etw. vergessen", "etwas vergessen", "vergessen"],
        ["3×4", "3 × 4", "3*4"],
        ["144÷12"],
    ]
    found = [{side(text).canonical() for text in group} for group in groups]
    assert [len(texts) for texts in found] == [1] * len(groups)
    assert len(set().union(*found)) == len(groups)


def test_notes_are_told_from_the_word_for_print():
    assert side("der Baum, ¨-e (Natur)").runs() == [
        ("der Baum, ", False),
        ("¨-e", True),
        (" ", False),
        ("(Natur)", True),
    ]


def test_the_card_decides_first_and_then_its_column():
    assert column([*VERBS, "big, large"]) == ["forms"] * 4 + ["meanings"]
    assert column([*VERBS, "stehlen, xyz, abc"]) == ["forms"] * 4 + ["forms?"]
    unit = ["sing, sang, sung", "big, large, huge", "dům, domov", "man, men", "Yes, I do.", "cat"]
    assert column(unit) == ["forms", "meanings", "meanings", "plural", "phrase", ""]


def test_a_list_that_leaves_doubt_says_so_until_the_teacher_has_chosen():
    alike = ["tala, talade", "köpa, köpte", "läsa, läste", "Ja, gärna."]
    assert column(alike) == ["forms?"] * 3 + ["phrase"]
    assert column(alike, "all-meanings") == ["meanings"] * 3 + ["phrase"]
    assert column(alike, "all-meanings", "forms") == ["forms"] * 4
    threes = ["red, green, blue", "do, re, mi", "one, two, three", "north, east, south"]
    assert column(threes) == ["meanings?"] * 4


def test_a_card_taken_into_another_deck_is_read_as_it_was():
    pairs = [(word(str(n), ""), word(t, "")) for n, t in enumerate([*VERBS, "aa, xyz, bcd", "x"])]
    few = [pair[1] for pair in picked(pairs, [4, 5], normalize)]
    assert [each.commas for each in read_column(few, normalize)] == ["forms", ""]


def test_any_text_has_parts_and_the_preview_decides_as_learn_does():
    random = Random(1)
    bits = "der a to l' se sb m f. -e ¨ - , , ; / ( ) [ + = . 1 2. ½ Haus go 先生 、 ↵ |".split()
    for _ in range(150):
        texts = [tidy("".join(random.choices(bits + [" "] * 12, k=7))) or "x" for _ in range(6)]
        faces = [word(text, "").with_choices(random.sample(CHOICES, 1)) for text in texts]
        sides = read_column(faces, normalize)
        assert all("".join(run for run, _ in each.runs()) == each.face.written for each in sides)
        shown = [(each.face.text, each.commas) for each in read_lists(faces, normalize, {})]
        assert shown == [(each.face.text, each.commas) for each in sides if each.commas]


def rich_deck():
    strict = ["all-forms", "articles"]
    seconds = [
        word("go, went", "en").with_choices(strict).with_note('He said: "go; now".'),
        word("big, large", "en").with_choices([*strict, "meanings"]),
        word("cat ↵ " + "x" * 196, "en").with_choices(strict).with_note("n" * 300),
    ]
    firsts = [word(text, "cs").with_choices(["articles"]) for text in ["jít", "velký", "kočka"]]
    return Deck("", "Unit", list(zip(firsts, seconds, strict=True)))


def test_notes_lines_and_choices_travel_in_storage_links_and_files():
    deck = rich_deck()
    link = write_link(deck)
    file = json.loads(json.dumps(Bundle(deck, {}).record()))
    copies = [read_deck(deck.record()), read_link(link["deck"], link["check"], "").deck]
    assert [copy.record() for copy in [*copies, read_bundle(file).deck]] == [deck.record()] * 3
    assert file["pairs"][2][1]["lines"] == ["cat", "x" * 196]
    file["pairs"][2][1]["note"] += "n"
    assert read_bundle(file) is None


def test_a_note_stays_with_a_photo_that_gets_another_key():
    deck = Deck("", "", [(word("a", ""), photo("old").with_note("A note"))] * 2)
    assert note_of(deck.with_photos({"old": photo("new")}).pairs[0]) == "A note"


def test_editing_gives_back_the_same_cards_after_a_reload_too():
    deck = rich_deck()
    record = json.loads(json.dumps(draft_of(deck).record()))
    draft = read_draft("key", record, record)
    lines = Reading(Grid(draft.text, draft.choices.mark), draft.choices).lines
    pairs = [draft.marking.marked(line.faces(draft.languages)) for line in lines]
    assert Deck("", "Unit", pairs).record() == deck.record()


def test_memory_deals_what_fits_and_shares_the_whole_deck():
    deck = rich_deck()
    deck.id = "d"
    dealer = Dealer({"d": deck}.get, "", None)
    settings = {"players": "1", "pairs": "10", "level": "", "deck": "d"}
    round = dealer.deal(Play("id", "seed", dict(settings)))
    assert sorted(pair[0].text for pair in round.dealt.deck.pairs) == ["jít", "velký"]
    assert dealer.shared(round, 10) == (deck, {})
    del deck.pairs[0]
    assert dealer.deal(Play("id", "seed", dict(settings))).dealt.deck.id == ""
