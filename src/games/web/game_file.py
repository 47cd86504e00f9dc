"""Where a game file stores things. Chromium gives all files on disk one store, so each keeps apart.

A file with a deck goes by that deck's id, so a corrected or renamed copy goes on where it stopped.
"""

from games.web.browser import document, window

FILES = "parlour-file:"
NAME: list[str] = []  # Finding it takes a while in a file with photos.


def file_name() -> str:
    """It starts the keys and names the database. It is "" if the page is no game file."""
    if len(NAME) == 0:
        data = document.querySelector("script#embedded")
        text = "" if data is None else data.textContent
        id = text.partition('\\"id\\":\\"')[2].partition("\\")[0].removeprefix("link-")
        NAME.append(text and FILES + (id or f"{window.location.pathname}:{len(text)}"))
        try:
            if id != "":
                take_over(f"{NAME[0]}.", f"link-{id}")
        except:
            pass  # Storage is full or blocked, which the page says when it first saves.
    return NAME[0]


def take_over(prefix: str, deck: str) -> None:
    """Once, from format 3's files of that deck, which go by their paths and sizes."""
    storage = window.localStorage
    keys = window.Reflect.ownKeys(storage)
    if any([key.startswith(prefix) for key in keys]):
        return
    texts = {key: storage.getItem(key) or "" for key in keys if key.startswith(f"{FILES}/")}
    ours = {old_prefix(key) for key in texts if f'"{deck}"' in texts[key]}
    for key in sorted(texts, key=lambda key: last_change(texts[key])):
        if old_prefix(key) in ours:
            storage.setItem(prefix + key.removeprefix(old_prefix(key)), texts[key])


def old_prefix(key: str) -> str:
    """Up to the dot after the size. A path may hold a colon too."""
    parts = key.split(":")
    for count, part in enumerate(parts):
        if count > 1 and part.partition(".")[0].isdigit():
            return ":".join([*parts[:count], part.partition(".")[0]]) + "."
    return key


def last_change(text: str) -> str:
    return max([""] + [rest[:13] for rest in text.split('"changed":')[1:]])
