"""Memory with the player's own photos."""

import struct
import zlib

import pytest
from PIL import Image
from selenium.webdriver import Keys

from support.decks import (
    albums,
    choose_files,
    drop_files,
    listed,
    make_photos,
    match_all,
    save,
    shown_cards,
    thumbnails,
)
from support.play import card, flip, states

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def slot(row, side):
    return f"#photo-preview li:nth-child({row}) .slot:nth-child({side})"


def test_a_photo_pairs_with_its_twin_a_caption_or_another_photo(page, tmp_path):
    photos = make_photos(tmp_path, 4)
    page.open("memory")
    choose_files(page, "#photo-files", *photos[:3])
    assert "3 pairs" in page.heard()
    page.choose("#photo-language", "sl")
    page.click(f"{slot(1, 2)} .caption")
    page.press("babica", Keys.ENTER)
    assert page.focused(f"{slot(2, 2)} .caption")
    page.find(f"{slot(2, 2)} [type=file]").send_keys(str(photos[3]))
    page.wait(lambda: len(thumbnails(page)) == 4)
    a, b, c, twin = page.each("#photo-preview img", "e.src")
    save(page, "#use-deck")
    assert thumbnails(page) == [] and "data:" not in page.js("return JSON.stringify(localStorage)")
    flip(page, 0)
    page.reload()
    page.wait(lambda: page.text(card(0)) or page.of(f"{card(0)} img", "e.src") in (a, b, c, twin))
    page.click("#decks .play")
    page.wait(lambda: "up" not in states(page))
    page.wait(lambda: sorted(shown_cards(page)) == sorted([a, "babica", b, c, twin, twin]))
    match_all(page, [(a, "babica"), (b, c)])
    assert states(page).count("matched") >= 4 and page.of(".word[lang=sl]", "e.translate") is False


def test_a_photo_is_whole_upright_and_on_a_ground(page, tmp_path):
    """Red on the left as stored; the camera's note turns that side to the top."""
    image = Image.new("RGB", (1800, 1200), BLUE)
    image.paste(RED, (0, 0, 900, 1200))
    image.paste(GREEN, (0, 0, 100, 1200))
    exif = Image.Exif()
    exif[0x0112] = 6
    image.save(tmp_path / "turned.jpg", exif=exif)
    clear = Image.new("RGBA", (100, 100), (255, 255, 255, 0))
    clear.paste("white", (30, 30, 70, 70))
    clear.save(tmp_path / "clear.png")
    page.open("memory")
    choose_files(page, "#photo-files", tmp_path / "turned.jpg", tmp_path / "clear.png")
    turned, ghost = thumbnails(page)
    assert turned.size == (320, 480)
    for y, colour in [(5, GREEN), (100, RED), (475, BLUE)]:
        assert turned.getpixel((160, y)) == pytest.approx(colour, abs=20)
    assert min(ghost.getpixel((240, 240))) > 240 and max(ghost.getpixel((9, 9))) < 180
    page.click("#photo-captions")
    page.wait(lambda: page.each("#photo-preview .caption", "e.value") == ["turned", "clear"])


def vast_png(side):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    head = b"IHDR" + struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    rows = b"IDAT" + zlib.compress(bytes(side * (side // 8 + 1)), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(head) + chunk(rows) + chunk(b"IEND")


def test_bad_files_are_named_and_the_rest_kept(page, tmp_path):
    photos = make_photos(tmp_path, 2)
    (tmp_path / "notes.jpg").write_text("no picture")
    (tmp_path / "vast.png").write_bytes(vast_png(8400))
    (tmp_path / "again.png").write_bytes(photos[0].read_bytes())
    with open(tmp_path / "huge.jpg", "wb") as huge:
        huge.truncate(51 * 1024 * 1024)
    page.open("memory")
    choose_files(page, "#photo-files", *photos)
    bad = ["notes.jpg", "huge.jpg", "vast.png", "again.png"]
    choose_files(page, "#photo-files", *[tmp_path / name for name in bad])
    assert sorted(page.text("#photo-notice").split("\n")) == [
        "again.png: already in the deck.",
        "huge.jpg: over 50 MB.",
        "notes.jpg: this browser can't read it as a picture.",
        "vast.png: over 70 megapixels.",
    ]
    assert len(thumbnails(page)) == 2
    page.click("#photo-preview button")
    page.click("#use-deck")
    page.wait(lambda: "at least 2" in page.text("#deck-notice"))


@pytest.mark.needs("DevTools protocol")
def test_photos_can_be_dropped(page, tmp_path):
    page.open("memory")
    drop_files(page, *make_photos(tmp_path, 2))
    page.wait(lambda: len(thumbnails(page)) == 2)


def test_save_waits_for_photos_and_edits_leave_no_orphans(page, tmp_path):
    photos = make_photos(tmp_path, 4)
    page.open("memory")
    page.js(
        """const find = query => document.querySelector(query);
        document.addEventListener(
            "change", () => find("#use-deck").click(), {once: true})"""
    )
    choose_files(page, "#photo-files", *photos[:3])
    page.wait(lambda: listed(page) == ["Photos 1", "3 pairs"])
    page.click(".edit")
    page.wait(lambda: len(thumbnails(page)) == 3)
    choose_files(page, "#photo-files", photos[3])
    save(page, "#use-deck")
    assert listed(page) == ["Photos 1", "4 pairs"] and albums(page) == 4
    page.click("#undo-save")
    page.wait(lambda: listed(page) == ["Photos 1", "3 pairs"])
    page.wait(lambda: all(src.startswith("data:image/jpeg") for src in shown_cards(page)))
    page.answer_question(".delete", accept=True)
    page.wait(lambda: listed(page) == [])
    assert page.all('.card img[src^="data:"]') == []
    page.click("#earlier summary")
    page.wait(lambda: len(page.all("#earlier .delete")) == 2)
    assert "earlier versions" in page.answer_question("#earlier .delete", accept=True)
    page.wait(lambda: albums(page) == 0)
    page.js("Storage.prototype.setItem = () => { throw Error('full') }")
    choose_files(page, "#photo-files", *photos[:2])
    save(page, "#use-deck")
    assert "could not be saved" in page.text("#deck-news")


def test_photos_and_captions_outlast_a_reload_and_the_editing_of_another_deck(page, tmp_path):
    photos = make_photos(tmp_path, 5)
    page.open("memory")
    choose_files(page, "#photo-files", *photos[:2])
    save(page, "#use-deck")
    choose_files(page, "#photo-files", *photos[2:])
    page.fill("#photo-preview .caption", "babica")
    page.reload()
    page.wait(lambda: len(page.all('#photo-preview img[src^="data:image/jpeg"]')) == 3)
    assert page.value("#photo-preview .caption") == "babica"
    page.click(".saved .edit")
    page.wait(lambda: page.text("#form-title") == "Editing “Photos 1”")
    assert listed(page) == ["babica", "unfinished", "Photos 1", "2 pairs"]


def test_a_faulty_pairs_notice_goes_once_it_is_put_right(page, tmp_path):
    page.open("memory")
    choose_files(page, "#photo-files", *make_photos(tmp_path, 2))
    page.click("#photo-row")
    page.fill(f"{slot(3, 1)} .caption", "a")
    page.click("#use-deck")
    assert page.wait(lambda: page.text("#photo-notice")) == "Pair 3: one side is empty."
    page.press("b")
    assert page.text("#photo-notice") == ""


def test_a_game_keeps_its_photos_through_an_edit_and_a_restore(page, tmp_path):
    def is_resumed():
        return page.of(f"{card(0)} img", "e.src") == shown and states(page).count("down") == 5

    photos = make_photos(tmp_path, 4)
    page.open("memory")
    choose_files(page, "#photo-files", *photos[:3])
    save(page, "#use-deck")
    flip(page, 0)
    shown = page.wait(lambda: page.each('.card img[src^="data:"]', "e.src"))[0]
    page.click(".edit")
    page.wait(lambda: len(thumbnails(page)) == 3)
    choose_files(page, "#photo-files", photos[3])
    save(page, "#use-deck")
    page.click("#undo-new")
    page.wait(is_resumed)
    page.reload()
    page.wait(is_resumed)
    (tmp_path / "backup.json").write_text(page.download("#backup")[1], "utf-8")
    page.forget()
    page.open("memory")
    choose_files(page, "#restore", tmp_path / "backup.json")
    page.wait(is_resumed)


def test_without_indexeddb_the_photos_still_play(page, tmp_path):
    page.open_after("indexedDB.open = () => { throw Error('blocked') }", "memory")
    choose_files(page, "#photo-files", *make_photos(tmp_path, 2))
    save(page, "#use-deck")
    assert "could not be saved" in page.text("#deck-news")
    flip(page, 0)
    assert page.of(f"{card(0)} img", "e.src").startswith("data:image/jpeg")


def test_saving_while_photos_load_names_those_that_were_refused(page, tmp_path):
    (tmp_path / "broken.png").write_text("no picture")
    page.open("memory")
    page.js('addEventListener("change", () => document.querySelector("#use-deck").click())')
    choose_files(page, "#photo-files", *make_photos(tmp_path, 2), tmp_path / "broken.png")
    assert "broken.png" in page.wait(lambda: page.text("#deck-news"))
