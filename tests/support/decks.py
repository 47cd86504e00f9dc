"""What the tests of own decks share."""

import base64
import io

from PIL import Image

from support.play import flip, states

ALBUMS = """const done = arguments[0];
    indexedDB.open("parlour.memory").onsuccess = ({target: {result: base}}) => {
        base.transaction("photos").objectStore("photos").count().onsuccess =
            event => done(event.target.result);
        base.close() }"""


def shown_cards(page):
    """Turn every card once. Its word, or the address of its picture."""
    face = "e.querySelector('.word').textContent || e.querySelector('img').src"
    return page.each(".card", f"(e.click(), {face})")


def match_all(page, pairs):
    shown = shown_cards(page)
    for pair in pairs * 2:
        flip(page, *sorted(map(shown.index, pair), key=lambda place: states(page)[place] != "down"))


def preview(page):
    return page.texts("#deck-preview bdi")


def listed(page):
    return page.texts("#decks bdi, #decks small")


def choose_files(page, field, *paths):
    page.find(field).send_keys("\n".join(map(str, paths)))
    page.wait(lambda: page.of(field, "e.files.length == 0"))


def drop_files(page, *paths):
    x, y = page.point("h1")
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        event = {"type": kind, "x": x, "y": y, "data": data}
        page.driver.execute_cdp_cmd("Input.dispatchDragEvent", event)


def make_photos(folder, count):
    paths = [folder / f"photo_{number}.png" for number in range(count)]
    for number, path in enumerate(paths):
        Image.new("RGB", (600, 400), (40 * number, 90, 160)).save(path)
    return paths


def thumbnails(page):
    addresses = page.each("#photo-preview img", "e.src")
    return [Image.open(io.BytesIO(base64.b64decode(src.split(",")[1]))) for src in addresses]


def save(page, button):
    page.click(button)
    page.wait(lambda: page.focused(".card"))


def albums(page):
    return page.driver.execute_async_script(ALBUMS)
