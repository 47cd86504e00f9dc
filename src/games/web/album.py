"""Photos: shrinking them, and keeping them in IndexedDB. Nothing here raises."""

from games.fields import count_in, list_in
from games.web.browser import File, Handler, Target, construct, document, window
from games.web.storage import FORMAT, parse

SIDE = 240  # An 80 px card on the sharpest phone screens.


async def shrink(file: File) -> str:
    """The middle square as a data: address, or "". An <img> applies the camera's orientation."""
    image = document.createElement("img")
    image.src = window.URL.createObjectURL(file)
    try:
        await image.decode()
        side = min(image.naturalWidth, image.naturalHeight)
        canvas = document.createElement("canvas")
        canvas.width = SIDE
        canvas.height = SIDE
        pen = canvas.getContext("2d")
        pen.fillStyle = "white"  # JPEG would turn clear parts black.
        pen.fillRect(0, 0, SIDE, SIDE)
        pen.imageSmoothingQuality = "high"
        width = image.naturalWidth * SIDE / side
        height = image.naturalHeight * SIDE / side
        pen.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height)
        return canvas.toDataURL("image/jpeg", 0.85) if side > 0 else ""
    except:
        return ""
    finally:
        window.URL.revokeObjectURL(image.src)


async def load_photos(deck: str) -> list[str]:
    text = await transact("load", deck, "")
    record = parse(text if isinstance(text, str) else "")
    photos = list_in(record, "photos") if count_in(record, "format") == FORMAT else []
    return [photo for photo in photos if isinstance(photo, str) and photo.startswith("data:image/")]


async def save_photos(deck: str, photos: list[str]) -> bool:
    text = window.JSON.stringify({"format": FORMAT, "photos": photos})
    return await transact("save", deck, text) is not None


async def erase_photos(deck: str) -> None:
    await transact("erase", deck, "")


async def transact(action: str, deck: str, text: str) -> object:
    """The request's result once it is on disk, or None."""
    try:
        opening = window.indexedDB.open("parlour.memory", 1)
        opening.addEventListener(
            "upgradeneeded", lambda event: opening.result.createObjectStore("photos")
        )
        await outcome(opening, "success", "error")
        transaction = opening.result.transaction("photos", "readwrite")
        store = transaction.objectStore("photos")
        if action == "save":
            request = store.put(text, deck)
        else:
            request = store.js_get(deck) if action == "load" else store.delete(deck)
        opening.result.close()  # It waits for the transaction.
        await outcome(transaction, "complete", "abort")
        return request.result
    except:
        return None


async def outcome(target: Target, success: str, failure: str) -> None:
    def listen(resolve: Handler, reject: Handler) -> None:
        target.addEventListener(success, resolve)
        target.addEventListener(failure, reject)

    await construct(window.Promise, listen)
