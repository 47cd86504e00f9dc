"""The library of this device, which a page and its backups share."""

from games.decks.library import Library
from games.web.address import random_text
from games.web.album import PhotoAlbums
from games.web.browser import window
from games.web.storage import local_store

OPENED: list[Library] = []


def device_library() -> Library:
    if len(OPENED) == 0:
        OPENED.append(Library(local_store(), PhotoAlbums(), lambda: window.Date.now(), random_text))
    return OPENED[0]
