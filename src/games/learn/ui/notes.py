"""What Learn remembers of its page: for this device, or for this tab until it is closed."""

from games.fields import texts_in
from games.learn.items import LEARN
from games.store.keys import key_of
from games.web.browser import window
from games.web.storage import load, parse, save
from games.web.tab import note_for_tab, tab_note

SETTINGS = key_of(LEARN, "settings")


def remember(key: str, value: str) -> None:
    settings = texts_in(load(SETTINGS))
    if settings.get(key, "") != value:
        save(SETTINGS, {**settings, key: value})


def remembered(key: str) -> str:
    return texts_in(load(SETTINGS)).get(key, "")


def note_values(key: str, values: dict[str, str]) -> None:
    note_for_tab(key, window.JSON.stringify(values))


def noted_values(key: str) -> dict[str, str]:
    return texts_in(parse(tab_note(key) or ""))


def address() -> str:
    return window.location.search + window.location.hash[:200]
