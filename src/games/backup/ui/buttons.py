"""`#backup` and `#restore`. What they do is loaded when one is first used."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from games.backup.ui.keeping import guard_storage
from games.web.browser import Event
from games.web.dom import on_each, set_each
from games.web.later import load_part

if TYPE_CHECKING:
    from games.backup.ui import files


class Backups:
    def __init__(self, on_restored: Callable[[], Awaitable[None]]) -> None:
        self.on_restored = on_restored
        guard_storage()
        on_each("#backup", "click", lambda event: self.download())
        on_each("#restore", "change", self.on_file)

    async def download(self) -> None:
        tell("")
        loaded = await load_part(files.start)
        if loaded is not None:
            tell(await loaded.download())

    async def on_file(self, event: Event) -> None:
        tell("")
        for file in list(event.target.files):
            loaded = await load_part(files.start)
            if loaded is not None:
                await self.restore(await loaded.read(file))
        event.target.value = ""  # Or the same file could not be chosen again.

    async def restore(self, text: str) -> str:
        """Returns what the user is told."""
        loaded = await load_part(files.start)
        summary = "" if loaded is None else await loaded.restore(text)
        await self.on_restored()
        tell(summary)
        return summary


def tell(text: str) -> None:
    set_each("#backup-notice", text)
