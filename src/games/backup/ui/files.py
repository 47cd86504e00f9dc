"""Making a backup file of all Parlour, and restoring one."""

from games.backup.decks import check
from games.backup.file import BackupFile, backup_text, is_backup, mark_people, records_of
from games.backup.restore import LEFT_OUT, Restore
from games.backup.summary import Summary, summary_of
from games.backup.ui.decks import pack_decks, restore_deck_file, restore_decks
from games.backup.ui.sentences import listed, section
from games.backup.words import BACKUP_WORDS
from games.decks.file import holds_deck
from games.store.keys import read_key
from games.store.people import Household
from games.web.address import is_from_disk, random_text
from games.web.browser import File, window
from games.web.dates import sortable
from games.web.download import download, read_text
from games.web.language import add_words, say
from games.web.storage import local_store

LARGEST_MB = 200  # Of any other file. One that starts as a backup is read whatever its size.


def start() -> "BackupFiles":
    add_words(BACKUP_WORDS)
    return BackupFiles()


class BackupFiles:
    """Both `download` and `restore` return what to tell the user."""

    def __init__(self) -> None:
        self.store = local_store()

    async def download(self) -> str:
        people = Household(self.store)
        mark_people(people, random_text)
        decks = await pack_decks()
        records = without_decks(records_of(self.store))
        today = sortable(window.Date.now())[:10]
        text = backup_text(self.store, records, decks.packed)
        download(f"parlour-{today}.json", "application/json", text)
        held = listed(summary_of(records, people, say("me")), "held") + decks.held
        lines = [say("backup-made"), *section("holds", held), *section("lacks", decks.lacking)]
        return "\n".join(lines + storage_note())

    async def read(self, file: File) -> str:
        """A vast file of another kind is known by its start."""
        start = await read_text(file.slice(0, 1000))
        is_vast = file.size > LARGEST_MB * 1000000
        return start if is_vast and not is_backup(start) else await read_text(file)

    async def restore(self, text: str) -> str:
        """A deck file or a game file is opened as what it is."""
        if not is_backup(text) and holds_deck(text):
            opened = await restore_deck_file(text)
            return in_words(Summary(), opened.added, opened.left_out)
        file = BackupFile(self.store, text)
        problem = file.problem or check(file.decks)
        if problem != "":
            return say(f"restore-{problem}") + " " + say("unchanged")
        restore = Restore(self.store, without_decks(file.records), say("me"))
        for theirs, ours in restore.matching.doubts:
            names = [person.called(say("me")) for person in [theirs, ours]]
            is_one_name = theirs.name.lower() == ours.name.lower()
            if window.confirm(say("same-person" if is_one_name else "renamed-person", *names)):
                restore.matching.agree(theirs, ours)
        decks = await restore_decks(file.decks, file.records)  # First: results refer to them.
        lines = [in_words(restore.run(decks.ids), decks.added, decks.left_out)]
        return "\n".join(lines + storage_note())


def without_decks(records: dict[str, object]) -> dict[str, object]:
    """Decks have photos, and travel in a part of their own."""
    return {key: records[key] for key in records if not read_key(key).is_deck()}


def in_words(summary: Summary, decks_added: list[str], decks_left_out: list[str]) -> str:
    lines = section("added", listed(summary, "added") + decks_added)
    lines.extend(section("updated", listed(summary, "updated")))
    for cause in LEFT_OUT:
        lines.extend(section(f"left-{cause}", listed(summary, cause)))
    lines.extend(section("left-decks", decks_left_out))
    if "added" in summary.people:
        lines.append(say("comes-back"))
    return "\n".join(lines) or say("restored-none")


def storage_note() -> list[str]:
    return [say("kept-apart")] if is_from_disk() else []
