"""Offer the site for keeping and for the home screen. On a host, this starts after every page."""

from games.web.browser import document, window
from games.web.dom import find
from games.web.later import first_paint
from games.web.site import site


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
    try:
        await site.navigator.serviceWorker.register("worker.js")
    except:
        pass  # Plain http and some private windows have no workers. The games work without.
