"""The Share button, and the field for the address that its links lead to."""

from collections.abc import Awaitable, Callable

from games.hosted import read_site
from games.store.keys import SITE
from games.web.browser import document
from games.web.dom import find, on_each, set_text
from games.web.language import say
from games.web.links import built_site, is_private, keep_site, typed_site
from games.web.share import share, withdraw_share
from games.web.storage import on_other_tab


class Link:
    def __init__(self, query: dict[str, str]) -> None:
        self.query = query
        self.fragment: dict[str, str] = {}
        self.remark = ""


class SharePanel:
    def __init__(self, link: Callable[[], Awaitable[Link | None]]) -> None:
        self.link = link
        on_each("#share", "click", lambda event: self.send())
        if document.querySelector("#site-address") is not None:
            find("#site-address").addEventListener("input", lambda event: self.on_site())
            find("#site-address").addEventListener("change", lambda event: draw_site())
            on_other_tab(lambda key: draw_site() if key in ("", SITE) else None)
            draw_site()

    def on_site(self) -> None:
        """A fault is named only once the field is left, and not at each letter."""
        keep_site(find("#site-address").value)
        set_text(find("#site-notice"), "")
        self.withdraw()

    async def send(self) -> None:
        draw_site()
        link = await self.link()
        if link is not None:
            await share(link.query, link.fragment, link.remark)

    def withdraw(self) -> None:
        if document.querySelector("#share") is not None:
            withdraw_share()


def draw_site() -> None:
    typed, field = typed_site(), find("#site-address")
    if field.value != typed:
        field.value = typed
    field.setAttribute("placeholder", built_site() or "example.org/parlour")
    find("#site").hidden = find("#site").hidden and typed == "" and not is_private()
    is_faulty = typed.strip() != "" and read_site(typed) == ""
    site = read_site(typed) or built_site()
    told = say("site-how") if site == "" else say("site-used", site)
    set_text(find("#site-notice"), say("site-faulty") if is_faulty else told)
    field.setAttribute("aria-invalid", "true" if is_faulty else "false")
