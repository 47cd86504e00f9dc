"""Downloading a backup, and restoring one."""

from typing import Protocol

from games.released.backup import LARGEST_MB, Backup, pack
from games.released.midend import Midend
from games.released.panels.backup.words import WORDS
from games.web.browser import File, window
from games.web.dates import sortable
from games.web.dom import find
from games.web.download import download, read_text
from games.web.language import learn, say


class Belongings(Protocol):
    """What a game keeps apart from the mid-end, such as decks."""

    async def pack(self) -> object:
        """For JSON. None if not all of it can be read."""

    async def check(self, packed: object) -> str:
        """Changes nothing. Returns "", "bad" or "newer"."""

    async def merge(self, packed: object) -> int:
        """Add what is missing. Returns how many that was, or -1 if storage is full."""


class BackupPanel:
    def __init__(self, midend: Midend, belongings: Belongings | None) -> None:
        self.midend = midend
        self.belongings = belongings
        tell("")

    async def download(self) -> None:
        own = None
        if self.belongings is not None:
            own = await self.belongings.pack()
            if own is None:
                tell(say("backup-failed"))
                return
        today = sortable(window.Date.now())[:10]
        file_name = f"parlour-{self.midend.game.name}-{today}.json"
        download(file_name, "application/json", pack(self.midend, own))
        tell(say("backup-made"))

    async def restore(self, file: File) -> bool:
        """Everything is checked before anything is written. Was the file taken?"""
        if file.size > LARGEST_MB * 1000000:
            return refuse("large", LARGEST_MB)
        backup = Backup(self.midend, await read_text(file))
        if backup.problem == "" and self.belongings is not None:
            backup.problem = await self.belongings.check(backup.own)
        if backup.problem != "":
            return refuse(backup.problem, backup.game[:40])
        counts = []
        if self.belongings is not None:  # First, since a restored game may need them.
            counts.append(await self.belongings.merge(backup.own))
        counts.append(backup.merge())
        if -1 in counts:
            tell(say("restore-full"))
        else:
            tell(say("restored", sum(counts)) if sum(counts) > 0 else say("restored-none"))
        return True


def start() -> type[BackupPanel]:
    learn(WORDS)
    return BackupPanel


def refuse(problem: str, detail: object) -> bool:
    tell(say(f"restore-{problem}", detail) + " " + say("unchanged"))
    return False


def tell(text: str) -> None:
    find("#backup-notice").textContent = text
