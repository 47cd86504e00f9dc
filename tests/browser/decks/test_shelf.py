"""Many decks, and links from disk that lead to a hosted copy."""

import pytest
from selenium.webdriver import Keys

from parlour.builder import build
from parlour.tasks import site_address
from support.play import paste_deck, paste_words
from support.project import ROOT

UNITS = {"Unit 1": "dog;pes\ncat;mačka", "Unit 2": "cat;mačka\ncow;krava", "Sums": "1+1;2\n2+2;4"}


def tick(page, *titles):
    for title in titles:
        page.click(f'#decks [aria-label="Tick “{title}”"]')


def test_decks_are_filed_found_and_made_into_one(page):
    page.open("memory", view="large")
    for title, text in UNITS.items():
        paste_deck(page, text, title)
    tick(page, "Unit 1", "Unit 2")
    page.fill("#folder-name", "7.a")
    page.press(Keys.ENTER)
    page.reload()
    page.wait(lambda: page.texts("#decks bdi") == ["Sums", "7.a"])
    assert page.texts("#own-decks option") == ["Sums", "7.a › Unit 1", "7.a › Unit 2"]
    page.fill("#deck-search", "KRAVA macka")
    assert page.texts("#decks bdi") == ["7.a", "Unit 2"]
    page.fill("#deck-search", "unit")
    tick(page, "7.a")
    page.double_click("#make-revision")
    page.wait(lambda: "Its cards: 3" in page.text("#decks-said"))
    assert page.texts("#decks .filed bdi") == ["Unit 1", "Unit 2", "Revision: Unit 1, Unit 2"]


@pytest.mark.parametrize("name", ["memory", "learn"])
def test_a_link_from_disk_leads_to_the_copy_whose_address_was_entered_once(page, host, name):
    page.open(name)
    paste_words(page, UNITS["Unit 1"])
    page.fill("#deck-name", "Unit 1")
    page.click("#use-deck")
    page.wait(lambda: page.text("#deck :checked") == "Unit 1")
    page.fill("#site-address", "my site")
    page.press(Keys.TAB)
    assert "no web address" in page.text("#site-notice")
    page.fill("#site-address", host.address.removeprefix("http://") + "index.html")
    page.reload()
    page.click("#share")
    link = page.wait(lambda: page.value("#share-link"))
    assert link.startswith(f"{host.address}{name}.html?")
    assert "same folder" not in page.text("#share-notice")
    page.go(link)
    page.wait(lambda: page.text("#deck :checked").startswith("Unit 1"))


def test_a_build_can_be_given_the_address_that_its_links_lead_to(page, tmp_path):
    build(ROOT, tmp_path / "site", address=site_address("Example.org/p/index.html"))
    page.go((tmp_path / "site" / "memory.html").as_uri())
    page.click("#share")
    link = page.wait(lambda: page.value("#share-link"))
    assert link.startswith("https://example.org/p/memory.html?seed=")
