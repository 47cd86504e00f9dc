"""Memory with the player's own words."""

import pytest

from games.memory.decks import Deck
from support.play import card, deal, flip, paste_deck, paste_words, states

WORDS = "dog\tpes\r\n\r\n7×8\t56\r\n<b>bold</b>\t<img src=x>\r\n"


def all_words(page):
    """Turn every card once, and say what it shows."""
    words = []
    for place in range(len(states(page))):
        flip(page, place)
        words.append(page.text(card(place)))
    return words


def problems(page, text):
    paste_words(page, text)
    page.click("#use-deck")
    return page.wait(lambda: page.text("#deck-notice"))


def test_the_editor_loads_only_when_it_is_used(page):
    page.open("memory")
    assert page.all('script[src*="extra"]') == []
    page.fill("#deck-text", WORDS)
    cells = page.wait(lambda: page.texts("#deck-preview bdi"))
    assert cells == ["dog", "pes", "7×8", "56", "<b>bold</b>", "<img src=x>"]
    assert len(page.all('script[src*="extra"]')) == 1


@pytest.mark.whole_game
def test_halves_match_and_markup_stays_text(page):
    page.open("memory")
    paste_deck(page, WORDS, "<i>Czech</i>")
    assert page.text("#igralnaPlosca") == "" and len(states(page)) == 6
    words = all_words(page)
    for pair in [("dog", "pes"), ("7×8", "56"), ("<b>bold</b>", "<img src=x>")] * 2:
        places = sorted(map(words.index, pair), key=lambda place: states(page)[place] != "down")
        flip(page, *places)
    assert page.text("#result").startswith("All pairs found")
    assert page.all('.card b, i, img[src="x"]') == []


def test_a_header_can_be_dropped_in_the_preview(page):
    page.open("memory")
    page.fill("#deck-text", "English;Czech\ndog;pes\ncat;kočka")
    page.wait(lambda: len(page.all("#deck-preview li")) == 3)
    page.click("#deck-header")
    page.wait(lambda: page.texts("#deck-preview bdi") == ["dog", "pes", "cat", "kočka"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a;b\n\nlonely\nc;d", "Line 3: “lonely” is not a pair."),
        ("Animals\na;b\nc;d", "Line 1: “Animals” is not a pair. If it is a title"),
        ("a;b\nc;a", "Line 2: “a” is also on line 1."),
        ("a;č\nb;c\u030c", "Line 2: “č” is also on line 1."),
        ("a;b\nc;" + "d" * 61, "Line 2: a card holds at most 60 characters."),
        ("a;b", "at least 2 pairs"),
    ],
)
def test_a_problem_names_its_line_and_the_text_stays(page, text, message):
    page.open("memory")
    assert message in problems(page, text)
    assert page.value("#deck-text") == text and len(states(page)) == 20


@pytest.mark.parametrize(
    "width", [1280, pytest.param(320, marks=pytest.mark.needs("window as narrow as a phone"))]
)
def test_long_words_fit_their_card(page, width):
    page.resize(width, 800)
    page.open("memory")
    paste_deck(page, f"{'W' * 60};{'Щ' * 60}\nnejneobhospodařovávatelnějšími;{'long words ' * 5}")
    for place in range(4):
        flip(page, place)
        fits = "e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight"
        assert page.text(card(place)) and page.of(f"{card(place)} .word", fits)


def test_a_large_deck_gives_as_many_pairs_as_are_chosen(page):
    page.open("memory")
    page.of(
        "#deck-text", "e.value = [...Array(500).keys()].map(n => `${n}²=x${n * n}`).join('\\n')"
    )
    page.click("#use-deck")
    page.wait(lambda: page.texts("#decks small") == ["500 pairs"])
    assert len(states(page)) == 20


def test_decks_are_saved_edited_and_deleted(page):
    page.open("memory")
    paste_deck(page, 'a;b\n"c;c";d', "Mine")
    page.reload()
    assert page.text("#deck :checked") == "Mine" and len(states(page)) == 4
    page.click(".edit")
    assert page.wait(lambda: page.value("#deck-text")) == 'a; b\n"c;c"; d'
    paste_deck(page, "a;b\nc;d\ne;f", "Ours")
    assert page.texts("#decks bdi, #decks small") == ["Ours", "3 pairs"]
    assert page.answer_question(".delete", accept=False) == "Delete the deck “Ours”?"
    assert len(page.all("#decks li")) == 1
    page.answer_question(".delete", accept=True)
    page.wait(lambda: page.all("#decks li") == [])
    assert page.stored("parlour.memory.decks")["decks"] == []


def test_a_deck_of_the_same_name_is_not_replaced_unasked(page):
    page.open("memory")
    paste_deck(page, "a;b\nc;d", "Mine")
    page.fill("#deck-text", "e;f\ng;h")
    assert page.answer_question("#use-deck", accept=False) == "Replace the deck “Mine”?"
    assert page.stored("parlour.memory.decks")["decks"][0]["words"] == list("abcd")


def test_a_link_carries_the_deck_in_its_fragment(page):
    words = ["a&b", "#1", "50%", "x+y", "猫", "🐱"]
    page.open("memory", seed="a")
    paste_deck(page, "a&b;#1\n50%;x+y\n猫;🐱", "R&D")
    page.click("#share")
    link = page.wait(lambda: page.value("#share-link"))
    seed = page.stored("parlour.memory.link")["seed"]
    assert "deck" not in link.split("#")[0]
    page.js("localStorage.clear()")
    page.go(link)
    dealt = deal(seed, Deck("link", "", words, 0)).game.cards
    assert all_words(page) == [words[number] for number in dealt]
    assert page.text("#deck :checked") == "R&D"


def test_a_damaged_link_deals_our_pictures_and_says_so(page):
    page.open("memory", fragment="#deck=%E0%A4")
    assert "damaged" in page.text("#notice") and len(states(page)) == 20
    assert page.box("#notice").bottom < page.box("#igralnaPlosca").top


@pytest.mark.parametrize("lost", [1, 14, 40])
def test_a_link_that_was_cut_short_is_damaged(page, lost):
    page.open("memory")
    paste_deck(page, "one;ena\ntwo;dve\nthree;tri")
    page.click("#share")
    page.go(page.wait(lambda: page.value("#share-link"))[:-lost])
    assert "damaged" in page.text("#notice")


def test_the_next_list_does_not_inherit_the_dropped_header(page):
    page.open("memory")
    page.click("#deck-header")
    paste_deck(page, "English;Czech\na;b\nc;d")
    assert page.value("#deck-text") == "a; b\nc; d" and not page.of("#deck-header", "e.checked")


def test_edit_asks_before_it_replaces_an_unsaved_list(page):
    page.open("memory")
    paste_deck(page, "a;b\nc;d")
    page.fill("#deck-text", "e;f")
    assert "not been saved" in page.answer_question(".edit", accept=False)
    assert page.value("#deck-text") == "e;f"


def test_a_problem_is_read_out_on_saving_and_not_while_typing(page):
    page.open("memory")
    page.fill("#deck-text", "d")
    page.wait(lambda: page.text("#deck-notice"))
    assert page.of("#deck-notice", "e.ariaLive") == "off"
    page.click("#use-deck")
    page.wait(lambda: page.of("#deck-notice", "e.ariaLive") == "polite")
