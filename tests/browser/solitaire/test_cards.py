"""Solitaire's cards: the deal, the mouse, a finger, the keyboard and the screen's size."""

import pytest
from selenium.webdriver import Keys

from games.solitaire.dealer import Dealer
from games.solitaire.notation import write_deal
from support.klondike import finished
from support.solitaire import ask, deal_with, face_up, follow_hints, piles, shown_card

DEAL = deal_with("6S 5H 6C 4S AH KD 2H", stock="3D 9C QS")
TOPS = ["6S", "5H", "6C", "4S", "AH", "KD", "2H"]


def open_deal(page, **query):
    page.open("solitaire", deal=DEAL, **query)
    page.still()


def drag(page, card, target, pointer="mouse"):
    page.pointers(pointer, [shown_card(card), "down", target, "up"])
    page.still()


def tap(page, card):
    page.click(shown_card(card))
    page.still()


def test_a_seed_deals_what_it_deals_in_cpython_and_a_reload_resumes(page):
    deal = finished(Dealer("a", 3)).deal
    page.open("solitaire", seed="a", draw=3)
    assert len(page.all(".pile")) == 7 and len(page.all(".pile .card")) == 28
    assert piles(page) == [write_deal([deal[n * (n + 3) // 2]]) for n in range(7)]
    assert set(
        page.each(".card:not([data-card])", "e.textContent + e.querySelector('svg').innerHTML")
    ) == {""}
    page.still()
    page.click("#stock")
    played = face_up(page)
    assert played[1] == " ".join(write_deal([card]) for card in deal[28:31])
    page.reload()
    assert face_up(page) == played and page.text("#moves") == "1 move"
    page.click("#new-game")
    page.wait(lambda: piles(page) not in (played[6:], [""] * 7))
    page.click("#undo-new")
    assert face_up(page) == played
    page.click("#undo")
    assert face_up(page)[1] == ""


def test_a_newcomers_deal_is_the_one_that_its_link_and_a_reload_give(page):
    page.open("solitaire")
    dealt = piles(page)
    page.reload()
    assert piles(page) == dealt
    page.forget()
    page.open("solitaire")
    dealt = piles(page)
    page.click("#share")
    link = page.wait(lambda: page.value("#share-link"))
    page.forget()
    page.go(link)
    page.wait(lambda: piles(page) == dealt)


def test_a_given_deal_is_dealt_and_shared_as_given_or_refused_with_its_cause(page):
    open_deal(page, draw=3)
    assert piles(page) == TOPS
    page.js("document.documentElement.style.scrollBehavior = 'auto'")
    page.click("#share")
    assert page.wait(lambda: page.value("#share-link")).endswith(f"?deal={DEAL}&draw=3")
    page.open("solitaire", deal="<b" + DEAL[2:])
    assert "“<B”, which is no card" in page.text("#notice") and page.all(".card") == []
    page.click("#new-game")
    page.wait(lambda: len(page.all(".pile .card")) == 28)
    assert page.text("#notice") == ""


def test_the_mouse_drags_runs_taps_and_brings_a_card_back_from_its_foundation(page):
    open_deal(page)
    drag(page, "5H", shown_card("KD"))
    assert piles(page) == TOPS and page.all(".held") == []
    drag(page, "5H", shown_card("6C"))
    tap(page, "4S")
    assert piles(page)[2] == "6C 5H 4S"
    strip = page.box(shown_card("5H"))
    page.mouse((strip.middle[0], strip.top + 8), "down", ".pile", "up")
    page.still()
    assert piles(page)[:3:2] == ["6S 5H 4S", "6C"]
    page.double_click(shown_card("AH"))
    page.still()
    assert page.text("#moves") == "4 moves"
    drag(page, "2H", ".foundation")  # That of spades: any will do.
    assert face_up(page)[4] == "AH 2H"
    for _ in range(5):
        page.click("#undo")
    assert piles(page) == TOPS
    page.click("#redo")
    assert piles(page)[2] == "6C 5H"

    page.open("solitaire", deal=deal_with("2S AH 6C 4S 9H KD 9D"))
    page.still()
    tap(page, "AH")
    drag(page, "AH", shown_card("2S"))
    assert piles(page)[0] == "2S AH"


@pytest.mark.needs("touch input")
def test_a_finger_taps_and_drags_on_a_phone(page):
    page.resize(375, 667)
    open_deal(page)
    page.tap(shown_card("AH"))
    page.still()
    drag(page, "5H", shown_card("6S"), "touch")
    page.tap("#stock")
    assert face_up(page)[1:7] == ["3D", "", "", "AH", "", "6S 5H"]
    assert page.js("return scrollY") == 0


def test_the_keyboard_plays_and_a_screen_reader_hears_it(page):
    open_deal(page)
    page.of("#sound", "e.focus()")
    page.press(Keys.TAB)
    assert page.of(":focus", "e.getAttribute('aria-label')") == "Draw, 24 cards left"
    page.press(Keys.DOWN, Keys.RIGHT, "4")
    assert page.heard() == ["That move is not possible."]
    page.press("1")
    assert page.heard() == ["Moved: five of hearts to pile 1. Turned up: queen of diamonds."]
    page.press(Keys.ENTER)
    assert piles(page)[2] == "6C 5H" and page.focused(shown_card("5H"))
    page.press(Keys.UP)
    assert page.focused(shown_card("6C"))
    page.press(Keys.RIGHT, Keys.RIGHT, "f", "d")
    assert page.heard()[-1] == "On the waste: three of diamonds."
    assert page.focused(shown_card("3D")) and face_up(page)[4] == "AH"
    page.press("u")
    page.press("z", holding=Keys.CONTROL)
    assert page.text("#moves") == "2 moves" and page.focused("#waste .spot")
    assert len(page.all('#board [tabindex="0"]')) == 1
    assert page.each(".pile", "e.getAttribute('aria-label')")[1:3] == [
        "Pile 2",
        "Pile 3, 2 face down",
    ]
    assert face_up(page)[4] == ""
    page.of(shown_card("AH"), "e.click()")  # As a screen reader does it.
    assert face_up(page)[4] == "AH"


@pytest.mark.needs("window as narrow as a phone")
def test_every_card_and_button_is_in_sight_on_every_screen(page):
    page.open("solitaire", seed="look", draw=3, lang="sl")
    follow_hints(page, 30)
    ask(page)
    for width, height in [
        (320, 568),
        (375, 667),
        (390, 844),
        (667, 375),
        (768, 1024),
        (1920, 1080),
    ]:
        page.resize(width, height)
        page.still()
        screen = page.box("body")
        assert screen.size == (width, height) and page.overflow()[0] == 0
        cards, others = page.boxes(".card"), page.boxes("#toolbar .tool, #step")
        assert all(box.within(screen) for box in cards + others)
        assert not any(card.overlaps(other) for card in cards for other in others)
        assert cards[0].size[0] >= 41
        # The rank of each card that can be played is at least 11 px high.
        assert min(box.size[1] for box in page.boxes('.card[tabindex] [href^="#rank"]')) >= 11


def test_four_colours_are_remembered_and_leave_the_game_alone(page):
    def colours():
        return set(page.each("[data-card] .face", "getComputedStyle(e).color"))

    open_deal(page)
    assert len(colours()) == 2
    page.find("#four-colours").send_keys(" ")
    assert len(colours()) == 4 and piles(page) == TOPS
    page.reload()
    assert len(colours()) == 4


@pytest.mark.needs("DevTools protocol")
def test_the_letters_work_on_a_cyrillic_layout_and_after_a_click_on_a_button(page):
    def press(key, code, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            page.driver.execute_cdp_cmd("Input.dispatchKeyEvent", event)

    page.open("solitaire", seed="a")
    ask(page)
    press("ы", "KeyS")
    press("в", "KeyD")
    assert page.text("#moves") == "2 moves"
    press("я", "KeyZ", modifiers=2)
    assert page.text("#moves") == "1 move"
