"""Offer the site for keeping and for the home screen. On a host, this starts after every page."""

from games.web.browser import construct, document, window
from games.web.dom import find
from games.web.life import first_paint
from games.web.site import site
from games.web.worker import MISSING


async def start() -> None:
    await first_paint()
    # Not in the HTML, since from disk a manifest is an error. A page with no icon wants no images.
    if document.querySelector('link[rel="icon"]') is not None:
        add_link("manifest", "manifest.json")
        add_link("apple-touch-icon", "icons/apple.png")
    # Only once the page has its own pictures, which would have to share the line with the rest.
    if site.document.readyState == "complete":
        await register()
    else:
        window.addEventListener("load", lambda event: register())


def add_link(kind: str, address: str) -> None:
    link = document.createElement("link")
    link.setAttribute("rel", kind)
    link.setAttribute("href", address)
    find("head").appendChild(link)


async def register() -> None:
    """Plain http and some private windows have no workers. The games work without."""
    workers = site.navigator.serviceWorker
    try:
        if workers is not None:
            await workers.register("worker.js")
    except:
        construct(site.BroadcastChannel, MISSING).postMessage("worker.js")
