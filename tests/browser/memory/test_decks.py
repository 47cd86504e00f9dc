"""What the game does as its deck is saved, edited, deleted or sent away."""

from urllib.parse import urlencode

import pytest
from PIL import Image

from games.midend.visit import seed_after
from support.memory import long_deck
from support.play import deal, flip, paste_deck, states
from support.stored import latest_play

TURN_ALL = """return [...document.querySelectorAll(".card")]
    .map(card => (card.click(), card.textContent))"""


def sums(count):
    return "\n".join(f"{number}+{number}; {2 * number}" for number in range(1, count + 1))


def test_a_deck_is_dealt_whole_or_the_notice_says_why_not(page):
    page.open("memory")
    paste_deck(page, sums(15), "Fifteen")
    assert (len(states(page)), page.value("#pairs"), page.text("#notice")) == (30, "15", "")
    assert page.text(".turn") == "Your turn. Find two cards that go together"
    page.choose("#pairs", "4")
    paste_deck(page, sums(12), "Twelve")
    assert len(states(page)) == 8 and page.text("#notice").startswith("4 of the deck's 12 pairs")
    assert page.css("#notice", "color") == page.css(".subtitle", "color")
    seen = set()
    for _ in range(6):  # At worst, one of every four is a missed pair.
        page.reload()
        seen |= set(page.js(TURN_ALL))
        page.click("#new-game")
    assert len(seen) == 24


def test_a_plain_link_deals_its_series_and_a_shared_one_works_through_the_deck(page):
    words = sums(12).replace("; ", "\n").split("\n")
    page.open("memory", "#" + urlencode({"deck": sums(12)}), seed="a", pairs=4)
    page.click("#share")
    link = page.wait(lambda: page.value("#share-link"))
    seed = "a"
    for _ in range(3):
        cards = deal(seed, long_deck(12), pairs=4).dealt.numbers()
        assert page.js(TURN_ALL) == [words[card] for card in cards]
        page.click("#new-game")
        seed = seed_after(seed)
    page.go(link)
    seen = set()
    for _ in range(4):  # At worst, one of every four is a missed pair.
        seen |= set(page.js(TURN_ALL))
        page.click("#new-game")
    assert seen == set(words)


def test_equal_answers_match_either_way_and_results_outlast_a_new_name(page):
    page.open("memory")
    text = "7×8 = 56\n8×7 = 56"
    paste_deck(page, text, "Old")
    assert page.text("#par").startswith("≈ 2.")
    hand = latest_play(page, "memory")["setup"]["hand"]["cards"]
    flip(page, *map(hand.index, (0, 3, 2, 1)))
    assert page.text("#result") == "All pairs found in 2 attempts!"
    page.click("#decks .edit")
    page.wait(lambda: page.focused("#deck-text"))
    page.fill("#deck-name", "New")
    page.click("#use-deck")
    page.wait(lambda: page.text("#kind").endswith("New"))
    assert page.text("#best") == "Best: 2 attempts (1 game)"


def test_a_game_file_plays_its_deck_alone(page, tmp_path):
    page.open("memory", ready="pictures-cs", pairs=30)
    (tmp_path / "game.html").write_text(page.download("#save-game")[1], "utf-8")
    page.go((tmp_path / "game.html").as_uri() + "?view=large")
    assert len(states(page)) == 60 and "jablko" in page.js(TURN_ALL)
    page.wait(lambda: all(page.each(".card img", "e.naturalWidth > 0")))
    assert not any(map(page.shown, ["#deck", "#share", ".home", "#own"]))
    page.click("#new-game")
    assert "jablko" in page.js(TURN_ALL)


@pytest.fixture
def wide_photos(page, tmp_path):
    for colour in ("red", "blue"):
        Image.new("RGB", (300, 100), colour).save(tmp_path / f"{colour}.png")
    page.open("memory")
    page.find("#photo-files").send_keys(f"{tmp_path}/red.png\n{tmp_path}/blue.png")
    page.wait(lambda: len(page.all("#photo-preview img")) == 2)
    page.click("#use-deck")
    page.wait(lambda: len(states(page)) == 4)
    flip(page, 0)
    page.wait(lambda: page.of(".card img", "e.src.startsWith('data:') && e.naturalWidth"))


def test_a_photo_is_shown_whole_and_leaves_with_its_deck(page, wide_photos):
    assert page.of(".card img", "e.naturalWidth / e.naturalHeight") == 3
    assert page.css(".card img", "object-fit background-color") == "contain rgb(140, 154, 165)"
    page.answer_question("#decks .delete", True)
    page.wait(lambda: states(page) == ["down"] * 20)
    assert page.value("#deck") == "" and page.all('.card img[src^="data:"]') == []


@pytest.mark.needs("DevTools protocol")
def test_a_passing_database_error_keeps_the_game(page, wide_photos):
    with page.starting_with("indexedDB.open = () => { throw new Error('busy') }"):
        page.reload()
    page.wait(lambda: "can't be read just now" in page.text("#notice"))
    assert states(page) == ["up", "down", "down", "down"]
    page.js("delete indexedDB.open")
    flip(page, 1)
    page.wait(lambda: len(page.all('.card img[src^="data:"]')) == 2)
    assert page.text("#notice") == ""
