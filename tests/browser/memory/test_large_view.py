"""Memory's large view, the table of four, and words on cards."""

from collections import Counter
from math import dist
from urllib.parse import quote

import pytest
from selenium.webdriver import Keys

from games.decks.ready import ready_deck
from support.memory import dealt, long_deck, places_of
from support.play import card, clear_board, flip, narrow, states

SCREENS = [
    pytest.param(375, 667, marks=narrow),
    (667, 375),
    (768, 1024),
    (1920, 1080),
]
# Every number of pairs, with the seatings in turn. Choosing by script keeps this to one load.
SURVEY = """
const choose = (id, value) => {
    const select = document.getElementById(id);
    select.value = value;
    select.dispatchEvent(new Event("change", {bubbles: true}));
};
const box = node => node.getBoundingClientRect().toJSON();
const all = query => [...document.querySelectorAll(query)];
const figures = seat => [...seat.querySelectorAll("h2, .pairs")];
const boards = [];
for (let pairs = 3; pairs <= 30; pairs++) {
    choose("players", 1 + (pairs + 1) % 4);
    choose("pairs", pairs);
    for (const count of all(".pairs, .attempts")) count.textContent = "28";
    const seats = all(".player:not([hidden])");
    const shown = all(".turn:not([hidden]), #toolbar .tool:not(#deal), .home");
    boards.push({
        cards: all(".card").map(box),
        others: [...seats, ...shown].map(box),
        spilt: seats.some(seat => figures(seat).map(box).some(part =>
            part.left < box(seat).left || part.right > box(seat).right
            || part.top < box(seat).top || part.bottom > box(seat).bottom)),
    });
}
return boards;
"""
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => [
        {lang: "sl-SI", localService: false},
        {lang: "en-US", localService: false},
        {lang: "en_GB", localService: true},
    ],
    cancel() {},
    speak(said) { spoken.push([said.text, said.voice.lang]); },
}});
"""


def overlap(a, b):
    return (
        a["left"] < b["right"]
        and b["left"] < a["right"]
        and (a["top"] < b["bottom"] and b["top"] < a["bottom"])
    )


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_the_whole_game_is_on_screen_with_large_cards_in_even_rows(page, width, height):
    page.resize(width, height)
    page.open("memory", view="large", lang="sl", ready="sl-cs")
    for pairs, board in enumerate(page.js(SURVEY), 3):
        cards, others = board["cards"], board["others"]
        assert len(cards) == 2 * pairs and not board["spilt"], pairs
        for box in cards + others:
            assert 0 <= box["left"] and box["right"] <= width, pairs
            assert 0 <= box["top"] and box["bottom"] <= height, pairs
        assert not any(overlap(a, b) for n, a in enumerate(others) for b in cards + others[:n])
        best = max(min(width / n, height / -(-len(cards) // n)) for n in range(1, len(cards) + 1))
        side = min(min(box["width"], box["height"]) for box in cards)
        assert side >= max(44, 0.6 * best), pairs
        rows = Counter(round(box["top"]) for box in cards).values()
        assert max(rows) - min(rows) <= 1, pairs
    assert page.overflow()[0] == 0 and page.all("[style], [width], [height]") == []
    targets = page.boxes("#toolbar .tool:not(#deal), #settings select, .pictured button")
    assert min(min(box.size) for box in targets) >= 44


def test_a_child_sets_a_game_up_in_pictures_and_goes_on_to_the_next_size(page):
    page.open("memory", seed="a", view="large")
    page.click('#toolbar [data-opens="settings"]')
    page.click('[data-sets="players"][value="2"]')
    page.click('[data-sets="pairs"][value="3"]')
    for seat in (1, 2):  # A person's, and a guest's.
        face = page.of(f"#player-{seat}", "e.dataset.face")
        page.click(f".seat:nth-child({seat}) .face")
        assert page.of(f"#player-{seat}", "e.dataset.face") != face
    page.click('#settings-screen [data-opens="play"]')
    clear_board(page, places_of(dealt(pairs=3)))
    assert page.of("#stars", "e.dataset.stars") == "3" and not page.shown("#review")
    page.reload()
    assert page.text("#result") == "Player 1 wins with 3 pairs!"
    page.click("#bigger")
    assert len(states(page)) == 12 and page.shown("#player-2 .turn")


@narrow
@pytest.mark.parametrize("pairs", [7, 10])
def test_cards_keep_their_neighbours_when_the_phone_is_turned(page, pairs):
    def neighbours():
        boxes = page.boxes(".card")
        reach = 1.25 * boxes[0].size[0]
        return [[dist(one.middle, other.middle) < reach for other in boxes] for one in boxes]

    page.resize(375, 667)
    page.open("memory", pairs=pairs)
    flip(page, 0)
    upright = neighbours()
    page.resize(667, 375)
    assert neighbours() == upright
    page.press(Keys.ARROW_DOWN)
    assert page.focused(card(1)) and page.box(card(1)).top > page.box(card(0)).top
    page.reload()
    assert neighbours() == upright


def test_four_named_players_a_shared_win_and_a_rematch(page):
    page.open("memory", seed="a", players=4, pairs=4)
    page.fill("#name-3", " <b>Žan ")
    page.click("#numbers")
    page.reload()
    page.js("scrollTo(0, 0)")
    first, second, third, fourth = page.boxes(".player")
    assert third.top > first.bottom and fourth.left == second.left
    assert page.css(card(6), "content", "::before") == "counter(card)" and not page.text(card(6))
    a, b, c, d = places_of(dealt(pairs=4))
    flip(page, *a, *b, c[0], d[0], c[1], d[1])
    assert page.text("#player-3 .turn") == "<b>Žan: Your turn. Find two matching pictures"
    clear_board(page, [c, d])
    assert page.text("#result") == "Me, <b>Žan share the win with 2 pairs each!"
    page.click("#again")
    assert page.each(".turn", "!e.hidden") == [False, True, False, False]
    page.click("#share")
    page.go(page.wait(lambda: page.value("#share-link")))
    assert page.shown("#player-2 .turn")


def test_a_win_is_celebrated_briefly(page):
    page.open("memory", seed="a", pairs=2, view="large")
    clear_board(page, places_of(dealt(pairs=2)))
    ends = page.each("#confetti i", "e.getAnimations()[0].effect.getComputedTiming().endTime")
    assert 1000 < max(ends) < 3000
    page.click("#see-cards")
    assert not page.shown("#outcome")
    page.press(Keys.ENTER)
    assert page.shown("#outcome")


@pytest.mark.needs("DevTools protocol")
def test_no_confetti_falls_where_motion_is_reduced(page, prefer):
    prefer("prefers-reduced-motion", "reduce")
    page.open("memory", seed="a", pairs=2, view="large")
    clear_board(page, places_of(dealt(pairs=2)))
    assert page.shown("#result") and page.js("return document.getAnimations().length") == 0
    assert max(box.bottom for box in page.boxes("#confetti i")) < 0


def test_a_ready_made_deck_rotates_and_its_link_gives_the_board_on_show(page):
    def board():
        script = """return [...document.querySelectorAll(".card")].map(card => (
            card.click(), card.textContent || card.querySelector("img").alt))"""
        return page.js(script)

    page.open("memory", seed="a", ready="pictures-sl", pairs=15, lang="en")
    assert page.value("#deck") == "ready-pictures-sl"
    assert page.text(".turn") == "Your turn. Find a picture and its word"
    faces = dealt(deck=ready_deck("pictures-sl", ""), pairs=15).dealt.deck.faces()
    first = [face.text for face in faces]
    page.click("#new-game")
    page.click("#share")
    link = page.wait(lambda: page.value("#share-link"))
    second = board()
    assert len(set(first + second)) == 60 and {"apple", "jabolko"} <= set(first + second)
    page.go(link)
    assert board() == second


def test_words_carry_their_language_and_only_local_voices_say_them(page):
    page.open_after(VOICES, "memory", seed="a", ready="en-sl", pairs=2)
    deal = dealt(deck=ready_deck("en-sl", ""), pairs=2)
    a, b = places_of(deal)
    flip(page, *a)
    assert [page.of(f"{card(at)} .word", "[e.lang, e.translate]") for at in a] == [
        ["en", False],
        ["sl", False],
    ]
    page.click("#speech")
    notice = page.wait(lambda: page.text("#voice-notice"))
    assert "Slovenian" in notice and "English" not in notice
    flip(page, *b)
    assert page.js("return spoken") == [[deal.dealt.face_at(b[0]).text, "en_GB"]]


def test_a_word_grows_shrinks_or_breaks_and_stays_its_word(page):
    words = ["A", "photosynthesis", "Donaudampfschifffahrtsgesellschaft", "1234567890" * 6]
    deck = quote(f"{words[0]};{words[1]}\n{words[2]};{words[3]}")
    page.open("memory", fragment=f"#deck={deck}", seed="a")
    clear_board(page, places_of(dealt(deck=long_deck(2))))
    fits = "e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight"
    size = "[e.textContent, parseFloat(getComputedStyle(e).fontSize)]"
    sizes = dict(page.each(".word", size))
    assert set(sizes) == set(words) and all(page.each(".word", fits))
    assert sizes["A"] >= 56 and min(sizes[words[1]], sizes[words[2]]) >= 10
    page.click("#view")
    page.frame()
    assert all(page.each(".word", fits))
    assert all(large > 2 * sizes[word] for word, large in page.each(".word", size))


def test_a_newcomer_chooses_a_size_once_and_par_and_attempts_wait_for_the_result(page):
    def follow_tile():
        page.open("index")
        page.go(page.of('.tile[href^="memory"]', "e.href"))

    follow_tile()
    assert not page.shown(".card") and page.text("#first-size") == ""
    page.click('#first-size [value="10"]')
    assert page.focused(".card") and not any(map(page.shown, ["#par", ".attempts"]))
    follow_tile()
    assert len(states(page)) == 20 and not page.shown("#first-size")
    page.open("memory", seed="a", pairs=2, view="large")
    clear_board(page, places_of(dealt(pairs=2)))
    assert page.shown("#outcome #par") and "2 attempts" in page.text("#result")


@narrow
def test_the_turn_stands_with_the_scores_and_a_name_of_20_letters_fits(page):
    page.open("memory", seed="a", players=2, pairs=2, view="large")
    page.fill("#name-1", "Maximilianabartolome")
    page.click("#back")
    for size in [(320, 568), (667, 375), (1440, 900)]:
        page.resize(*size)
        assert page.of("#player-1 h2", "e.scrollWidth <= e.clientWidth")
        assert 0 <= page.box("#player-1 .turn").top - page.box("#player-2").bottom < 20
    clear_board(page, places_of(dealt(pairs=2)))
    assert page.text("#looks-row") == "Attempts: Maximilianabartolome 2 · Player 2 0"
