"""What released versions of Parlour wrote, from the files in tests/stored."""

import gzip
import json
from pathlib import Path

from support.devices import Device

FOLDER = Path(__file__).parents[1] / "stored"
PUT_PHOTOS = """const [albums, done] = arguments, opening = indexedDB.open("parlour.memory", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
    opening.onsuccess = () => {
        const writing = opening.result.transaction("photos", "readwrite");
        for (const id in albums) writing.objectStore("photos").put(JSON.stringify(albums[id]), id);
        writing.oncomplete = () => done();
        opening.result.close() }"""


def kept_text(format, name):
    data = (FOLDER / f"format-{format}" / name).read_bytes()
    return (gzip.decompress(data) if name.endswith(".gz") else data).decode()


def kept(format, name):
    return json.loads(kept_text(format, name))


def device_with(storage):
    device = Device()
    for key, record in storage["localStorage"].items():
        device.disk[key.removeprefix("parlour.")] = json.dumps(record)
    for id, album in storage["indexedDB"].items():
        device.albums.update({f"{id}/{n}": photo for n, photo in enumerate(album["photos"])})
    return device


def give_browser(page, storage):
    page.open("cards")  # It stores nothing itself.
    for key, record in storage["localStorage"].items():
        page.store(key, record)
    page.driver.execute_async_script(PUT_PHOTOS, storage["indexedDB"])


def latest_play(page, game):
    keys = page.js("return Object.keys(localStorage)")
    plays = [page.stored(key) for key in keys if key.startswith(f"parlour.{game}.play.")]
    return max(plays, key=lambda play: play["time"])
