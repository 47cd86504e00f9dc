"""Cards by keys, by finger and by screen reader."""

import pytest
from selenium.webdriver import Keys

from support.play import (
    card,
    shuffle,
    tab_to,
    touch,
)


def test_cards_focus_zooms_and_a_thousand_are_one_tab_stop(page):
    page.open("cards")
    shuffle(page, "1000")
    tab_to(page, ".card")
    page.press(Keys.DOWN, Keys.RIGHT)
    page.still()
    assert page.box(card(6)).size == (300, 480) and page.box(card(0)).size == (200, 320)
    page.press(Keys.END)
    page.still()
    box = page.box(card(999))
    assert box.size == (300, 480) and box.top >= 0 and box.bottom <= 900
    assert len(page.all('.card:not([tabindex="-1"])')) == 1


@pytest.mark.parametrize(
    ("language", "name"), [("en", "queen of hearts"), ("sl", "srčeva dama"), ("cs", "srdcová dáma")]
)
def test_playing_cards_have_names(page, language, name):
    page.open("cards", seed="a", lang=language)
    page.fill("#count", "400")
    page.press(Keys.ENTER)
    assert page.of('[data-rank="Q"][data-suit="♥"]', "[e.role, e.ariaLabel]") == ["img", name]


@touch
def test_a_tap_zooms_a_card_and_another_ends_it(phone):
    phone.open("cards")
    phone.tap(card(1))
    phone.still()
    box = phone.box(card(1))
    assert box.size == (300, 480) and box.within(phone.box("#table"))
    phone.tap(card(1))
    phone.still()
    assert phone.box(card(1)).size == (200, 320)
