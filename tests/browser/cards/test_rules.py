"""Rules C1 to C10."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

from games.cards.rules import RANKS, SUITS, opening_hand
from games.chance import Chance
from support.pixels import picture_of
from support.play import card, shuffle

FACE = "e.dataset.rank + e.dataset.suit"


def hover(page, place):
    page.mouse(card(place))
    page.still()
    return page.box(card(place))


def test_c1_ten_cards_of_all_suits_as_cpython_deals_them(page):
    page.open("cards", seed="a")
    hand = [RANKS[face % 13] + SUITS[face // 13] for face in opening_hand(Chance("a"))]
    assert page.each("#table .card", FACE) == hand and len(hand) == 10
    assert {face[-1] for face in hand} == set("♠♣♥♦")
    assert page.texts(".pip") == [face[-1] + "\ufe0e" for face in hand]
    assert page.texts(".corner.top") == [f"{face[:-1]}\n{face[-1]}\ufe0e" for face in hand]


@pytest.mark.parametrize(("width", "in_a_row"), [(1280, 5), (950, 4), (800, 3)])
def test_c2_c4_sizes_gaps_and_reflow(page, width, in_a_row):
    page.mouse((5, 5))
    page.open("cards")
    page.resize(width, 900)
    cards = page.boxes(".card")
    assert {box.size for box in cards} == {(200, 320)}
    assert sum(box.top == cards[0].top for box in cards) == in_a_row
    assert cards[1].left - cards[0].right == cards[in_a_row].top - cards[0].bottom == 20
    assert cards[0].left >= 16 and cards[in_a_row - 1].right <= width - 16


def test_c3_indices_corners_and_colours(page):
    page.open("cards")
    assert page.css(".corner.bottom", "transform") == "matrix(-1, 0, 0, -1, 0, 0)"
    assert page.texts(".corner.bottom") == page.texts(".corner.top")
    assert page.css(".card", "border-radius") == "14px"
    colours = [page.css(f'[data-suit="{suit}"] .pip', "color") for suit in "♠♣♥♦"]
    assert colours == ["rgb(0, 0, 0)"] * 2 + ["rgb(212, 0, 0)"] * 2


@pytest.mark.parametrize("suit", "♠♣♥♦")
def test_c3_the_pips_ink_is_in_the_centre(page, suit):
    page.mouse((5, 5))
    page.open("cards", seed="a")
    chosen = f'[data-suit="{suit}"]'
    assert page.box(f"{chosen} .pip").middle == page.box(chosen).middle
    inner = picture_of(page, chosen).crop((30, 80, 170, 240))
    left, top, right, bottom = inner.getchannel("G").point(lambda green: green < 128).getbbox()
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((70, 80), abs=1.5)


@pytest.mark.whole_game
def test_c5_a_card_grows_in_proportion_and_no_other_moves(page):
    page.mouse((5, 5))
    page.open("cards")
    before = page.boxes(".card")
    pip = page.box(f"{card(2)} .pip")
    assert hover(page, 2).size == (300, 480)
    assert page.box(f"{card(2)} .pip").size == (pip.size[0] * 1.5, pip.size[1] * 1.5)
    after = page.boxes(".card")
    assert after[:2] + after[3:] == before[:2] + before[3:]
    page.mouse((5, 5))
    page.still()
    assert page.boxes(".card") == before


def test_c6_it_covers_its_neighbours_on_all_sides(page):
    page.resize(1280, 1200)
    page.open("cards")
    shuffle(page, "15")
    box = hover(page, 7)
    x, y = box.middle
    for point in [(box.left + 4, y), (box.right - 4, y), (x, box.top + 4), (x, box.bottom - 4)]:
        assert page.of(page.at(*point), "e.closest('.card')") == page.find(card(7))


@pytest.mark.parametrize(("count", "place"), [(8, 0), (8, 3), (8, 4), (8, 7), (1, 0)])
def test_c6_at_the_edge_it_is_whole_and_brings_no_scroll_bar(page, count, place):
    page.resize(920, 770)
    page.open("cards")
    shuffle(page, str(count))
    before = page.overflow()
    box = hover(page, place)
    assert box.size == (300, 480) and box.within(page.box("#table"))
    assert box.top >= 0 and box.bottom <= 770
    assert page.overflow() == before == [0, 0]


def whole_on_screen(page, place):
    page.still()
    box = page.box(card(place))
    width, height = page.viewport()
    assert box.left >= 0 and box.top >= 0 and box.right <= width and box.bottom <= height
    return box.size


def test_c5_c6_a_click_and_a_key_neither_cut_it_off_nor_keep_it_large(page):
    page.resize(1024, 768)
    page.open("cards")
    for key in ("x", Keys.SHIFT, Keys.RIGHT):
        page.mouse(page.box(card(5)).middle, "down", "up")
        assert whole_on_screen(page, 5) == (300, 480)
        page.press(key)
        page.mouse((5, 5))
        page.still()
        assert {box.size for box in page.boxes(".card")} == {(200, 320)}


@pytest.mark.parametrize("size", [(1366, 650), (800, 500)])
def test_c6_one_card_is_grown_and_stays_whole_and_on_top_through_any_scroll(page, size):
    def grown():
        page.still()
        places = [n for n, box in enumerate(page.boxes(".card")) if box.size != (200, 320)]
        assert len(places) <= 1
        for place in places:
            assert whole_on_screen(page, place) == (300, 480)
            box = page.box(card(place))
            for y in (box.top + 4, box.bottom - 4):
                assert page.of(
                    card(place), f"e.contains(document.elementFromPoint({box.middle[0]}, {y}))"
                )
        return places

    page.resize(*size)
    page.open("cards")
    shuffle(page, "40")
    x, y = map(round, page.box(card(1)).middle)
    page.mouse((x, y), "down", "up")
    page.press(Keys.DOWN)
    [below] = grown()
    assert below > 1 and page.focused(card(below))
    page.press(Keys.PAGE_DOWN)
    grown()
    page.mouse((x + 1, y))
    under = "document.elementFromPoint(...arguments).closest('.card:not(.zoomed)')"
    for pixels in (120, 700, -250):
        before = page.js("return scrollY")
        ActionChains(page.driver).scroll_from_origin(
            ScrollOrigin.from_viewport(x + 1, y), 0, pixels
        ).perform()
        page.wait(lambda top=before: page.js("return scrollY") != top)
        page.wait(lambda: page.js(f"return !{under}", x + 1, y))
        grown()


@pytest.mark.needs("touch input")
def test_c6_a_tapped_card_is_whole_on_a_tablet_and_on_a_phone_on_its_side(page):
    page.open("cards")
    for screen, grown in [((1024, 768), (300, 480)), ((667, 375), (225, 360))]:
        page.resize(*screen)
        for place in (0, 5):
            box = page.box(card(place))
            page.finger((box.middle[0], box.top + 20), "down", "up")
            assert whole_on_screen(page, place) == grown
            page.finger((5, 200), "down", "up")
            page.still()


def test_c6_on_a_low_screen_it_slides_into_view_and_gives_way_to_the_controls(page):
    page.resize(800, 500)
    page.open("cards")
    page.mouse((page.box(card(4)).middle[0], 499))
    assert whole_on_screen(page, 4) == (300, 480)
    assert page.box(card(4)).overlaps(page.box("#shuffle"))
    before = page.each(".card", FACE)
    page.click("#shuffle")
    assert page.each(".card", FACE) != before


def test_c7_a_sweep_leaves_several_moving(page):
    page.mouse((0, 0))  # Or the card under the last test's mouse would grow too.
    page.open("cards")
    assert page.css(".card", "transition-duration").startswith("0.35s")
    # Frozen part-way as they start, so that the test doesn't depend on the machine's speed.
    page.js(
        """document.addEventListener("transitionrun", e => {
            for (const moving of e.target.getAnimations()) {
                moving.pause();
                moving.currentTime = moving.effect.getComputedTiming().duration / 5 }})"""
    )
    for place in (0, 2, 4):
        page.mouse(card(place))
        page.frame()
    assert sum(200 < box.size[0] < 300 for box in page.boxes(".card")) == 3


@pytest.mark.whole_game
def test_c8_c9_shuffle_replaces_every_card(page):
    page.open("cards", lang="cs")
    assert page.text("#shuffle") == "zamíchat" and page.value("#count") == "10"
    before = page.each(".card", FACE)
    page.click("#shuffle")
    after = page.each(".card", FACE)
    assert len(after) == 10 and after != before
    shuffle(page, "1 000")
    many = page.each(".card", FACE)
    assert len(many) == 1000 and len(set(many)) == 52


def test_c10_enter_deals_a_number_as_people_type_it(page):
    page.open("cards")
    page.fill("#count", " +012,0 ")
    page.press(Keys.ENTER)
    assert len(page.all(".card")) == 12 and page.text("#notice") == ""


def test_c9_c10_no_cards_and_a_notice_that_says_why(page):
    page.open("cards")
    causes = {"0": "above zero", "10001": "10000", "7" * 20000: "100 characters"}
    for text, cause in causes.items():
        shuffle(page, text)
        assert page.all(".card") == [] and cause in page.text("#notice")


def test_the_last_of_ten_thousand_cards_is_drawn_and_zooms(page):
    page.open("cards")
    shuffle(page, "10000")
    assert page.of("#table", "e.children.length") == 10000
    assert hover(page, 9999).size == (300, 480)
    assert page.of(f"{card(9999)} .pip", "e.checkVisibility({contentVisibilityAuto: true})")
    page.mouse((5, 5))
    page.js("scrollTo(0, 300000)")
    assert page.at(*page.box("#shuffle").middle) == page.find("#shuffle")
    shuffle(page, "300")
    assert page.js("return scrollY") == 0


@pytest.mark.whole_game
@pytest.mark.needs("window as narrow as a phone")
def test_ten_thousand_cards_in_one_column_lie_apart_under_the_controls(page):
    page.resize(380, 700)
    page.open("cards")
    shuffle(page, "10000")
    tops = page.each(".card:nth-last-child(-n + 3)", "e.offsetTop")
    assert [top - tops[0] for top in tops] == pytest.approx([0, 340, 680], abs=1)
    page.js("scrollTo(0, 300000)")
    assert page.at(*page.box("#count").middle) == page.find("#count")


def test_it_links_to_solitaire_in_its_language(page):
    page.open("cards", lang="cs")
    page.click("a.sibling")
    page.wait(lambda: page.driver.current_url.endswith("solitaire.html?lang=cs"))


def test_c5_while_the_wheel_turns_the_card_under_the_mouse_is_the_grown_one(page):
    page.open("cards")
    shuffle(page, "60")
    x, y = map(round, page.box(card(1)).middle)
    page.mouse((x, y))
    own_top = "table.getBoundingClientRect().top + e.offsetTop"
    for step in range(1, 8):
        ActionChains(page.driver).scroll_from_origin(
            ScrollOrigin.from_viewport(x, y), 0, 100
        ).perform()
        page.wait(lambda far=100 * step: page.js("return scrollY") == far)
        page.frame()
        [top] = page.each(".zoomed", own_top)
        assert top <= y <= top + 320
