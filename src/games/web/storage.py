"""localStorage, which may be blocked or full, as a disk for records. Nothing here raises."""

from collections.abc import Callable

from games.records import FIRST, Store
from games.web.browser import Event, window
from games.web.game_file import file_name

PREFIX = "parlour."
ON_WRITE: list[Callable[[str], object]] = []  # Each is given the key.
# The keys under each prefix, while nothing else can have changed them. There may be thousands, and
# one move asks for the people's a dozen times.
LISTED: dict[str, list[str]] = {}
REFUSED: dict[str, str] = {}  # All the stores of a page share it.


class LocalDisk:
    def __init__(self) -> None:
        self.prefix = f"{file_name()}." if file_name() != "" else PREFIX

    def read(self, key: str) -> str:
        try:
            text = window.localStorage.getItem(self.prefix + key)
            return "" if text is None else text
        except:
            return ""

    def write(self, key: str, text: str) -> bool:
        try:
            is_new = window.localStorage.getItem(self.prefix + key) is None
            window.localStorage.setItem(self.prefix + key, text)
        except:
            return False
        for prefix, keys in LISTED.items():
            if is_new and (self.prefix + key).startswith(prefix):
                keys.append(self.prefix + key)
        for action in ON_WRITE:
            action(key)
        return True

    def erase(self, key: str) -> None:
        if self.read(key) != "":
            window.localStorage.removeItem(self.prefix + key)
            LISTED.clear()

    def listing(self, prefix: str) -> list[str]:
        return [key.removeprefix(self.prefix) for key in listed(self.prefix + prefix)]

    def parse(self, text: str) -> object:
        return parse(text)

    def dump(self, record: object) -> str:
        return window.JSON.stringify(record)


def listed(prefix: str) -> list[str]:
    if "" not in LISTED:
        try:
            LISTED[""] = window.Reflect.ownKeys(window.localStorage)
        except:
            LISTED[""] = []
        window.queueMicrotask(lambda: LISTED.clear())
    if prefix not in LISTED:
        LISTED[prefix] = [key for key in LISTED[""] if key.startswith(prefix)]
    return LISTED[prefix]


def local_store() -> Store:
    return Store(LocalDisk(), REFUSED)


def on_other_tab(action: Callable[[str], object]) -> None:
    """With the key that another tab has written, or with "" if it may have written any."""
    prefix = LocalDisk().prefix

    def on_storage(event: Event) -> None:
        key = event.key or prefix  # It has none when all is cleared.
        if key.startswith(prefix):
            action(key[len(prefix) :])

    window.addEventListener("storage", on_storage)
    # WebKit doesn't always tell, and a page that Back has left hears nothing.
    window.addEventListener("focus", lambda event: action(""))
    window.addEventListener("pageshow", lambda event: action("") if event.persisted else None)


def load(key: str) -> object:
    """A record of a kind that has only ever had format 1, or None."""
    return local_store().load(key, FIRST, lambda record: record)


def save(key: str, record: dict[str, object] | None) -> bool:
    """Store such a record, or with None remove it."""
    store = local_store()
    return store.purge(key, FIRST) if record is None else store.save(key, FIRST, record)


def parse(text: str) -> object:
    try:
        return window.JSON.parse(text if text != "" else "null", revive)
    except:
        return None


def revive(key: str, value: object) -> object:
    """Make JSON's objects into dicts. Its other values are Python's already."""
    if window.Object(value) is value and not isinstance(value, list):
        return dict(value)  # type: ignore[call-overload]
    return value


async def is_persistent(may_ask: bool) -> bool:
    """Has the browser promised not to erase this site's storage by itself?"""
    try:
        storage = window.navigator.storage
        answer = storage.persist() if may_ask else storage.persisted()
        return await answer
    except:
        return False
