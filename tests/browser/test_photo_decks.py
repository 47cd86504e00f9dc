"""Memory with the player's own photos."""

import base64
import io

import pytest
from PIL import Image

from support.play import card, flip, states

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def photos(tmp_path):
    paths = [tmp_path / f"photo-{number}.png" for number in range(21)]
    for number, path in enumerate(paths):
        Image.new("RGB", (600, 400), (12 * number, 90, 160)).save(path)
    return paths


def choose(page, paths):
    page.find("#photo-files").send_keys("\n".join(map(str, paths)))
    page.wait(lambda: page.of("#photo-files", "e.files.length == 0"))


def thumbnails(page):
    addresses = page.each("#photo-preview img", "e.src")
    return [Image.open(io.BytesIO(base64.b64decode(src.split(",")[1]))) for src in addresses]


def use(page):
    page.click("#use-photos")
    page.wait(lambda: page.focused(".card"))


def test_photos_are_dealt_and_outlive_a_reload(page, photos):
    page.open("memory")
    choose(page, photos[:3])
    chosen = page.each("#photo-preview img", "e.src")
    use(page)
    flip(page, 0)
    page.reload()
    assert len(states(page)) == 6
    page.wait(lambda: page.of(f"{card(0)} img", "e.src") in chosen)
    assert "data:" not in page.js("return JSON.stringify(localStorage)")


def test_a_photo_is_cropped_shrunk_and_upright(page, tmp_path):
    """Red on the left as stored; the camera's note turns that side to the top."""
    image = Image.new("RGB", (1800, 1200), BLUE)
    image.paste(RED, (0, 0, 900, 1200))
    image.paste((0, 255, 0), (0, 0, 280, 1200))  # Outside the middle square.
    exif = Image.Exif()
    exif[0x0112] = 6
    image.save(tmp_path / "turned.jpg", exif=exif)
    page.open("memory")
    choose(page, [tmp_path / "turned.jpg"])
    [small] = thumbnails(page)
    assert small.size == (240, 240)
    assert small.getpixel((200, 5)) == pytest.approx(RED, abs=20)
    assert small.getpixel((40, 235)) == pytest.approx(BLUE, abs=20)


def test_bad_files_are_named_and_the_rest_kept(page, photos, tmp_path):
    (tmp_path / "notes.jpg").write_text("no picture")
    with open(tmp_path / "huge.jpg", "wb") as huge:
        huge.truncate(51 * 1024 * 1024)
    page.open("memory")
    choose(page, [tmp_path / "notes.jpg", tmp_path / "huge.jpg", *photos])
    assert sorted(page.text("#photo-notice").split("\n")) == [
        "huge.jpg: over 50 MB.",
        "notes.jpg: this browser can't read it as a picture.",
        "photo-20.png: a deck holds at most 20 photos.",
    ]
    assert len(thumbnails(page)) == 20


def test_one_photo_is_too_few(page, photos):
    page.open("memory")
    choose(page, photos[:2])
    page.click("#photo-preview button")
    page.click("#use-photos")
    assert "at least 2" in page.wait(lambda: page.text("#photo-notice"))


@pytest.mark.needs("DevTools protocol")
def test_photos_can_be_dropped(page, photos):
    page.open("memory")
    x, y = page.point("#photo-form h3")
    data = {"items": [], "files": [str(path) for path in photos[:2]], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        event = {"type": kind, "x": x, "y": y, "data": data}
        page.driver.execute_cdp_cmd("Input.dispatchDragEvent", event)
    page.wait(lambda: len(thumbnails(page)) == 2)


def test_a_photo_deck_is_edited_and_deleted(page, photos):
    page.open("memory")
    choose(page, photos[:2])
    use(page)
    page.reload()
    page.click(".edit")
    page.wait(lambda: len(thumbnails(page)) == 2)
    choose(page, photos[2:3])
    use(page)
    assert page.texts("#decks bdi, #decks small") == ["Photos 1", "3 pairs"]
    page.answer_question(".delete", accept=True)
    page.wait(lambda: page.all("#decks li") == [])
    count = """const done = arguments[0];
        indexedDB.open("parlour.memory").onsuccess = ({target: {result: base}}) => {
            base.transaction("photos").objectStore("photos").count().onsuccess =
                event => done(event.target.result);
            base.close() }"""
    assert page.driver.execute_async_script(count) == 0


def test_without_indexeddb_the_photos_still_play(page, photos):
    page.open_after("indexedDB.open = () => { throw Error('blocked') }", "memory")
    choose(page, photos[:2])
    use(page)
    assert "could not be saved" in page.text("#notice")
    flip(page, 0)
    assert page.of(f"{card(0)} img", "e.src").startswith("data:image/jpeg")


def test_the_next_deck_starts_with_no_photos(page, photos):
    page.open("memory")
    for chosen in (photos[:3], photos[3:5]):
        choose(page, chosen)
        assert f"{len(chosen)} pairs" in page.heard()
        use(page)
    assert page.texts("#decks small") == ["3 pairs", "2 pairs"]
