"""Where links lead: to this page, or to the same page of a hosted Parlour."""

from games.fields import text_in
from games.hosted import LOCAL, read_site
from games.records import FIRST
from games.store.keys import SITE
from games.web.address import is_from_disk
from games.web.browser import document, window
from games.web.dom import attribute
from games.web.storage import local_store


def typed_site() -> str:
    return text_in(local_store().with_refused().raw(SITE), "text")


def keep_site(text: str) -> None:
    local_store().save(SITE, FIRST, {"text": text})


def built_site() -> str:
    """What the build was given. A copy that is on the web itself has no use for it."""
    meta = document.querySelector('meta[name="site-address"]')
    return attribute(meta, "content") if meta is not None and is_private() else ""


def is_private() -> bool:
    return is_from_disk() or window.location.hostname in LOCAL


def page_for_others() -> str:
    """With no parameters."""
    here = window.location.href.split("#")[0].split("?")[0]
    site = read_site(typed_site()) or built_site()
    return here if site == "" else site + here.split("/")[-1]
