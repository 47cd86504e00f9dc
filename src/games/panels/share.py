"""The "Share this game" button."""

from collections.abc import Awaitable, Callable

from games.midend import MidEnd
from games.play import Play
from games.web.browser import document
from games.web.dom import on_each
from games.web.language import say
from games.web.share import share, withdraw_share


class Link:
    def __init__(self, query: dict[str, str]) -> None:
        self.query = query
        self.fragment: dict[str, str] = {}
        self.remark = ""


class SharePanel:
    def __init__(
        self, midend: MidEnd, complete: Callable[[Play, Link], Awaitable[None]] | None = None
    ) -> None:
        self.midend = midend
        self.complete = complete  # For a game whose link needs more than its seed and settings.
        on_each("#share", "click", lambda event: self.send())

    async def send(self) -> None:
        play = self.midend.shared()
        link = Link(self.midend.query(play))
        if play is not self.midend.play:
            link.remark = say("shares-finished")
        if self.complete is not None:
            await self.complete(play, link)
        await share(link.query, link.fragment, link.remark)

    def withdraw(self) -> None:
        if document.querySelector("#share") is not None:
            withdraw_share()
