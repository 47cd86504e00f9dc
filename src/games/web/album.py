"""Photos: shrinking them, and keeping them in IndexedDB. Nothing here raises."""

from games.fields import count_in, list_in
from games.web.browser import Element, File, Handler, Target, construct, document, window
from games.web.game_file import file_name
from games.web.storage import parse

FORMAT = 1
SIDE = 480  # The longer side: sharp on a phone's card, and on a printed one.
MOST_MEGAPIXELS = 70  # Decoding takes four bytes a pixel, however small the file is.
GROUND = "#8c9aa5"  # For clear parts, which JPEG lacks. Both white and black show on it.


class Shrunk:
    """Without an `address`, `trouble` is "unreadable" or "vast"."""

    def __init__(self, address: str, trouble: str) -> None:
        self.address = address
        self.trouble = trouble


async def shrink_or_refuse(file: File) -> Shrunk:
    """An <img> knows its size before it decodes anything, and applies the camera's orientation."""
    image = document.createElement("img")
    image.src = window.URL.createObjectURL(file)
    try:
        await outcome(image, "load", "error")
        width = image.naturalWidth or SIDE  # A drawing may have no size of its own.
        height = image.naturalHeight or SIDE
        if width * height > MOST_MEGAPIXELS * 1000000:
            return Shrunk("", "vast")
        await image.decode()
        canvas = document.createElement("canvas")
        canvas.width = max(1, round(width * SIDE / max(width, height)))
        canvas.height = max(1, round(height * SIDE / max(width, height)))
        pen = canvas.getContext("2d")
        pen.fillStyle = GROUND
        pen.fillRect(0, 0, SIDE, SIDE)
        pen.imageSmoothingQuality = "high"
        pen.drawImage(image, 0, 0, canvas.width, canvas.height)
        return Shrunk(canvas.toDataURL("image/jpeg", 0.82), "")
    except:
        return Shrunk("", "unreadable")
    finally:
        window.URL.revokeObjectURL(image.src)


class PhotoAlbums:
    """Each photo is an album of its own. Earlier releases kept all of a deck's in one."""

    async def load(self, albums: list[str]) -> dict[str, str] | None:
        found = {}
        for album, loading in [(album, load_album(album)) for album in albums]:
            photos = await loading
            if photos is None:
                return None
            found.update({f"{album}/{index}": photo for index, photo in enumerate(photos)})
        return found

    async def save(self, photos: dict[str, str]) -> bool:
        writes = [save_photos(key.split("/")[0], [photos[key]]) for key in photos]
        are_saved = True
        for write in writes:
            are_saved = await write and are_saved
        return are_saved

    async def erase(self, albums: list[str]) -> None:
        for album in albums:
            await erase_photos(album)


async def load_album(album: str) -> list[str] | None:
    """None if the database has failed, which may pass. Empty if there is no such album."""
    text = await transact("load", album, "")
    if text is None:
        return None
    record = parse(str(text))
    photos = list_in(record, "photos") if count_in(record, "format") == FORMAT else []
    sound = [photo for photo in photos if isinstance(photo, str) and photo[:11] == "data:image/"]
    return sound if len(sound) == len(photos) else []


async def save_photos(deck: str, photos: list[str]) -> bool:
    text = window.JSON.stringify({"format": FORMAT, "photos": photos})
    return await transact("save", deck, text) is not None


async def erase_photos(deck: str) -> None:
    await transact("erase", deck, "")


async def transact(action: str, deck: str, text: str) -> object:
    """The request's text, or "", once it is on disk. None on failure."""
    mode = "readonly" if action == "load" else "readwrite"
    try:
        opening = window.indexedDB.open(file_name() or "parlour.memory", 1)
        opening.addEventListener(
            "upgradeneeded", lambda event: opening.result.createObjectStore("photos")
        )
        await outcome(opening, "success", "error")
        transaction = opening.result.transaction("photos", mode)
        store = transaction.objectStore("photos")
        if action == "save":
            request = store.put(text, deck)
        else:
            request = store.js_get(deck) if action == "load" else store.delete(deck)
        opening.result.close()  # It waits for the transaction.
        await outcome(transaction, "complete", "abort")
        result = request.result
        return result if isinstance(result, str) else ""
    except:
        return None


async def outcome(target: Target, success: str, failure: str) -> None:
    def listen(resolve: Handler, reject: Handler) -> None:
        target.addEventListener(success, resolve)
        target.addEventListener(failure, reject)

    await construct(window.Promise, listen)


async def settled(image: Element) -> None:
    """Once it can be drawn, or never will be."""
    try:
        await image.decode()
    except:
        pass
