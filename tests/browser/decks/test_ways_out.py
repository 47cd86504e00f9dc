"""A deck leaves as a link, a game file, a deck file, a backup or paper."""

import base64
import re

import pytest

from support.decks import choose_files, listed, make_photos, save, shown_cards
from support.play import paste_deck, paste_words, states
from support.stored import latest_play

HOSTILE = ["</script><i>", "<!--", "a&b #1 50%", "猫🐱", "$& ${x}", "\\u003c'\""]


def hostile_deck(page, title):
    quoted = ['"' + word.replace('"', '""') + '"' for word in HOSTILE]
    paste_deck(page, "\n".join(map("\t".join, zip(quoted[::2], quoted[1::2], strict=True))), title)


def photo_deck(page, folder):
    choose_files(page, "#photo-files", *make_photos(folder, 2))
    page.click("#photo-captions")
    page.wait(lambda: page.value("#photo-preview .caption"))
    faces = [*page.each("#photo-preview img", "e.src"), "photo 0", "photo 1"]
    save(page, "#use-deck")
    return sorted(faces)


def test_a_link_deals_the_same_and_its_deck_can_be_kept(page):
    page.open("memory", seed="a")
    hostile_deck(page, "R&D.")
    dealt = shown_cards(page)
    page.click("#share")
    link = page.wait(lambda: page.value("#share-link"))
    assert re.fullmatch(r"check=\d+&id=\d+&v=\d+&deck=[0-9A-Za-z]+", link.split("#")[1])
    page.go(link)
    assert page.texts("#own-decks option") == ["R&D."] and not page.shown("#deck-news")
    page.js("localStorage.clear()")
    page.go(link)
    assert shown_cards(page) == dealt and sorted(dealt) == sorted(HOSTILE)
    assert page.texts("#own-decks option") == ["R&D. (not saved)"] and page.all(".saved") == []
    assert "not saved" in page.text("#deck-news")
    playing = states(page)
    page.click("#keep-deck")
    page.wait(lambda: listed(page) == ["R&D.", "3 pairs"])
    assert page.texts("#own-decks option") == ["R&D."] == page.texts("#deck :checked")
    assert states(page) == playing
    for ending in ".)":
        page.go(link + ending)
        assert page.text("#notice") == "" and shown_cards(page) == dealt
    for cut in (link[:-1], link.split("&deck")[0]):
        page.go(cut)
        assert "damaged" in page.text("#notice") and page.value("#deck") == ""
    page.go(link.split("#")[0] + "#deck=" + "x" * 200001)
    assert "too long" in page.text("#notice")


def test_a_game_file_from_a_host_keeps_text_as_text(page, host, tmp_path):
    page.go(host.address + "memory.html")
    hostile_deck(page, "</title><i>")
    name, html = page.download("#save-game")
    page.leave_host()
    host.stop()
    assert name.endswith(".html")
    (tmp_path / "game.html").write_text(html, "utf-8")
    page.go((tmp_path / "game.html").as_uri())
    assert (
        sorted(shown_cards(page)) == sorted(HOSTILE)
        and page.all(".card i, option i, body > i") == []
    )
    assert not page.shown("#own") and not page.shown("#save-game")


def test_photos_travel_in_a_game_file_a_deck_file_and_a_backup(page, tmp_path):
    page.open("memory")
    faces = photo_deck(page, tmp_path)
    page.click("#share")
    page.wait(lambda: page.shown("#share-file"))
    for button, file in [
        ("#share-file", "game.html"),
        ("#save-deck", "d.json"),
        ("#backup", "b.json"),
    ]:
        (tmp_path / file).write_text(page.download(button)[1], "utf-8")
    for field, file in [("#deck-file", "d.json"), ("#restore", "b.json")]:
        page.forget()
        page.open("memory")
        for _ in range(2):
            choose_files(page, field, tmp_path / file)
            page.wait(lambda: listed(page) == ["Photos 1", "2 pairs"])
        save(page, "#decks .play")
        page.wait(lambda: sorted(shown_cards(page)) == faces)
    page.click(".edit")
    page.wait(lambda: page.all("#photo-preview .caption"))
    page.fill("#photo-preview .caption", "edited")
    save(page, "#use-deck")
    choose_files(page, "#restore", tmp_path / "b.json")
    assert "here already" in page.text("#backup-notice")
    assert listed(page) == ["Photos 1", "2 pairs"]
    for field, file in [
        ("#restore", "d.json"),
        ("#deck-file", "b.json"),
        ("#deck-file", "game.html"),
    ]:
        page.forget()
        page.open("memory")
        choose_files(page, field, tmp_path / file)
        page.wait(lambda: listed(page) == ["Photos 1", "2 pairs"])
    page.forget()
    page.go((tmp_path / "game.html").as_uri())
    page.wait(lambda: sorted(shown_cards(page)) == faces)


def test_the_ways_out_take_the_list_in_the_form_with_the_settings_that_were_chosen(page, tmp_path):
    page.open("memory")
    page.choose("#players", "2")
    page.choose("#pairs", "2")
    paste_words(page, "a;b\nc;d\ne;f")
    page.fill("#deck-name", "Typed")
    assert page.text("#out-typed") == "Take “Typed” with you"
    name, html = page.download("#save-game")
    (tmp_path / name).write_text(html, "utf-8")
    page.go((tmp_path / "Typed.html").as_uri())
    assert page.shown("#player-2") and len(shown := shown_cards(page)) == 4
    assert set(shown) < set("abcdef")


def test_a_long_decks_link_works_through_it_from_visit_to_visit(page):
    page.open("memory")
    page.choose("#pairs", "4")
    paste_deck(page, "\n".join(f"q{n};a{n}" for n in range(12)))
    page.click("#share-deck")
    link = page.wait(lambda: page.value("#share-link"))
    page.js("localStorage.clear()")
    seen = set()
    for _ in range(3):
        page.go(link)
        page.click(".card")
        seen |= set(latest_play(page, "memory")["setup"]["hand"]["picks"])
        page.click("#new-game")
    assert len(seen) == 12


@pytest.mark.needs("DevTools protocol")
def test_printing_gives_whole_sheets_of_cards_and_a_key(page):
    page.open("memory")
    paste_deck(page, "\n".join(f"{'W' * n};{'ab ' * n}z" for n in range(1, 16)))
    page.js("window.print = () => window.printed = true")
    page.click("#print")
    page.wait(lambda: page.js("return window.printed"))
    assert not page.shown("#paper")
    cards = dict(
        page.each("#paper .cut-out", "[e.lastChild.textContent, e.firstChild.textContent]")
    )
    key = page.each("#paper li", "[...e.children].map(part => part.textContent)")
    assert len(cards) == 30 and [row[1].count("W") for row in key] == list(range(1, 16))
    assert all(cards[row[0]] == row[1] and cards[row[2]] == row[3] for row in key)
    for width, height in [(8.27, 11.69), (8.5, 11)]:
        size = {"paperWidth": width, "paperHeight": height}
        pdf = base64.b64decode(page.driver.execute_cdp_cmd("Page.printToPDF", size)["data"])
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 3
