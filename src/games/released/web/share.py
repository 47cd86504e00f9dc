"""Hand a link to the player: by the phone's share sheet, or the clipboard and a field."""

from games.web.browser import window


async def send(link: str) -> bool:
    """On a computer, people expect the clipboard, even where there is a share sheet."""
    if not window.matchMedia("(pointer: coarse)").matches:
        return False
    try:
        await window.navigator.share({"url": link})
        return True
    except Exception:
        return False
