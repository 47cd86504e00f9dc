"""Whether the site is kept for use without a network, or why not."""

from games.web.address import is_from_disk
from games.web.browser import construct
from games.web.dom import find, set_text
from games.web.language import say
from games.web.site import site
from games.web.worker import MISSING


async def report_offline() -> None:
    """From disk there is nothing to keep."""
    if is_from_disk():
        return
    line = find("#offline")
    workers = site.navigator.serviceWorker
    set_text(line, say("offline-never" if workers is None else "offline-coming"))
    if workers is not None:
        channel = construct(site.BroadcastChannel, MISSING)
        channel.onmessage = lambda news: set_text(line, say("offline-failed", news.data))
        await workers.ready
        if line.textContent == say("offline-coming"):
            set_text(line, say("offline-ready"))
