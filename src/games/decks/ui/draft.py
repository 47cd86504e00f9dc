"""The word list that is being typed, kept through a reload."""

from games.fields import text_in
from games.web.dom import find
from games.web.storage import load, save

TEXT = "memory.draft"
CHOICES = "memory.draft-choices"  # The editor's, which may not have loaded yet.


def save_draft() -> None:
    text = find("#deck-text").value
    save(TEXT, None if text == "" else {"text": text, "title": find("#deck-name").value})


def restore_draft() -> None:
    record = load(TEXT)
    if text_in(record, "text") != "":
        find("#deck-text").value = text_in(record, "text")
        find("#deck-name").value = text_in(record, "title")


def drop_draft() -> None:
    save(TEXT, None)
    save(CHOICES, None)
