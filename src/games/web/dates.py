"""Times in milliseconds since 1970, written in the device's time zone."""

from games.web.browser import construct, window
from games.web.language import language


def sortable(time: int) -> str:
    """Swedish is ISO 8601 in local time, which spreadsheets everywhere take for a date."""
    return construct(window.Date, time).toLocaleString("sv")


def day(time: int) -> str:
    return construct(window.Date, time).toLocaleString(language(), {"dateStyle": "medium"})


def moment(time: int) -> str:
    style = {"dateStyle": "medium", "timeStyle": "short"}
    return construct(window.Date, time).toLocaleString(language(), style)
