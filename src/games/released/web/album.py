"""Photos: shrinking them, and keeping them in IndexedDB. Nothing here raises."""

from games.web.album import load_album, shrink_or_refuse
from games.web.browser import File


async def shrink(file: File) -> str:
    """The whole picture, small, as a data: address. Or ""."""
    shrunk = await shrink_or_refuse(file)
    return shrunk.address


async def load_photos(deck: str) -> list[str]:
    photos = await load_album(deck)
    return [] if photos is None else photos
