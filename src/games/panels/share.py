"""The Share button."""

from collections.abc import Awaitable, Callable

from games.web.browser import document
from games.web.dom import on_each
from games.web.share import share, withdraw_share


class Link:
    def __init__(self, query: dict[str, str]) -> None:
        self.query = query
        self.fragment: dict[str, str] = {}
        self.remark = ""


class SharePanel:
    def __init__(self, link: Callable[[], Awaitable[Link | None]]) -> None:
        self.link = link
        on_each("#share", "click", lambda event: self.send())

    async def send(self) -> None:
        link = await self.link()
        if link is not None:
            await share(link.query, link.fragment, link.remark)

    def withdraw(self) -> None:
        if document.querySelector("#share") is not None:
            withdraw_share()
