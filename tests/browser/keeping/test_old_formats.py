"""What each released format stored or sent, in today's pages."""

import pytest

from support.decks import choose_files, shown_cards
from support.play import card, flip
from support.stored import give_browser, kept, kept_text

FORMAT_1 = kept(1, "storage.json")
SENT = kept(3, "sent.json")


def test_format_1_opens_whole_in_sequence(page):
    give_browser(page, FORMAT_1)
    page.open("sequence")
    assert page.texts("#score, #length, #start") == ["7", "5", "Nadaljuj"]
    assert page.each("#mode, #speed", "e.value") == ["backward", "fast"]
    assert page.of("#tones", "e.checked") and page.text("#best") == "Rekord: 12 točk (2 igri)"


@pytest.mark.needs("DevTools protocol")
def test_format_1_opens_whole_in_memory(page):
    give_browser(page, FORMAT_1)
    with page.starting_with("setTimeout = () => 0"):  # The computer is to move, by the real clock.
        page.open("memory")
    assert page.texts("#decks bdi") == ["Živali", "Družina"]
    assert page.texts('.card[data-state="up"]') == ["cat"]
    assert page.texts(".player:not([hidden]) .attempts") == ["1", "1"]
    assert page.text("#best") == "Rekord: 2 para (1 igra)"
    [(deck, record)] = FORMAT_1["indexedDB"].items()
    page.choose("#deck", deck)
    page.click("#new-game")
    flip(page, 0)
    page.wait(lambda: page.of(f"{card(0)} img", "e.src") in record["photos"])


def test_format_3_opens_whole_in_every_game(page):
    give_browser(page, kept(3, "teacher.json"))
    page.open("sequence")
    assert page.texts("#person option") == ["Me", "Ana", "Borut"]
    assert (page.value("#mode"), page.text("#score"), page.text("#whose")) == ("span", "3", "Ana")
    page.open("memory")
    page.wait(lambda: page.of(f"{card(0)} img", "e.src").startswith("data:image/jpeg"))
    page.open("solitaire", daily="2026-11-26")
    assert page.text("#moves") == "2 moves"
    page.open("learn")
    assert page.text("#known") == "5"
    assert page.wait(lambda: page.texts("#class-table tbody th")) == ["Eva", "Žan"]


def test_format_3_links_and_game_files_give_their_cards(page, tmp_path):
    page.open("memory")
    (tmp_path / "Farm.html").write_text(kept_text(3, "Farm.html.gz"), "utf-8")
    choose_files(page, "#deck-file", tmp_path / "Farm.html")
    assert page.texts("#decks bdi") == ["Farm"]
    page.go(f"{page.site.as_uri()}/{SENT['links']['memory']}")
    assert shown_cards(page) == SENT["cards"]
