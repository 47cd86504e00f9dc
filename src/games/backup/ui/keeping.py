"""Asking the browser to keep the storage, once there is anything to lose."""

from games.fields import field
from games.records import Store
from games.store.keys import DRAFT, PLAY, SETTINGS, WARNED, Key, read_key
from games.web.browser import document, window
from games.web.dom import element, is_classic
from games.web.language import say
from games.web.storage import ON_WRITE, is_persistent, load, local_store, save
from games.web.tab import note_for_tab, tab_note

READ_MS = 4000  # After that the next press takes it away.
SHOWN_MS = 15000
ASKED = "asked-to-keep"  # Once in a tab, since Firefox puts the question to the user.


def guard_storage() -> None:
    ON_WRITE.append(on_write)


async def on_write(key: str) -> None:
    read = read_key(key)
    if not is_worth_keeping(local_store(), read):
        return
    may_ask = tab_note(ASKED) is None
    note_for_tab(ASKED, "")
    is_quiet = read.kind in (PLAY, DRAFT) or not is_open_to_notices()  # Not in the middle of work.
    if may_ask or not is_quiet and load(WARNED) is None:
        if not await is_persistent(may_ask) and not is_quiet and load(WARNED) is None:
            warn()


def is_open_to_notices() -> bool:
    """A contest's pixels are set, and the one warning would be lost on a child who can't read."""
    return not is_classic() and not document.documentElement.hasAttribute("data-wordless")


def warn() -> None:
    """The same advice stays beside the backup's buttons."""
    save(WARNED, {})
    notice = element("p", say("may-be-erased"))
    notice.id = "may-be-erased"
    notice.className = "note"
    notice.setAttribute("role", "status")
    document.body.appendChild(notice)
    window.setTimeout(lambda: notice.remove(), SHOWN_MS)
    window.setTimeout(
        lambda: document.addEventListener("pointerdown", lambda event: notice.remove()), READ_MS
    )


def is_worth_keeping(store: Store, key: Key) -> bool:
    """Settings are not, nor a game that nobody has played."""
    if key.kind == PLAY:
        return field(store.raw(key.text), "played") is True
    return key.kind not in ("", SETTINGS) and not key.is_local() and not key.is_copy
