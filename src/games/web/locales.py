"""What the browser knows of languages: their names, and how they write numbers."""

from games.web.browser import Names, construct, window
from games.web.language import language

NAMES: dict[str, Names] = {}  # By the language that they are in. Making one takes a while.


def language_name(tag: str, spoken: str) -> str:
    try:
        if spoken not in NAMES:
            NAMES[spoken] = construct(window.Intl.DisplayNames, [spoken], {"type": "language"})
        return NAMES[spoken].of(tag)
    except Exception:
        return tag  # It is no valid tag.


def page_mark() -> str:
    """The decimal mark of the page's language."""
    return decimal_mark([language()])


def device_mark() -> str:
    """That of the device, which its spreadsheets follow."""
    return decimal_mark([])


def decimal_mark(tags: list[str]) -> str:
    return construct(window.Intl.NumberFormat, tags, {"numberingSystem": "latn"}).format(0.5)[1]
